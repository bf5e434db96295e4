"""Exact odds of five dice and thirteen rows, in the catalogue's rules and written in another way."""

import json
import os
import subprocess
from time import perf_counter

from program import PROGRAM, ROOT, table

# Each game and policy, with the arguments by which a special-purpose solver gives its mean.
GAMES = {
    "yatzy:dreizehn --policy best-score": ["35", "0", "0"],
    "yatzy:joker --policy best-score": ["35", "100", "1"],
    "yatzy:dreizehn --policy sensible": None,
    "tests/five_dice/flags.toml --policy best-score": None,
}


def measure(command: list[str]) -> tuple[str, float, float]:
    """Returns a command's output, its seconds from start to exit, and its peak memory in MB."""
    start = perf_counter()
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as child:
        assert child.stdout
        output = child.stdout.read()
        _, status, usage = os.wait4(child.pid, 0)
        child.returncode = os.waitstatus_to_exitcode(status)
    if child.returncode:
        raise subprocess.CalledProcessError(child.returncode, command)
    return output, perf_counter() - start, usage.ru_maxrss / 1000


def beside_peer(arguments: list[str] | None, mean: float, seconds: float) -> list[str]:
    """Times the program that `FIVE_DICE` names, if any. It takes bonus, extra and joker, and prints the mean."""
    peer = os.environ.get("FIVE_DICE")
    if not peer or not arguments:
        return ["", ""]
    output, peer_seconds, _ = measure([peer, *arguments])
    assert abs(float(output) - mean) < 1e-6
    return [f"{peer_seconds:.1f}", f"{seconds / peer_seconds:.1f}×"]


def run() -> None:
    rows = []
    for game, arguments in GAMES.items():
        output, seconds, megabytes = measure([PROGRAM, "odds", *game.split(), "--players", "1", "--json"])
        mean = json.loads(output)["score"][0]["mean"]
        own = [f"`{game}`", f"{mean:.6f}", f"{seconds:.1f}", f"{megabytes:.0f}"]
        rows.append(own + beside_peer(arguments, mean, seconds))
    table("game | mean | seconds | MB | special-purpose, seconds | we take", rows)
