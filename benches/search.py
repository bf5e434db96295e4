"""The tree search: its speed beside OpenSpiel's MCTSBot in C++, and its strength."""

import re
from collections.abc import Callable
from math import sqrt
from pathlib import Path
from statistics import geometric_mean
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any

import pyspiel  # type: ignore[import-not-found, import-untyped, unused-ignore]

from playouts import GAMES
from program import ROOT, spielheft, table

PLAYOUTS = 1000
TRIES = 7
SECONDS = 0.5

# Each game, with the policy that the search meets and the number of games in each seat.
MATCHES = [
    ("muehle", "sensible", 50),
    ("dame", "sensible", 50),
    ("reversi", "sensible", 50),
    ("vier-in-einer-reihe", "sensible", 50),
    ("kalaha", "sensible", 50),
    ("tic-tac-toe", "best-win", 5000),
]


def with_one_search(name: str, folder: Path) -> Path:
    """Writes a benchmark game in which a run is one search from the opening position.

    A third seat makes an idle choice and leaves. Its search grows the tree of the real game, which the
    other two then play at random. That seat cannot win alone, so no proof ends its search early.
    """
    text = (ROOT / f"benches/games/{name}.toml").read_text()
    text = text.replace("players = { min = 2, max = 2 }", "players = { min = 3, max = 3 }")
    text = text.replace("for p in players", "for p in (0, 1)")
    opening = 'choose(2, "begin", (True, False))\nout(2)\n'
    text, count = re.subn(r"^(?=for p in turns\(\):)", opening, text, flags=re.MULTILINE)
    assert count == 1, f"{name} has no loop of turns"

    path = folder / f"{name}.toml"
    path.write_text(text)
    return path


def ours(game: Path, searches: int) -> float:
    policy = f"random,random,search:{PLAYOUTS}"
    return float(spielheft("sim", game, "--policy", policy, "--threads", 1, "--runs", searches)["seconds"])


def theirs(game: Any, searches: int) -> float:
    """Each simulation has one random rollout to the end. The solver is off, so none is skipped."""
    bot = pyspiel.MCTSBot(game, pyspiel.RandomRolloutEvaluator(1, 1), 2.0, PLAYOUTS, 1000, False, 1, False)
    start = perf_counter()
    for _ in range(searches):
        assert bot.mcts_search(game.new_initial_state()).explore_count == PLAYOUTS
    return perf_counter() - start


def searches_for(timer: Callable[[int], float]) -> int:
    """The number of searches that take about as long as one try should."""
    searches = 1
    while (seconds := timer(searches)) < SECONDS / 5:
        searches *= 4
    return max(1, round(searches * SECONDS / seconds))


def rates(name: str, folder: Path) -> list[float]:
    """Simulations a second, ours and OpenSpiel's. They take turns, since speed drifts."""
    own_game = with_one_search(name, folder)
    their_game = pyspiel.load_game(name)
    timers: list[Callable[[int], float]] = [
        lambda searches: ours(own_game, searches),
        lambda searches: theirs(their_game, searches),
    ]
    sizes = [searches_for(timer) for timer in timers]
    tries = [[PLAYOUTS * size / timer(size) for timer, size in zip(timers, sizes, strict=True)] for _ in range(TRIES)]
    return [max(column) for column in zip(*tries, strict=True)]


def speed() -> None:
    rows = []
    ratios = []
    with TemporaryDirectory() as folder:
        for name in GAMES:
            own, peer = rates(name, Path(folder))
            ratios.append(own / peer)
            rows.append([name, f"{own:,.0f}", f"{peer:,.0f}", f"{own / peer:.1f}×"])
    rows.append(["geometric mean", "", "", f"{geometric_mean(ratios):.2f}×"])
    table("game | simulations a second | OpenSpiel | ratio", rows)


def match(name: str, rival: str, runs: int) -> list[str]:
    """A row for the search's games against a rival, so many in each seat."""
    won = 0
    drawn = 0
    seconds = 0.0
    for seat, policy in enumerate([f"search:{PLAYOUTS},{rival}", f"{rival},search:{PLAYOUTS}"]):
        report = spielheft("sim", name, "--policy", policy, "--runs", runs)
        won += round(runs * report["win_share"][seat])
        drawn += round(runs * report["draw_share"])
        seconds += report["seconds"]

    games = 2 * runs
    # One more game each way keeps the error of a clean sweep above 0.
    cautious = (won + 1) / (games + 2)
    error = sqrt(cautious * (1 - cautious) / games)
    counts = [f"{count:,}" for count in (won, drawn, games - won - drawn)]
    return [name, f"`{rival}`", *counts, f"{won / games:.0%} ± {100 * error:.1f}", f"{seconds:.0f}"]


def strength() -> None:
    table("game | against | won | drawn | lost | share won | seconds", [match(*row) for row in MATCHES])
