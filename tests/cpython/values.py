"""The grammar of long programs that try every operator and built-in. generate.py explains its parts."""

START = """
a, b, c = 3, roll(0), -2
xs, ys = [1, 2, 3], [b]
s, u = {1, 4}, {b, 200}
t = roll(1, 3)
pairs = [(1, "x"), (b, "y")]
grid = [[0, b], [2], [b, 4, 5]]
hands = [set() for p in players]
K = (4, 0, -7, 9)

def bump(n, by=1):
    global a
    a = (a + n + by) % 23
    return a - n

def first(items, limit):
    for item in items:
        if item > limit:
            return item
    limit -= 1
    return limit

def evens(items):
    found = []
    for item in items:
        if item % 2:
            continue
        found.append(item)
    return found
"""

END = 'say("all", a=a, b=b, c=c, xs=xs, ys=ys, s=s, u=u, t=t, pairs=pairs, grid=grid, hands=hands, purse=purse)'

FORMS = {
    "I": """a; b; c; <N>; <N>; (<I> + <I>); (<I> - <I>); (<I> * <N>); (<I> // <D>); (<I> % <D>); (<I> & <I>); (<I> | <I>)
        (<I> ^ <I>); (<I> << 2); (<I> >> 1); (<N> ** 2); (-<I>); (~<I>); abs(<I>); min(<I>, <I>); max(<I>, <I>, <I>)
        len(<L>); len(<S>); sum(<L>); sum(<S>); sum(<T>, <I>); (<L> + [7])[<N> % 1 - 1]; K[<I> % 4]; K[-1]; xs[0]
        (<I> if <B> else <I>); (<I> and <I>); (<I> or <I> or <I>); int(<B>); (<B> + <B>); <L>.count(<I>)
        (<L> + [2]).index(2); max(<L>, default=<I>); min(<S> | {9}); max(<S> | {0}); bump(<I>); bump(by=<I>, n=<I>)
        min(<T>, key=lambda v: abs(v - <P>), default=0); max((v * a for v in <L>), key=lambda v: v % 3 - c, default=1)
        first(<L>, <I>); sum(v * w for v, w in zip(<L>, <T>)); sum(i * v for i, v in enumerate(<S>, 1)); roll(0)
        sum(1 for v in range(<I> % 5) if <B>); len(grid[<I> % 3]); divmod(<I>, <D>)[1]; max(pairs, key=lambda v: v[0])[0]
        choose(0, "n", range(1, 3 + <I> % 3), prefer=lambda v: -abs(v - <P>)); choose(1, "n", <S> | {3}); purse[0]
        lot(0, "n", <L> + [1]); scores[<I> % 3]; pay(<I> % 4, <I> % 4, abs(<I>)); after(<I> % 3); before(<I> % 3)
        sum((v * a for v in <T>), <I>); max((v for v in <L> if v > a), default=<I>); min(<T>, default=<I>)
        sum(i * v for i, v in enumerate(<L>, <I>)); pay(amount=abs(<I>), payee=<I> % 4, payer=<I> % 4)""",
    "P": "a; b; c; <N>; len(xs); sum(s); first(t, b)",
    "N": "0; 1; 2; 3; 5; 7; (-1); (-4); 12",
    "D": "2; 3; (-3); 7; (<I> or 5); (<I> or -2); (<I> or 1); <P>",
    "B": """True; False; (a < b); (c == 3); (<I> < <I>); (<I> >= <I>); (<I> != <I>); (<I> <= <I> < <I>); (not <B>)
        (<B> and <B>); (<B> or <B>); (<B> ^ <B>); (<I> in <L>); (<I> not in <S>); (<I> in range(<I>, <I>)); (<I> in <T>)
        (<S> <= <S>); (<S> > <S>); (<S> == <S>); (<L> == <L>); (<L> < <L>); (<T> >= <T>); ((<I>, <T>) < (<I>, <T>))
        bool(<L>); (not <S>); any(v > <I> for v in <L>); all(v != <I> for v in <S>); ((<I>, "x") in pairs)
        (<L> in grid); (grid < [<L>, <L>]); attempt(2, "n", 1, 3); (pairs[-1][1] == "y")""",
    "L": """list(xs); ys.copy(); [1, 2]; [b]; [<I>, <I>]; (<L> + <L>); ([<I>] * 2); ([0] * (<I> % 3)); <L>[<I>:]; <L>[:<I>]
        <L>[1:-1]; <L>[::-1]; sorted(<S>); sorted(<L>, reverse=True); sorted(<T>, key=lambda v: v % 3); list(<T>)
        sorted(<L>, key=lambda v: (v % 2, -v // 3), reverse=True); [<I> + v for v in <T> if <B>]; evens(<L>)
        [v - w for v in <T> for w in range(2)]; list(reversed(<L>)); list(range(<I> % 9, 0, -2)); list(grid[<I> % 3])
        [v for v in <S>]; [v - w for v, w in [(<P>, m) for m in <S>]]
        (<L> if <B> else <L>); (<L> or <L>); [v for v, w in pairs if w == "x"]; list(seats(<I> % 3)); list(max(grid))""",
    "T": """t; K; (1, 2); (b,); (<I>, <I>); (<T> + <T>)[:4]; tuple(<L>)[:3]; <T>[1:]; <T>[::-1]; roll(0, 2); (<T> if <B> else ())
        roll(1, 4, keep=<T>[:2]); roll(2, <I> % 3, ordered=True); choose(0, "n", subsets(<T>[:3]), prefer=sum)
        max(<T>, <T>); choose(2, "n", subsets(t[:4]), prefer=lambda v: (len(v) == b % 3, v))""",
    "S": """set(s); u.copy(); {2, 70}; set(); {<I> % 256}; (<S> | <S>); (<S> & <S>); (<S> - <S>); (<S> ^ <S>)
        {v % 130 for v in <L>}; set(range(<I> % 6)); set(hands[<I> % 3]); (<S> if <B> else s | u); set(max(<S>, <S>))
        set(min([<S>, <S>, <S>]))""",
    "X": """a = <I>; b = <I> % 50; c += <I> % 9; a -= <I>; a, b = b, a; c = b = <I>; a, c = <I>, <I>; xs = <L>[:5] + [0]
        ys = <L>[:6]; ys.append(<I>); xs[0] = <I>; xs[-1] += <I>; ys += <L>[:2]; ys.extend(<T>); xs.sort(); ys.reverse()
        ys.sort(key=lambda v: -v); c = ys.pop() if ys else 0; ys.clear(); ys.remove(<I>) if 0 else ys.clear(); s = <S>
        s.add(<I> % 256); s.discard(<I>); u |= <S>; u -= <S>; s &= <S>; t = <T>; t = (t + (<I>,))[-4:]; xs[0], a = a, xs[0]
        pairs.append((<I>, "z")); grid[<I> % 3].append(<I>); grid[<I> % 3] = <L>[:4] + [1]; grid[1][0] -= <I>
        grid.sort(); hands[<I> % 3].add(<I> % 99); hands[<I> % 3] ^= <S>; score(<I> % 3, <I>); out(<I> % 3); c = xs.pop(0)
        say("v", i=<I>, b=<B>); say("v", l=<L>, t=<T>, s=<S>); reveal(<I>); assert <B> or <B> or <B> or a != 3
        highest_wins(key=lambda v: (v + <P>) % 2, end=False); lowest_loses(end=False); a, b = (<T> + K)[:2]
        ys.extend(v for v in <T> if v not in ys); score(points=<I>, side=<I> % 3)""",
}

LOOPS = [
    "for c in range(<I> % 4):",
    "for b in <S>:",
    "for c in t:",
    "for p in turns(<I> % 3, once=True):",
    "for a in <L>:",
]

PARTS = 3
BLOCK_DEPTH = 2
FORM_DEPTH = 4
