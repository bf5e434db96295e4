"""The built-ins of docs/reference/rules.md, written plainly, so that CPython can run a game's code."""

from __future__ import annotations

import builtins
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from math import prod
from typing import Any

from board import Board, Set


class Stop(Exception):
    """The game is over, or the machine's answers have run out."""


@dataclass(frozen=True, order=True)
class Row:
    """A row of the sheet by its index, or its cell with a `number` from 1."""

    index: int
    number: int = 0

    def __getitem__(self, number: int) -> Row:
        return Row(self.index, number)


def holds_rows(value: Any) -> bool:
    return isinstance(value, Row) or (isinstance(value, tuple | list) and any(map(holds_rows, value)))


class Table:
    def __init__(self, case: dict[str, Any], game: dict[str, Any]) -> None:
        self.sides: list[list[int]] = case["sides"]
        self.count = sum(map(len, self.sides))
        self.case = case
        self.sensible: bool = game["sensible"]
        self.asked: Iterator[list[int]] = iter(game["asked"])
        self.events: list[dict[str, Any]] = []
        self.scores = [0] * len(self.sides)
        self.purse: list[int] = list(case["purse"])
        self.open = [Set(case["fields"]) for _ in self.sides]
        self.gone: set[int] = set()
        self.named: dict[bool, set[int]] = {True: set(), False: set()}

    def names(self) -> dict[str, Any]:
        functions = """members team seats after before turn turns out roll subsets choose lot attempt reveal score note
            strike restore unstruck pay say wins loses draw progress scores purse"""
        names: dict[str, Any] = {name: getattr(self, name) for name in functions.split()}
        for name in ("highest_wins", "lowest_wins", "highest_loses", "lowest_loses"):
            names[name] = self.ranking(max if "highest" in name else min, "wins" in name)
        names |= {"players": tuple(range(self.count)), "teams": tuple(range(len(self.sides))), "POT": self.count}
        rows = {name: Row(index) for index, name in enumerate(self.case["rows"]) if not hasattr(builtins, name)}
        return rows | names | {"set": Set, "board": self.case["board"] and Board(self.case["board"])}

    def row_or_variable(self, name: str, variable: Callable[[], Any]) -> Any:
        """What the id of a row means directly behind `at=`: the row, unless a variable of that name holds rows."""
        try:
            value = variable()
        except NameError:
            value = None
        return value if holds_rows(value) else Row(self.case["rows"].index(name))

    def tell(self, event: str, **parts: Any) -> None:
        self.events.append({"event": event, **parts})

    def ask(self, count: int) -> int:
        if count <= 0:
            raise IndexError("no option")
        offered, answer = next(self.asked, (None, 0))
        if offered is None:
            raise Stop
        if offered != count:
            raise SystemError(f"the machine offers {offered} answers, and CPython {count}")
        return answer

    def members(self, side: int) -> tuple[int, ...]:
        return tuple(self.sides[side])

    def team(self, seat: int) -> int:
        return next(side for side, seats in enumerate(self.sides) if seat in seats)

    def clockwise(self, first: int) -> list[int]:
        return [(first + step) % self.count for step in range(self.count)]

    def seats(self, first: int = 0) -> tuple[int, ...]:
        return tuple(seat for seat in self.clockwise(first) if seat not in self.gone)

    def after(self, seat: int) -> int:
        return next((other for other in self.seats(seat) if other != seat), seat)

    def before(self, seat: int) -> int:
        return next((other for other in reversed(self.seats(seat)) if other != seat), seat)

    def turn(self, seat: int) -> None:
        self.tell("turn", seat=seat)

    def turns(self, first: int = 0, once: bool = False) -> Iterator[int]:
        while self.seats():
            for seat in self.clockwise(first):
                if seat not in self.gone:
                    self.turn(seat)
                    yield seat
            if once:
                return

    def out(self, seat: int) -> None:
        self.gone.add(seat)
        self.tell("out", seat=seat)

    def roll(
        self,
        seat: int,
        n: int | None = None,
        *,
        keep: Sequence[int] = (),
        ordered: bool = False,
        dice: str | Sequence[str] | None = None,
        secret: bool = False,
    ) -> int | tuple[int, ...]:
        number = (1 if n is None else n) - len(keep)
        is_named = not (dice is None or isinstance(dice, str))
        kinds = [] if dice is None else [dice] * number if isinstance(dice, str) else list(dice)
        faces = [self.case["dice"][kind] for kind in kinds] or [range(1, 7)] * number
        arrange = list if ordered or is_named else sorted
        thrown = []
        if faces:
            answer = self.ask(prod(map(len, faces)))
            for die in faces:
                answer, face = divmod(answer, len(die))
                thrown.append(die[face])
            self.tell("throw", seat=seat, dice=arrange(thrown), kept=list(keep), kinds=kinds, secret=secret)
        return thrown[0] if n is None and not is_named else tuple(arrange([*keep, *thrown]))

    def subsets(self, dice: Sequence[int]) -> tuple[tuple[int, ...], ...]:
        masks = range(1 << len(dice))
        return tuple(dict.fromkeys(tuple(d for i, d in enumerate(sorted(dice)) if mask >> i & 1) for mask in masks))

    def choose(self, seat: int, name: str, options: Iterable[Any], *, prefer: Any = None, secret: bool = False) -> Any:
        offered = best = list(options)
        if prefer and self.sensible:
            ranks = [prefer(option) for option in offered]
            best = [option for option, rank in zip(offered, ranks, strict=True) if rank == max(ranks)]
        value = best[self.ask(len(best))]
        self.tell("choice", seat=seat, name=name, value=plain(value), forced=len(offered) == 1, secret=secret)
        return value

    def lot(self, seat: int, name: str, options: Iterable[Any], *, secret: bool = False) -> Any:
        offered = list(options)
        value = offered[self.ask(len(offered))]
        self.tell("lot", seat=seat, name=name, value=plain(value), secret=secret)
        return value

    def attempt(self, seat: int, name: str, num: int, den: int) -> bool:
        success = self.ask(den) < num
        self.tell("attempt", seat=seat, name=name, success=success)
        return success

    def reveal(self, value: Any) -> Any:
        self.tell("reveal", value=plain(value))
        return value

    def cell(self, at: Row | None, column: str | None) -> dict[str, Any] | None:
        if at is None:
            return None
        cell: dict[str, Any] = plain(at)
        if column is not None:
            cell["column"] = self.case["columns"].index(column)
        return cell

    def score(self, side: int, points: int, *, at: Row | None = None, column: str | None = None) -> None:
        self.scores[side] += points
        self.tell("score", side=side, points=points, cell=self.cell(at, column))

    def note(self, side: int, points: int, *, at: Row, column: str | None = None) -> None:
        self.tell("note", side=side, points=points, cell=self.cell(at, column))

    def strike(self, side: int, field: int) -> None:
        self.open[side].remove(field)
        self.tell("strike", side=side, field=field)

    def restore(self, side: int, field: int) -> None:
        self.open[side].add(field)
        self.tell("restore", side=side, field=field)

    def unstruck(self, side: int) -> Set:
        return Set(self.open[side])

    def pay(self, payer: int, payee: int, amount: int) -> int:
        paid = min(amount, self.purse[payer])
        self.purse[payer] -= paid
        self.purse[payee] += paid
        if paid and payer != payee:
            seats = [None if seat == self.count else seat for seat in (payer, payee)]
            self.tell("pay", **{"from": seats[0], "to": seats[1], "amount": paid})
        return paid

    def say(self, name: str, /, **args: Any) -> None:
        self.tell("say", name=name, args=plain(list(args.items())))

    def progress(self) -> None:
        pass

    def name(self, sides: int | Iterable[int], wins: bool, end: bool) -> None:
        self.named[wins].update([sides] if isinstance(sides, int) else sides)
        if end:
            self.end()

    def wins(self, side: int | Iterable[int], *, end: bool = True) -> None:
        self.name(side, True, end)

    def loses(self, side: int | Iterable[int], *, end: bool = True) -> None:
        self.name(side, False, end)

    def draw(self) -> None:
        self.named = {True: set(), False: set()}
        self.end()

    def ranking(self, extreme: Callable[..., Any], wins: bool) -> Callable[..., None]:
        def rank(*, key: Callable[[int], Any] = lambda side: self.scores[side], end: bool = True) -> None:
            ranks = {side: key(side) for side, seats in enumerate(self.sides) if set(seats) - self.gone}
            self.name([side for side in ranks if ranks[side] == extreme(ranks.values())], wins, end)

        return rank

    def end(self) -> None:
        winners, losers = self.named[True], self.named[False]
        if losers and not winners:
            winners = set(range(len(self.sides))) - losers
        self.tell("end", winners=sorted(winners), losers=sorted(losers - winners))
        raise Stop


def plain(value: Any) -> Any:
    """As JSON has it."""
    if isinstance(value, Row):
        return {"row": value.index, "number": value.number or None}
    return value if isinstance(value, int | str) else [plain(item) for item in value]
