"""Wins a game under Wayland, and checks the window's app id.

Weston runs inside Xvfb and forwards the pointer, so the game itself sees only Wayland.

Usage: under_weston.py DIRECTORY_OF_THE_PROGRAMS APP_ID SCRATCH_DIRECTORY
"""

import sys
import time
from pathlib import Path

from play_in_window import running, virtual_screen, wait_for, win

programs, app_id, scratch = Path(sys.argv[1]), sys.argv[2], Path(sys.argv[3])
config, socket, log, data = (scratch / name for name in ("weston.ini", "wayland", "log", "data"))
# Weston 10 can crash while a window opens. To avoid that, turn off its fade and its panel, and
# give it time to settle.
config.write_text("[shell]\nstartup-animation=none\npanel-position=none\n")
env = ["env", f"XDG_RUNTIME_DIR={scratch}"]
weston = [*env, "weston", "--backend=x11-backend.so", "--width=1600", "--height=1000"]
weston += [f"--config={config}", f"--socket={socket.name}", f"--log={scratch / 'weston.log'}"]
game = [*env, f"WAYLAND_DISPLAY={socket.name}", "WAYLAND_DEBUG=client", "sh", "-c"]
game += ['unset DISPLAY; exec "$@" 2>"$0"', log, programs / "minesweeper"]

with virtual_screen() as screen, running(*weston):
    wait_for("Weston", socket.exists)
    time.sleep(2)
    with running(*game, "--level", "expert", "--data-dir", data):
        win(screen, [programs / "minesweeper-cli"], data)
protocol = log.read_text()
assert f'set_app_id("{app_id}")' in protocol, f"the app id is not {app_id}"
assert "wl_pointer" in protocol, "the clicks did not come by Wayland"
print(f"that was under Wayland, with the app id {app_id}")
