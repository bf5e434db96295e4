"""The grammar of short programs that share lists and sets, change them, and call with side effects.

`xs`, `s`, `grid`, `hands`, `mine` and `table` change in place. The other names never do, and may borrow from those.
generate.py explains the parts of a grammar.
"""

START = """
a, b = 3, roll(0)
xs, s = [1, b], {1, b}
grid = [[0, b], [2], [b, 4, 5], [7]]
hands = [{1}, {2, b}, {b}]
mine, table = [9], [[8], [b]]
row, kept, rows, pair = [b], [b, 1], [[b]], (0, [b])
hand, held = {b}, {9, b}
FIXED = [6, b]

def bump():
    global a
    a = (3 * a + 1) % 11
    return a

def grow():
    xs.append(a)
    return len(xs)

def renew():
    global xs
    xs = [bump(), 5]
    return 2

def mark():
    s.add(bump())
    return len(s)

def reset():
    global s
    s = {bump(), 20}
    return 4

def deal():
    hands[b % 3].add(bump())
    return 1

def stretch(i=0):
    grid[i].append(bump())
    return 3

def flip():
    grid.reverse()
    return 5

def add_row():
    grid.append([bump()])
    return 6

def drop_row(i):
    return len(grid.pop(i)) if len(grid) > 2 else 0

def put_row(i):
    grid[i] = [bump(), 0]
    return 7

def new_grid():
    global grid
    grid = [[bump()], [1, 2], [3]]
    return 8

def same(value):
    return value

def longest(lists):
    best = [0]
    for each in lists:
        if len(each) >= len(best):
            best = each
    return best

def find(n):
    for each in grid:
        if n in each:
            return each
    return [n]

def size_around(items, n):
    before = len(items)
    if n % 3 == 0:
        stretch()
    return before if n % 2 else len(items)

def size_before_growing(items):
    size = len(items)
    return size + grow()

def take():
    top = grid.pop() if len(grid) > 2 else [0]
    top.append(a)
    return top

def twins():
    new = [a]
    return [new, new]

def triplets():
    new = [a]
    return [new for _ in range(3)]

def strangers():
    one, other = [a], [b]
    one.append(1)
    return [one, other]

def with_fixed():
    new = [a]
    new.append(2)
    return new, FIXED

def remembered():
    global kept
    new = [a]
    kept = new
    return new

def padded(items):
    items.append(0)
    return len(items)
"""

END = 'say("all", a=a, xs=xs, s=s, grid=grid, hands=hands, mine=mine, table=table, fixed=FIXED, seen=<V>)'

FORMS = {
    # An index that `grid` and `hands` always have.
    "K": "0; 1; -1; a % 2; bump() % 2; <E> % 2",
    # A call with a side effect.
    "E": """bump(); roll(0); grow(); stretch(); renew(); mark(); reset(); deal(); stretch(<K>); flip(); add_row()
        drop_row(<K>); put_row(<K>); new_grid(); bump(); pay(0, 1, 1)""",
    # A number.
    "I": """a; b; 2; bump(); <E>; <E>; <E>; (<I> + <I>); (<I> - <I>); len(<L>); len(<S>); sum(<L>); sum(<L>, <I>); <L>[0]
        sum((v + a for v in <L>), <I>); sum(<I> for v in <L>); sum((v for v in <S>), <I>); sum(range(a), <I>)
        max(<L>, default=<I>); max((v - a for v in <L>), default=<I>); <L>[<E> % 1 - 1]; <L>.count(<I>); min(<I>, <I>)
        sum(i * v for i, v in enumerate(<L>, <I>)); sum((v * w for v, w in zip(<L>, <L>)), <I>); purse[<E> % 2]
        sum(v + <I> + v for v in (a for w in (1, 2))); size_around(<L>, <I>); size_before_growing(<L>); len(<G>[0])
        divmod(<I>, <I> % 3 + 1)[0]; pay(amount=<I> % 3, payer=<I> % 3, payee=<I> % 3); (<I> if <B> else <I>)
        choose(options=range(a + 1), name="n", seat=<I> % 3); lot(options=(v + a for v in <L>), seat=<I> % 3, name="n")
        lot(options=<L>, seat=<I> % 3, name="n"); sum(roll(n=<I> % 3, seat=<I> % 3)); padded(list(<L>))""",
    # A truth value.
    "B": """(a < b); (a % 2 == 0); (b > 2); (roll(0) > 2); (<I> < <I> <= <I>); (<I> in <L>); (<L> == <L>); (<S> <= <S>)
        (<L> < [<I>] < <L>); (<I> in <S>); any(v > <I> for v in <L>); (<B> and <B>); (<L> in <G>)""",
    # A list of numbers, which is never empty, and may have a name.
    "L": """xs; grid[0]; row; kept; xs; row; grid[<K>]; FIXED; pair[1]; rows[0]; mine; [<I>, <I>]; list(<L>); (<L> + [<I>])
        <L>[:<I> % 2 + 1]; same(<L>); find(<I>); longest(<G>); max(<G>); min(<G>, key=len); (<L> if <B> else <L>)
        (<L>, <I>)[0]; lot(0, "n", <G>); [v + <I> for v in <L>]; max((r for r in <G> if <B>), default=<L>)""",
    # A list of numbers that has no name, or none that shows.
    "N": """[a]; [b, 2]; list(xs); take(); list(<L>); [<I>]; (grid.pop(<K>) if len(grid) > 2 else [1]); same([a])
        remembered(); find(<I>); with_fixed()[0]; strangers()[1]""",
    # A set, which may have a name.
    "S": """s; hands[0]; hand; held; hands[<K>]; {<I> % 30}; set(<S>); (<S> | <S>); (<S> - <S>); same(<S>); max(<S>, <S>)
        min(hands); max(h for h in hands); max(hands, key=len); (<S> or <S>)""",
    # A list of lists.
    "G": """grid; rows; grid; table; list(grid); grid[::-1]; [<L>, <L>]; sorted(<G>); [r for r in <G> if <B>] + [[1]]
        [list(r) for r in <G>]; [<L> for v in range(2)]; sorted([[a], [b]], key=padded); [grid[<K>] for v in (0, 1)]""",
    # What a name that may borrow shows.
    "V": "row; kept; hand; a; held; rows; pair; a; (row, hand); 0",
    # A statement.
    "X": """a = <I> % 11; xs.append(<I>); grid[<K>].append(<I>); hands[<K>].add(<I> % 30); <E>; <E>; kept = row
        held = hand; kept = find(<I>); kept = longest(<G>); pair = (<I>, row); rows = [row, kept]; row, kept = kept, row
        say("v", v=<V>); say("v", v=<V>); say("v", l=<L>, i=<I>, s=<S>); say("v", g=<G>, i=<I>); say("v", v=[<I>, <I>])
        mine = <N>; mine.append(<I>); table.append(<N>); table[-1].append(<I>); table[0] = <N>; grid.append(<N>)
        table = twins(); table = triplets(); table = strangers(); mine, kept = with_fixed(); kept, mine = with_fixed()
        s |= {<I> % 30}; s -= <S>; hands[<K>] |= {<I> % 30}; hands[<K>] ^= <S>; s.discard(<I>); xs += [<I>]
        xs *= <I> % 2 + 1; grid[<K>] += [<I>]; grid[<K>][0] += <I>; xs[-1] -= <I>; xs[<E> % 1] = <I>; a += <E>
        grid[<K>][<E> % 1] = <I>; grid[<K>] = [<I>]; a, xs[a % 1] = <I> % 11, <I>; grid[0][0], kept = <I>, row
        xs[0] = a = <I> % 11; xs.extend(v for v in <L> + [2, 2] if v not in xs); xs += (len(xs) + v for v in <S>)
        xs.extend(v + 1 for v in xs if len(xs) < 9); xs.extend(reversed(xs)); xs.extend(<I> for v in (1, 2))
        grid[<K>].extend(v for v in grid[<K>] if len(grid[0]) + len(grid[1]) + len(grid[-1]) < 14)
        grid[<K>].extend(len(r) for r in grid); grid[<K>].extend(<N>); grid.sort(); hands.reverse(); hands[<K>].clear()
        score(points=<I>, side=<I> % 3); grid[<K>].sort(reverse=True); xs.reverse()""",
}

LOOPS = [
    "for row in grid:",
    "for row in grid:",
    "for hand in hands:",
    "for row in <G>:",
    "for a, row in enumerate(grid):",
    "for row, hand in zip(grid, hands):",
    "for hand in reversed(hands):",
    "for row in (r for r in grid if <B>):",
    "for held in (s, hands[0]):",
    "for a in range(2):",
    "for v in <L>:",
]

PARTS = 2
BLOCK_DEPTH = 1
FORM_DEPTH = 3
