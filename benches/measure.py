"""Prints the tables of docs/performance.md: all of them, or the parts named."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import evenings
import odds
import paper
import playouts
import search
import solver
import web
from program import PROGRAM, ROOT, cost, table

CLUB = "night sechstagerennen spekulieren --table-size 4-6 --rounds 3 --players"

# Each command, with its number of runs.
JOBS = {
    "sheet spekulieren": 21,
    "list": 5,
    "odds spekulieren --players 1 --policy best-score": 21,
    "odds teure-sieben --players 2": 3,
    "odds ohio --players 1 --policy best-score": 3,
    "odds ohio --players 1 --policy sensible": 3,
    "odds farkle_turn.toml --policy sensible": 3,
    "odds farkle_turn.toml --policy best-score": 3,
    "check --strict": 3,
    "booklet": 3,
    "booklet --layout compact": 3,
    "night --players 8 --minutes 120": 5,
    f"{CLUB} 80": 3,
    f"{CLUB} 800": 3,
    "build": 1,
}

# Games that are too large to solve, and the exit code with which they are refused.
REFUSED = ["odds yatzy --players 2", "odds muehle --policy best-win"]
REFUSAL = 2


def jobs() -> None:
    with TemporaryDirectory() as folder:
        shutil.copy(ROOT / "benches/games/farkle_turn.toml", folder)
        costs = {job: cost([PROGRAM, *job.split()], Path(folder), times) for job, times in JOBS.items()}
        costs |= {job: cost([PROGRAM, *job.split()], Path(folder), 3, REFUSAL) for job in REFUSED}
    table(
        "command | seconds | MB",
        [[f"`{job}`", f"{it.seconds:.3g}", f"{it.megabytes:.0f}"] for job, it in costs.items()],
    )


def second_call() -> None:
    """This benchmark uses the library, so it is in Rust and prints its own table."""
    print(flush=True)
    subprocess.run(["cargo", "bench", "--quiet", "--bench", "second_call"], cwd=ROOT, check=True)


PARTS = {
    "playouts": playouts.run,
    "search": search.speed,
    "strength": search.strength,
    "odds": odds.run,
    "solver": solver.run,
    "paper": paper.run,
    "jobs": jobs,
    "evenings": evenings.run,
    "second-call": second_call,
    "web": web.run,
}

if __name__ == "__main__":
    print(f"{os.cpu_count()} cores, with a load of {os.getloadavg()[0]:.1f} at the start")
    for part in sys.argv[1:] or PARTS:
        PARTS[part]()
