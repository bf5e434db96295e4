title = Pari o dispari nel pugno
reminder =
    Da 0 a 3 fiammiferi nel pugno: pari o dispari?
    Vince chi indovina più volte.
goal = Indovina più spesso del tuo avversario.
turn =
    Senza farti vedere, chiudi nel pugno da 0 a 3 fiammiferi, poi posa il pugno sul tavolo. L'avversario dice se sono
    pari o dispari; 0 è pari. Apri il pugno. Chi indovina fa un punto. Poi vi scambiate i ruoli.
end = Dopo { $guesses } tentativi a testa vince chi ha più punti; in caso di parità la vittoria è condivisa.
example-1 = Il pugno di Anna è vuoto e Beat dice pari: un trattino per lui. Poi Anna dice pari, ma Beat ha 3 fiammiferi.
example-2 = Beat dice pari (0 o 2), poi dispari (1 o 3), e indovina entrambe le volte. Anna sbaglia: lo 0 è pari.
choice-fist = { $player } ne nasconde { $value }.
choice-even = { $value ->
    [true] { $player } dice pari.
   *[false] { $player } dice dispari.
}
tip = Ti leggono nel pensiero? Fai scegliere a un dado, di nascosto.
    .more = Così alla lunga anche il più furbo indovina solo una volta su due.
    .unit = Fiammiferi da nascondere, in base al dado
param-guesses = Tentativi a testa
