"""Random playouts, beside OpenSpiel's C++ and beside Rust written by hand."""

import json
import random
import subprocess
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from statistics import geometric_mean, mean
from time import perf_counter
from typing import Any

import pyspiel  # type: ignore[import-not-found, import-untyped, unused-ignore]

from program import ROOT, spielheft, table

# Each game, with the depth of its perft. Pig has dice, and so none.
GAMES = {"pig": 0, "nim": 5, "nine_mens_morris": 5, "checkers": 7, "chinese_checkers": 4}
TRIES = 9
SECONDS = 0.5


def ours(name: str, threads: int, runs: int) -> Any:
    return spielheft(
        "sim", ROOT / f"benches/games/{name}.toml", "--policy", "random", "--threads", threads, "--runs", runs
    )


def in_two_processes(name: str, runs: int) -> float:
    """They share nothing, and so show what this machine's second core is worth."""
    with ThreadPoolExecutor(2) as pool:
        return mean(pool.map(lambda _: float(ours(name, 1, runs // 2)["seconds"]), range(2)))


def theirs(game: Any, runs: int) -> float:
    """A search of one simulation runs all the rollouts of its evaluator in C++, in one call."""
    bot = pyspiel.MCTSBot(game, pyspiel.RandomRolloutEvaluator(runs, 1), 1.0, 1, 1000, False, 1, False)
    start = perf_counter()
    bot.mcts_search(game.new_initial_state())
    return perf_counter() - start


def rates(name: str, game: Any) -> list[float]:
    """Games a second on one thread, on two, in two processes and in OpenSpiel. They take turns, since speed drifts."""
    timers: list[Callable[[int], float]] = [
        lambda runs: float(ours(name, 1, runs)["seconds"]),
        lambda runs: float(ours(name, 2, runs)["seconds"]),
        lambda runs: in_two_processes(name, runs),
        lambda runs: theirs(game, runs),
    ]
    sizes = []
    for timer in timers:
        runs = 100
        while (seconds := timer(runs)) < SECONDS / 10:
            runs *= 4
        sizes.append(round(runs * SECONDS / seconds))
    tries = [[runs / timer(runs) for timer, runs in zip(timers, sizes, strict=True)] for _ in range(TRIES)]
    return [max(column) for column in zip(*tries, strict=True)]


def their_turns(game: Any, chance: random.Random) -> int:
    """A turn lasts while one player acts."""
    state, turns, last = game.new_initial_state(), 0, -1
    while not state.is_terminal():
        if not state.is_chance_node() and state.current_player() != last:
            turns, last = turns + 1, state.current_player()
        state.apply_action(chance.choice(state.legal_actions()))
    return turns


def their_perft(state: Any, depth: int) -> int:
    count = 0
    for child in map(state.child, state.legal_actions()):
        left = depth - (child.current_player() != state.current_player())
        count += 1 if left == 0 else their_perft(child, left)
    return count


def run() -> None:
    speeds, likeness, ratios, alone = [], [], [], {}
    for name, depth in GAMES.items():
        game, chance = pyspiel.load_game(name), random.Random(1)
        (one, two, apart, peer), turns = rates(name, game), ours(name, 2, 5000)["turns"]["mean"]
        alone[name] = one
        ratios.append(one / peer)
        gains = [f"{rate / one:.2f}×" for rate in (two, apart)]
        speeds.append([name, f"{one:,.0f}", f"{peer:,.0f}", f"{one / peer:.1f}×", *gains])
        lengths = [their_turns(game, chance) for _ in range(round(500_000 / turns))]
        counts = ["", ""]
        if depth:
            own = spielheft("perft", ROOT / f"benches/games/{name}.toml", "--depth", depth)["counts"][-1]
            counts = [f"{own:,}", f"{their_perft(game.new_initial_state(), depth):,}"]
        likeness.append([name, f"{turns:.1f}", f"{mean(lengths):.1f}", str(depth or ""), *counts])
    speeds.append(["geometric mean", "", "", f"{geometric_mean(ratios):.2f}×", "", ""])
    table("game | games a second | OpenSpiel | ratio | two threads | two processes", speeds)
    table("game | mean turns | OpenSpiel | perft depth | count | OpenSpiel", likeness)

    command = ["cargo", "bench", "--quiet", "--bench", "by_hand"]
    tries = [json.loads(subprocess.check_output(command, cwd=ROOT)) for _ in range(TRIES)]
    best = {name: max(one[name]["rate"] for one in tries) for name in tries[0]}
    table(
        "game | games a second by hand | its mean turns | we are slower by",
        [
            [name, f"{rate:,.0f}", f"{tries[0][name]['turns']:.1f}", f"{rate / alone[name]:.1f}×"]
            for name, rate in best.items()
        ],
    )
