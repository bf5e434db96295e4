title = Yatzy
reminder =
    Lancia cinque dadi fino a tre volte e tieni quelli che vuoi.
    Riempi una riga libera, anche con 0. Vince il totale più alto.
goal = Fai più punti di tutti.
turn =
    Lancia cinque dadi fino a tre volte. Dopo ogni lancio scegli di nuovo quali tenere, oppure fermati. Poi riempi una
    riga libera della tua colonna. Se i dadi non sono adatti, scrivi 0.
rule-upper =
    Somma i dadi con il numero della riga. Con almeno { $threshold } punti in queste sei righe hai un bonus di { $bonus }.
    .title = Parte alta
rule-lower =
    Tris (tre dadi uguali), poker (quattro) e chance (dadi qualsiasi) valgono la somma dei cinque dadi.

    | Full: 3 e 2 uguali | 25 |
    | Scala piccola: 4 di fila | 30 |
    | Scala grande: 5 di fila | 40 |
    | Yatzy: 5 uguali | 50 |
    .title = Parte bassa
rule-joker =
    .title = Un altro Yatzy
end = A righe piene vince il totale più alto, bonus compreso.
variant-dreizehn =
    .title = Tredici righe
variant-joker =
    Dopo uno Yatzy da 50, ogni altro dà 100 punti in più. Se la riga Yatzy e quella del suo numero sono piene, vale
    anche come full o scala.
    .title = Con jolly
    .rule-joker =
        Se nella riga Yatzy hai 50, ogni altro Yatzy dà 100 in più: segnalo con un trattino. Riempi come sempre una riga
        libera a scelta. Se la riga Yatzy, anche con 0, e la riga del suo numero sono piene, è un jolly: vale anche come
        full, scala piccola o scala grande.
variant-nordisch =
    Il bonus è di 50. Si aggiungono coppia e doppia coppia. Contano solo i dadi uguali, nel full tutti e cinque. La
    scala 1–5 vale 15, la scala 2–6 vale 20.
    .title = Nordico
    .rule-lower =
        Per una coppia, due coppie diverse, il tris (tre dadi uguali) e il poker (quattro) contano solo i dadi della
        combinazione. Il full, un tris con un'altra coppia, vale la somma dei cinque dadi, come la chance, che accetta tutto.

        | Scala piccola: da 1 a 5 | 15 |
        | Scala grande: da 2 a 6 | 20 |
        | Yatzy: 5 uguali | 50 |
example-1 = Anna ha un full, Beat tre volte il 4.
row-upper = Parte alta
row-pips-1 = Uno
row-pips-2 = Due
row-pips-3 = Tre
row-pips-4 = Quattro
row-pips-5 = Cinque
row-pips-6 = Sei
row-subtotal = Subtotale
row-bonus = Bonus
row-lower = Parte bassa
row-pair = Coppia
row-two_pairs = Doppia coppia
row-three_alike = Tris
row-four_alike = Poker
row-full_house = Full
row-small_straight = Scala piccola
row-large_straight = Scala grande
row-five_alike = Yatzy
row-chance = Chance
row-further = Altro Yatzy
row-lower_total = Subtotale
hint-upper = conta solo quel numero
hint-lower =
    { $nordic ->
        [true] esempi, tranne le scale
       *[false] dadi d'esempio
    }
choice-keep = { $items ->
    [0] { $player } rilancia tutti i dadi.
    [5] { $player } si ferma.
   *[other] { $player } tiene { $value }.
}
choice-row = { $player } sceglie "{ $value }".
play-strokes = { $side } riceve { $points } punti in più.
name-lacking = Manca al bonus
name-has_fifty = Yatzy da 50
name-joker = Jolly
name-is_further = Altro Yatzy
tip = Con 2-3-4-5 due lanci danno la scala grande al { $open }%; con 1-2-3-4 solo al { $closed }%.
param-threshold = Punti richiesti per il bonus
