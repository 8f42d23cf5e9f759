"""Measure the CPU time and disk space of imports, and exit with 1 if a target is missed.

The arguments are the program and a folder of recordings laid out as FORMAT/LEVEL/FILE.
"""

import json
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import ms_toollib

PEERS = {"avf": "AvfVideo", "evf": "EvfVideo", "rmv": "RmvVideo", "mvf": "MvfVideo"}
MOST_CPU, MOST_DISK = 1.0, 1.2
program, root = sys.argv[1], Path(sys.argv[2])


def children_seconds():
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return used.ru_utime + used.ru_stime


def ours(folder, games):
    """Import a folder, and return the process's CPU time and the data directory's size on disk."""
    with tempfile.TemporaryDirectory() as data:
        before = children_seconds()
        said = subprocess.check_output([program, "--data-dir", data, "import", "--json", folder])
        seconds = children_seconds() - before
        report = json.loads(said)
        assert report["added"] == games, report
        return seconds, sum(path.stat().st_blocks * 512 for path in Path(data).rglob("*"))


def peer(video, files):
    before = time.process_time()
    for file in files:
        recording = video(str(file))
        recording.parse()
        recording.analyse()
    return time.process_time() - before


missed = False
for folder in sorted(root.glob("*/*")):
    files = sorted(folder.iterdir())
    size = sum(file.stat().st_size for file in files)
    seconds, disk = min(ours(folder, len(files)) for _ in range(3))
    line = f"{folder.relative_to(root)}: {len(files)} files of {size // len(files)} bytes; "
    line += f"disk {disk / size:.2f}; {seconds / len(files) * 1e6:.0f} µs"
    missed |= disk / size > MOST_DISK
    if folder.parent.name in PEERS:
        theirs = min(peer(getattr(ms_toollib, PEERS[folder.parent.name]), files) for _ in range(3))
        line += f" against {theirs / len(files) * 1e6:.0f} µs, CPU {seconds / theirs:.2f}"
        missed |= seconds / theirs > MOST_CPU
    print(line, flush=True)
sys.exit(missed)
