"""Prints seeded random programs in the rules language, as a JSON list: generate.py FIRST_SEED COUNT.

A program is made from a grammar, which is a module with these parts:

- START defines the variables and functions.
- FORMS has the forms that a capital in angle brackets may stand for, parted by `;` or a new line.
  `<X>` is a statement, `<B>` a truth value and `<I>` a number. The first few forms of each are its simplest.
- LOOPS has the heads of loops.
- END tells the variables. It follows each of the program's PARTS.
- BLOCK_DEPTH and FORM_DEPTH say how deeply blocks and forms nest.
"""

import json
import random
import re
import sys
from functools import cache
from types import ModuleType

import sharing
import values

# The short programs are quick to run, and many of them are refused, so there are more of them.
GRAMMARS = (values, sharing, sharing)
SIMPLE_FORMS = 4
CONDITIONS = [["if <B>:"], ["if <I>:", "else:"], ["if <B>:", "elif <B>:", "else:"]]


@cache
def forms_of(grammar: ModuleType, capital: str) -> list[str]:
    return re.split(r";\s+|\n\s+", grammar.FORMS[capital])


class Generator:
    def __init__(self, seed: int) -> None:
        self.grammar = GRAMMARS[seed % len(GRAMMARS)]
        self.chance = random.Random(seed)

    def expand(self, form: str, depth: int) -> str:
        def one(match: re.Match[str]) -> str:
            forms = forms_of(self.grammar, match[1])
            return self.expand(self.chance.choice(forms if depth > 0 else forms[:SIMPLE_FORMS]), depth - 1)

        return re.sub(r"<([A-Z])>", one, form)

    def compound(self, head: str, depth: int, in_loop: bool) -> list[str]:
        body = self.block(depth - 1, in_loop)
        return [self.expand(head, self.grammar.FORM_DEPTH // 2), *("    " + line for line in body)]

    def statement(self, depth: int, in_loop: bool) -> list[str]:
        kind = self.chance.random() if depth else 1.0
        if kind < 0.15:
            return [line for head in self.chance.choice(CONDITIONS) for line in self.compound(head, depth, in_loop)]
        if kind < 0.4:
            return self.compound(self.chance.choice(self.grammar.LOOPS), depth, in_loop=True)
        if kind < 0.45:
            return self.compound("while roll(0) > 2:", depth, in_loop=True)
        if in_loop and self.chance.random() < 0.2:
            return [self.expand(f"if <B>: {self.chance.choice(['break', 'continue'])}", 1)]
        return [self.expand("<X>", self.chance.randint(1, self.grammar.FORM_DEPTH))]

    def block(self, depth: int, in_loop: bool) -> list[str]:
        count = self.chance.randint(1, 2 + depth)
        return [line for _ in range(count) for line in self.statement(depth, in_loop)]

    def program(self) -> str:
        lines = [self.grammar.START]
        for _ in range(self.grammar.PARTS):
            lines += self.block(self.grammar.BLOCK_DEPTH, in_loop=False)
            lines.append(self.expand(self.grammar.END, 1))
        return "\n".join([*lines, "highest_wins()\n"])


if __name__ == "__main__":
    first, count = map(int, sys.argv[1:])
    json.dump([Generator(seed).program() for seed in range(first, first + count)], sys.stdout)
