#!/usr/bin/env python3
"""Plays games, exports them as EVF, and has ms_toollib read them back.

Usage: .ci/read_exports.py DIR_WITH_THE_PROGRAMS
"""

import json
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import ms_toollib

GAMES = 12
# This game left-clicks a flag before it starts. ms_toollib treats such a click as a held button, so
# a naive export would turn the next flag into a chord and lose the click after that.
IDLE_CLICK = ("X.X.\n....\n....\n", ["1 1 1", "1 1", "1 3 1", "3 1", "1 2", "1 4"])


def moves(board, dice, loses):
    """Yields flags, question marks, chords and clicks in a random order, start cell first."""
    cells = [(row + 1, col + 1, symbol) for row, line in enumerate(board) for col, symbol in enumerate(line)]
    dice.shuffle(cells)
    cells.sort(key=lambda cell: cell[2] != "S")
    for count, (row, col, symbol) in enumerate(cells):
        if symbol != "X":
            yield f"{row} {col}"
            yield f"{row} {col} 2"
        elif loses and count > len(cells) // 2:
            yield f"{row} {col}"
        else:
            yield from [f"{row} {col} 1"] * dice.choice([0, 1, 1, 2, 3, 4])


def main(data):
    program = [f"{sys.argv[1]}/minesweeper-cli", "--data-dir", data, "--lang", "en"]

    def run(*arguments):
        return subprocess.run([*program, *map(str, arguments)], check=True, capture_output=True, text=True).stdout

    games = [IDLE_CLICK]
    for seed in range(GAMES - 1):
        board = run("generate", "--level", ["beginner", "expert"][seed % 2], "--seed", seed)
        games.append((board, moves(board.split(), random.Random(seed), loses=seed % 3 == 0)))
    for board, lines in games:
        file = Path(data, "board.txt")
        file.write_text(board)
        with subprocess.Popen([*program, "play", "--board", file], stdin=subprocess.PIPE, stdout=subprocess.DEVNULL, text=True) as game:
            for count, move in enumerate(lines):
                print(move, file=game.stdin, flush=True)
                # Pause once, for long enough that the EVF file needs a separate wait event.
                time.sleep(0.3 if count == 3 else 0)

    history = json.loads(run("history", "--json"))
    assert len(history) == GAMES and {game["won"] for game in history} == {True, False}
    for game in history:
        export = Path(data, "game.evf")
        run("convert", "--force", game["replay"], export)
        video = ms_toollib.EvfVideo(str(export))
        video.parse()
        video.analyse()
        video.current_time = 1e8
        # ms_toollib reads the time and 3BV from the header, so also check that replaying the events
        # gives the same result.
        solved = json.loads(run("review", "--json", game["replay"]))["bbbv_solved"]
        theirs = (video.rtime_ms, video.bbbv, video.is_completed, video.bbbv_solved)
        assert theirs == (game["time_ms"], game["bbbv"], game["won"], solved), (theirs, game)
    print(f"ms_toollib read {GAMES} exports with the same time, 3BV, solved 3BV and result.")


with tempfile.TemporaryDirectory() as directory:
    main(directory)
