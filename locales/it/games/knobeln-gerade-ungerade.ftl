title = Pari o dispari nel pugno
reminder =
    Da 0 a 3 fiammiferi nel pugno: pari o dispari?
    Vince chi indovina più volte.
goal = Indovina più spesso del tuo avversario.
turn =
    Senza farti vedere, chiudi nel pugno da 0 a 3 fiammiferi, poi posa il pugno sul tavolo. L'avversario dice se sono
    pari o dispari; 0 è pari. Apri il pugno. Se ha indovinato, segna un punto. Poi vi scambiate i ruoli.
end = Dopo { $guesses } tentativi a testa vince chi ha più punti; in caso di parità la vittoria è condivisa.
example-1 = Il pugno di Anna è vuoto e Beat dice pari: un punto per lui. Poi Anna dice pari, ma Beat ha 3 fiammiferi.
choice-fist = { $player } ne nasconde { $value }.
choice-even = { $value ->
    [true] { $player } dice pari.
   *[false] { $player } dice dispari.
}
