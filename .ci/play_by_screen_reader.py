#!/usr/bin/python3
"""Wins a game in the real window over AT-SPI alone, knowing only what a screen reader is told.

Usage: xvfb-run -a dbus-run-session .ci/play_by_screen_reader.py DIR_WITH_THE_PROGRAMS
"""

import re
import subprocess
import sys
import tempfile
import time

import pyatspi
from gi.repository import Gio, GLib

heard = []


def wait_for(what, find):
    deadline = time.monotonic() + 60
    while time.monotonic() < deadline:
        while GLib.MainContext.default().iteration(False):
            pass
        if found := find():
            return found
        time.sleep(0.02)
    sys.exit(f"Waited in vain for {what}. Last heard: {heard[-5:]}")


def hear(pattern):
    """Waits until something that matches is announced, and forgets all that was said up to then."""
    match = wait_for(pattern, lambda: next(filter(None, (re.search(pattern, said) for said in heard)), None))
    heard.clear()
    return match


def press(app, name):
    def find():
        app.clearCache()
        return pyatspi.findDescendant(app, lambda node: node and re.fullmatch(name, node.name) and node.getRole() == pyatspi.ROLE_PUSH_BUTTON)

    wait_for(f"a button named {name}", find).queryAction().doAction(0)


def switch_accessibility_on():
    bus = Gio.bus_get_sync(Gio.BusType.SESSION)
    wish = GLib.Variant("(ssv)", ("org.a11y.Status", "IsEnabled", GLib.Variant("b", True)))
    bus.call_sync("org.a11y.Bus", "/org/a11y/bus", "org.freedesktop.DBus.Properties", "Set", wish, None, 0, -1)


def play():
    pyatspi.Registry.registerEventListener(lambda event: heard.append(event.any_data), "object:announcement")
    app = wait_for("the game", lambda: next((app for app in pyatspi.Registry.getDesktop(0) if app and app.childCount), None))
    row, col, moves = 5, 5, 0
    while True:
        press(app, f"Row {row}, column {col}: covered.*")
        moves += 1
        if "You won" in hear(r"\d+ cells? opened.*").group():
            return moves
        press(app, "Hint")
        hear("There is a safe cell")
        press(app, r"Which\?")
        row, col = hear(r"row (\d+), column (\d+) is safe").groups()


def main():
    switch_accessibility_on()
    with tempfile.TemporaryDirectory() as data:
        options = ["--data-dir", data, "--lang", "en", "--level", "beginner", "--no-guess", "--seed", "1"]
        game = subprocess.Popen([f"{sys.argv[1]}/minesweeper", *options])
        try:
            print(f"Won over AT-SPI in {play()} moves.")
        finally:
            game.kill()
            game.wait()


main()
