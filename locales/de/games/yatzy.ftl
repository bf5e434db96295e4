title = Yatzy
reminder =
    Wirf fünf Würfel bis zu dreimal und lass liegen, was du willst.
    Fülle eine freie Zeile, notfalls mit 0. Die meisten Punkte gewinnen.
goal = Sammle die meisten Punkte.
turn =
    Wirf fünf Würfel bis zu dreimal. Nach jedem Wurf wählst du neu, welche liegen bleiben, oder du hörst auf. Fülle dann
    eine freie Zeile deiner Spalte. Passt der Wurf nicht, schreib 0.
rule-upper =
    Addiere die Würfel, die die Zahl der Zeile zeigen. Ab { $threshold } Punkten in diesen sechs Zeilen gibt es { $bonus } als Bonus.
    .title = Oberer Teil
rule-lower =
    Bei Drilling (drei gleiche), Vierling (vier) und Chance (beliebige Würfel) zählen alle Augen.

    | Full House: 3 und 2 gleiche | 25 |
    | Kleine Straße: 4 in Folge | 30 |
    | Große Straße: 5 in Folge | 40 |
    | Yatzy: 5 gleiche | 50 |
    .title = Unterer Teil
rule-joker =
    .title = Ein weiteres Yatzy
end = Sind alle Zeilen voll, gewinnt die höchste Summe samt Bonus.
variant-dreizehn =
    .title = Dreizehn Zeilen
variant-joker =
    Hast du ein Yatzy mit 50, bringt jedes weitere 100 dazu. Sind die Yatzy-Zeile und die Zeile seiner Zahl voll, gilt
    es auch als Full House oder Straße.
    .title = Mit Joker
    .rule-joker =
        Stehen in deiner Yatzy-Zeile 50, bringt jedes weitere Yatzy 100 dazu: Mach dafür einen Strich. Fülle wie sonst eine
        beliebige freie Zeile. Sind die Yatzy-Zeile (auch mit 0) und oben die Zeile seiner Zahl gefüllt, ist es ein
        Joker: Es gilt auch als Full House, kleine oder große Straße.
variant-nordisch =
    Der Bonus ist 50. Es gibt Zeilen für ein und zwei Paare. Nur passende Würfel zählen, beim Full House alle. Die
    Straße 1–5 bringt 15, die Straße 2–6 bringt 20.
    .title = Nordisch
    .rule-lower =
        Bei einem Paar, zwei verschiedenen Paaren, Drilling und Vierling zählen nur die passenden Würfel. Beim Full House,
        einem Drilling mit einem anderen Paar, zählen alle fünf, ebenso bei der Chance, in die jeder Wurf passt.

        | Kleine Straße: 1 bis 5 | 15 |
        | Große Straße: 2 bis 6 | 20 |
        | Yatzy: 5 gleiche | 50 |
example-1 = Anna hat ein Full House, Beat dreimal 4.
row-upper = Oberer Teil
row-pips-1 = Einser
row-pips-2 = Zweier
row-pips-3 = Dreier
row-pips-4 = Vierer
row-pips-5 = Fünfer
row-pips-6 = Sechser
row-subtotal = Summe oben
row-bonus = Bonus
row-lower = Unterer Teil
row-pair = Ein Paar
row-two_pairs = Zwei Paare
row-three_alike = Drilling
row-four_alike = Vierling
row-full_house = Full House
row-small_straight = Kleine Straße
row-large_straight = Große Straße
row-five_alike = Yatzy
row-chance = Chance
row-further = Weiteres Yatzy
row-lower_total = Summe unten
hint-upper = nur diese Zahl zählt
hint-lower =
    { $nordic ->
        [true] Beispiele, außer Straßen
       *[false] Würfel als Beispiel
    }
choice-keep = { $items ->
    [0] { $player } würfelt alles neu.
    [5] { $player } hört auf.
   *[other] { $player } lässt { $value } liegen.
}
choice-row = { $player } wählt "{ $value }".
play-strokes = { $side } erhält { $points } Punkte dazu.
name-lacking = Fehlt zum Bonus
name-has_fifty = Yatzy mit 50
name-joker = Joker
name-is_further = Weiteres Yatzy
tip = Mit 2-3-4-5 gelingt die große Straße in zwei Würfen zu { $open } %, mit 1-2-3-4 nur zu { $closed } %.
param-threshold = Nötige Punkte für den Bonus
