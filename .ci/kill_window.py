"""Kills the real window at random moments, and checks that it saved everything it had shown.

Usage: kill_window.py DIRECTORY_OF_THE_PROGRAMS KILLS [SEED]

To find out what the player had seen, it reads the screen's pixels at the moment of the kill.
"""

import contextlib
import itertools
import json
import os
import random
import re
import shutil
import signal
import struct
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path

from play_in_window import BUTTONS, COLS, ROWS, Click, board_on_screen, virtual_screen, wait_for

ROOT = Path(__file__).parent.parent
RELEASED = ROOT / "tests/released/1"
BOARD = ["--rows", str(ROWS), "--cols", str(COLS), "--mines", "60"]
FIRST_CLICK = ("Open", 8, 15)
# The winning times of the recordings in each folder. The ranges overlap to test duplicates.
FOLDERS = [range(1000, 1016), range(1012, 1028)]
Cell = tuple[int, int]


def colours(name: str) -> list[bytes]:
    """Returns the light theme's colours with this name, in the screen's BGR byte order."""
    line = re.search(rf"^ *{name}: .*", (ROOT / "assets/themes/light.ron").read_text(), re.M)
    return [bytes.fromhex(rgb)[::-1] for rgb in re.findall(r"#(\w{6})", line[0])]


(BACKGROUND,), (ACCENT,), (FLAG,), (WARNING,) = map(colours, ["background", "accent", "flag", "warning"])
INK = [FLAG, *colours("digits")]


class Picture:
    def __init__(self, screen: Path):
        dump = screen.read_bytes()
        header = struct.unpack(">25I", dump[:100])
        self.pixels, self.stride = dump[header[0] + 12 * header[19] :], header[12]

    def count(self, colour: bytes) -> int:
        return self.pixels.count(colour)

    def has_ink(self, x: int, y: int) -> bool:
        """Whether the cell around this point shows a number, a flag or the mine that was hit."""
        starts = (row * self.stride + 4 * (x - 10) for row in range(y - 10, y + 10))
        area = b"".join(self.pixels[start : start + 80] for start in starts)
        return any(colour in area for colour in INK)

    def accent_line(self, width: int) -> tuple[int, int] | None:
        """Finds the middle of the topmost accent-coloured line that is at least `width` wide."""
        found = re.search(b"%b(?:.%b){%d,}" % (re.escape(ACCENT), re.escape(ACCENT), width), self.pixels, re.S)
        return found and (sum(found.span()) // 2 % self.stride // 4, found.start() // self.stride)


def xdotool(script: str) -> subprocess.Popen:
    return subprocess.Popen(["xdotool", *script.split()])


def around(cell: Cell) -> list[Cell]:
    near = itertools.product(range(cell[0] - 1, cell[0] + 2), range(cell[1] - 1, cell[1] + 2))
    return [(row, col) for row, col in near if 1 <= row <= ROWS and 1 <= col <= COLS]


def winning_clicks(mines: set[Cell]) -> tuple[list[Click], list[Click]]:
    """Returns the clicks that win after the first: the openings, and the remaining numbers."""
    opened, areas = set(), []
    safe = [cell for cell in itertools.product(range(1, ROWS + 1), range(1, COLS + 1)) if cell not in mines]
    blank = {cell for cell in safe if mines.isdisjoint(around(cell))}
    for start in [FIRST_CLICK[1:], *sorted(blank)]:
        if start not in opened:
            areas.append(("Open", *start))
            edge = [start]
            while edge:
                if (cell := edge.pop()) not in opened:
                    opened.add(cell)
                    edge += around(cell) if cell in blank else []
    return areas[1:], [("Open", *cell) for cell in safe if cell not in opened]


def moves(record: Path) -> list[Click]:
    found = re.findall(r"(Open|Mark|Chord)\((\d+),(\d+)\)", record.read_text())
    return [(move, int(row), int(col)) for move, row, col in found]


def write_recordings(scratch: Path, chance: random.Random) -> None:
    """Writes the folders of recordings to import.

    Long mouse paths make each import span several blocks, and a bad file makes its report show a
    warning, which is how we see that it has finished.
    """
    path = "".join(f"0 mv ({chance.randrange(64)} 8)\n" for _ in range(9000))
    for number, times in enumerate(FOLDERS):
        (folder := scratch / str(number)).mkdir()
        (folder / "bad.avf").write_text("no recording")
        for ms in times:
            (folder / f"{ms}.rawvf").write_text(
                f"Player: Ada\nWidth: 4\nHeight: 2\nBoard:\n00*0\n00*0\n0 lc (8 8)\n0 lr (8 8)\n{path}"
                f"0.1 lc (56 8)\n0.1 lr (56 8)\n{ms / 1000} lc (56 24)\n{ms / 1000} lr (56 24)\n"
            )


class Trial:
    def __init__(self, programs: Path, screen: Path, scratch: Path, chance: random.Random):
        self.programs, self.screen, self.scratch, self.chance = programs, screen, scratch, chance
        self.data, self.took, self.kills = scratch / "data", {}, Counter()

    def look(self) -> Picture:
        return Picture(self.screen)

    @contextlib.contextmanager
    def window(self, *arguments: str) -> Iterator[None]:
        wait_for("the last window to go", lambda: not self.look().count(BACKGROUND))
        # Limit PATH to the scratch directory, so that the game can only find our mock file dialog.
        variables = {"LC_ALL": "C", "PATH": str(self.scratch), "DBUS_SESSION_BUS_ADDRESS": "disabled:"}
        command = [self.programs / "minesweeper", "--data-dir", self.data, *arguments]
        with subprocess.Popen(command, env=os.environ | variables) as self.process:
            try:
                yield
            finally:
                self.process.kill()

    @contextlib.contextmanager
    def new_game(self) -> Iterator[None]:
        with self.window(*BOARD):
            self.board = wait_for("the board", lambda: board_on_screen(self.screen))
            xdotool(f"search --onlyvisible --pid {self.process.pid} --name . windowfocus --sync").wait()
            yield

    def kill_during(self, what: str, script: str, is_done: Callable[[Picture], object]) -> Picture:
        """Runs `script` and kills the game at a random moment, or as soon as the action is done.

        The moment is chosen within 1.5 times the action's last measured duration.
        """
        keys, began, took = xdotool(script or "sleep 0"), time.monotonic(), self.took.get(what)
        wait = self.chance.uniform(0, 1.5 * took) if took else 60
        done, lingers = False, took and self.chance.random() < 0.5
        while (left := began + wait - time.monotonic()) > 0 and (lingers or not done):
            time.sleep(min(left, 0.01))
            if not done and (done := is_done(self.look())):
                self.took[what] = time.monotonic() - began
        assert took or done, f"{what} was never shown as done"
        if not done:
            # Raise the estimate, or we would only ever measure the fast runs.
            self.took[what] *= 1.2
        # Killing the game removes its window, so freeze it first and take the screenshot.
        self.process.send_signal(signal.SIGSTOP)
        picture = self.look()
        done = is_done(picture)
        self.process.kill()
        assert self.process.wait() == -signal.SIGKILL, "the window ended by itself"
        keys.wait()
        self.kills[what, "done" if done else "under way"] += 1
        return picture

    def migrate(self) -> None:
        """Resets the data to release 1's files, with the default theme and controls."""
        shutil.rmtree(self.data, ignore_errors=True)
        shutil.copytree(RELEASED, self.data)
        settings = (RELEASED / "settings.ron").read_text()
        kept = "".join(re.findall(r"^ *(?:version|name|animations): .*\n", settings, re.M))
        (self.data / "settings.ron").write_text(f"(\n{kept})\n")
        self.name = re.search("name: .*", kept)[0]
        # Track everything that must survive from now on.
        self.moves = {log.stem: moves(log) for log in self.data.glob("games/*.log")}
        self.results = {replay.stem for replay in self.data.glob("replays/*")}
        self.latest = ""
        self.sent, self.imported, self.learnt = {}, set(), set()
        with self.window():
            self.kill_during("migrating", "", lambda _: "version: 3" in (self.data / "leaderboard.ron").read_text())

    def start(self) -> None:
        with self.window():
            self.kill_during("starting", "", lambda picture: picture.count(BACKGROUND))

    def point(self, click: Click) -> tuple[int, int]:
        left, top, cell = self.board
        return round(left + (click[2] - 0.5) * cell), round(top + (click[1] - 0.5) * cell)

    def clicking(self, clicks: list[Click], pause: float = 0) -> str:
        return " ".join(
            "mousemove {} {} mousedown {b} mouseup {b} sleep {}".format(*self.point(click), pause, b=BUTTONS[click[0]])
            for click in clicks
        )

    def lay_mines(self) -> tuple[str, set[Cell]]:
        """Makes the first click, and returns the game's id and its mines."""
        before = set(self.data.glob("games/*.log"))
        xdotool(self.clicking([FIRST_CLICK])).wait()
        (log,) = wait_for("the game's log", lambda: set(self.data.glob("games/*.log")) - before)
        rows = wait_for("the mines", lambda: re.findall(r'"([.XS]{30})"', log.read_text()))
        return log.stem, {(y + 1, x + 1) for y, row in enumerate(rows) for x, it in enumerate(row) if it == "X"}

    def kill_among(self, what: str, game: str, made: list[Click], clicks: list[Click]) -> bool:
        """Kills the game during these clicks, and returns whether the last one was shown."""
        script = self.clicking(clicks, 0.02)
        picture = self.kill_during(what, script, lambda picture: picture.has_ink(*self.point(clicks[-1])))
        shown = max((at + 1 for at, click in enumerate(clicks) if picture.has_ink(*self.point(click))), default=0)
        self.latest = game
        self.moves[game], self.sent[game] = made + clicks[:shown], made + clicks
        return shown == len(clicks)

    def play(self) -> None:
        with self.new_game():
            game, mines = self.lay_mines()
            clicks = [("Mark", *mine) for mine in sorted(mines)] + winning_clicks(mines)[1][1:]
            self.kill_among("playing", game, [FIRST_CLICK], self.chance.sample(clicks, 20))

    def finish(self) -> None:
        with self.new_game():
            game, mines = self.lay_mines()
            areas, numbers = winning_clicks(mines)
            what, clicks = self.chance.choice([("winning", areas + numbers), ("losing", [numbers[0], ("Open", *min(mines))])])
            xdotool(self.clicking(clicks[:-1])).wait()
            wait_for("the last click but one", lambda: self.look().has_ink(*self.point(clicks[-2])))
            if self.kill_among(what, game, [FIRST_CLICK, *clicks[:-1]], clicks[-1:]):
                self.results.add(game)

    def click_under_accent(self, what: str, width: int) -> str:
        x, y = wait_for(what, lambda: self.look().accent_line(width))
        return f"mousemove {x} {y + 15} click 1"

    def learn(self) -> None:
        """Solves the next exercise of the course's first lesson, which asks for a flag."""
        solved = self.stored_lessons().count("Exercise")
        exercise = re.findall(r"rows: \[(.*?)\]", (ROOT / "assets/lessons/course.ron").read_text(), re.S)[1 + solved]
        row, col = next((y, it.index("A")) for y, it in enumerate(re.findall('"(.*)"', exercise)) if "A" in it)
        with self.new_game():
            xdotool("key ctrl+t").wait()
            xdotool(self.click_under_accent("the next lesson's outline", 125)).wait()
            # Space turns the example's pages. In the exercise it causes a warning, so stop there.
            wait_for("the exercise", lambda: self.look().count(WARNING) or xdotool("key space").wait())
            self.learnt.add("Example(FindMine)")
            xdotool("key Prior Home" + " Down" * row + " Right" * col).wait()
            flags = self.look().count(FLAG)
            if self.kill_during("learning", "key f", lambda it: it.count(FLAG) > flags).count(FLAG) > flags:
                self.learnt.add(f"Exercise(FindMine,{solved})")

    def stored_lessons(self) -> str:
        return "".join(log.read_text() for log in self.data.glob("history/lessons-*.log"))

    def import_games(self) -> None:
        folder, zenity = self.chance.randrange(len(FOLDERS)), self.scratch / "zenity"
        zenity.write_text(f"#!/bin/sh\necho '{self.scratch / str(folder)}'\n")
        zenity.chmod(0o755)
        with self.new_game():
            xdotool("key ctrl+shift+o").wait()
            script = self.click_under_accent("the button for a folder", 100)
            if self.kill_during("importing", script, lambda it: it.count(WARNING)).count(WARNING):
                self.imported.update(FOLDERS[folder])

    def check(self) -> None:
        """Checks a copy of the data, so that the next window still has to recover the original."""
        copy = self.scratch / "copy"
        shutil.rmtree(copy, ignore_errors=True)
        shutil.copytree(self.data, copy)

        def console(*arguments: str) -> str:
            command = [self.programs / "minesweeper-cli", *arguments, "--data-dir", copy]
            ran = subprocess.run(command, input="", capture_output=True, text=True)
            assert not ran.returncode and not ran.stderr, f"{arguments[0]} says: {ran.stderr}"
            return ran.stdout

        console("play")
        tables, history = (json.loads(console(command, "--json")) for command in ["scores", "history"])
        assert not (damaged := list(copy.rglob("*.damaged-*"))), f"damaged: {damaged}"
        assert self.name in (copy / "settings.ron").read_text(), "a setting is lost"

        assert all(played["replay"] for played in history), "a replay is lost"
        results = {Path(played["replay"]).stem[:16] for played in history}
        imported = [played["time_ms"] for played in history if played["imported"]]
        assert self.results <= results, f"results are lost: {self.results - results}"
        assert self.imported <= set(imported), f"imported games are lost: {self.imported - set(imported)}"
        assert len(results) == len(history) and len(set(imported)) == len(imported), "a game counts twice"
        self.results = results

        def table(it: dict) -> tuple:
            return it["rows"], it["cols"], it["mines"], it["no_guess"]

        wins = sorted((table(it), it["time_ms"]) for it in history if it["won"] and it["ranked"])
        best = {key: [ms for _, ms in own][:10] for key, own in itertools.groupby(wins, lambda win: win[0])}
        scores = {table(it): [entry["time_ms"] for entry in it["entries"]] for it in tables}
        assert scores == best, f"the scores are {scores}, and the best wins {best}"

        for game, shown in self.moves.items():
            for replay in copy.glob(f"replays/{game}*.msr"):
                console("convert", str(replay), str(copy / f"{game}.ron"))
            records = [*copy.glob(f"games/**/{game}.log"), *copy.glob(f"{game}.ron")]
            stored = moves(records[0]) if records else []
            # A false start isn't kept once another game has replaced it.
            assert stored[: len(shown)] == shown or (not records and game != self.latest), f"{game} has {stored} for {shown}"
            assert stored == self.sent.get(game, shown)[: len(stored)], f"{game} has moves that were not made"
        self.latest = ""

        learnt = re.findall(r"^\(\d+,(\w+\(.*\))\)$", self.stored_lessons(), re.M)
        assert self.learnt <= set(learnt) and len(set(learnt)) == len(learnt), f"{learnt} for {self.learnt}"

    def activities(self) -> Iterator[Callable[[], None]]:
        while True:
            yield self.migrate
            for _ in range(self.chance.randint(1, 2)):
                yield from self.chance.sample([self.start, self.play, self.finish, self.learn, self.import_games], 5)


def main() -> None:
    programs, kills = Path(sys.argv[1]).resolve(), int(sys.argv[2])
    chance = random.Random(int(sys.argv[3]) if sys.argv[3:] else 0)
    with virtual_screen() as screen, tempfile.TemporaryDirectory() as scratch:
        write_recordings(Path(scratch), chance)
        trial = Trial(programs, screen, Path(scratch), chance)
        for activity in itertools.islice(trial.activities(), kills):
            activity()
            trial.check()
    print(f"nothing lost in {kills} kills of the real window")
    for (what, state), count in sorted(trial.kills.items()):
        print(f"{count:5} {what}, {state}")


if __name__ == "__main__":
    main()
