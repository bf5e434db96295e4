"""Times the commands that work on a saved evening, for a crowd and for ten times that crowd."""

import random
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from program import PROGRAM, cost, spielheft, table

GAMES = ["zehntausend", "spekulieren", "yatzy", "macao", "hausnummern"]
CROWDS = [200, 2000]
PLAYED_ROUNDS = 2
RUNS = 11


def save_evening(folder: Path, people: int) -> list[str]:
    """Saves an evening as evening.toml, and returns the names of its people."""
    names = [f"Player {number:04}" for number in range(people)]
    planning = ["--names", ",".join(names), "--table-size", "4-6", "--dry-run"]
    spielheft("night", *GAMES, *planning, "--save", folder / "evening.toml")
    return names


def results(names: list[str], game: str) -> list[str]:
    """An argument of `record` for each person, with a total drawn from simulated games."""
    distribution = spielheft("sim", game, "--players", 5)["score"][0]["distribution"]
    totals, chances = zip(*distribution, strict=True)
    drawn = random.Random(game).choices(totals, chances, k=len(names))
    return [f"{name}={total}" for name, total in zip(names, drawn, strict=True)]


def seconds(folder: Path, *arguments: str) -> float:
    """The median time of a command, which gets the evening as it is now for each run."""
    command, *rest = arguments
    times = []
    for _ in range(RUNS):
        shutil.copy(folder / "evening.toml", folder / "copy.toml")
        times.append(cost([PROGRAM, command, "copy.toml", *rest], folder, 1).seconds)
    return sorted(times)[RUNS // 2]


def measure(folder: Path, people: int) -> dict[str, float]:
    """Plays an evening through, and times each command at the point where it would be used."""
    names = save_evening(folder, people)
    times = {}
    for number, game in enumerate(GAMES, start=1):
        entries = ["--round", str(number), *results(names, game)]
        if number == PLAYED_ROUNDS + 1:
            reseat = ["reseat", "--from-round", str(number)]
            times["`reseat`, two leave and one joins"] = seconds(
                folder, *reseat, "--leave", ",".join(names[:2]), "--join", "Newcomer"
            )
            times["`reseat`, a tenth leaves"] = seconds(folder, *reseat, "--leave", ",".join(names[::10]))
            times["`reseat --by-standings`"] = seconds(folder, *reseat, "--by-standings")
            times["`record`, a whole round"] = seconds(folder, "record", *entries)
        spielheft("record", folder / "evening.toml", *entries)
    times["`standings`"] = seconds(folder, "standings")
    return times


def run() -> None:
    measured = []
    for people in CROWDS:
        with TemporaryDirectory() as folder:
            measured.append(measure(Path(folder), people))
    small, large = measured
    table(
        f"command | {CROWDS[0]} people, seconds | {CROWDS[1]:,} people | ratio",
        [[job, f"{small[job]:.3f}", f"{large[job]:.3f}", f"{large[job] / small[job]:.1f}×"] for job in small],
    )
