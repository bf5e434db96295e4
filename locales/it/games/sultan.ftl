title = Sultano
reminder =
    Col 6 sei sultano e scegli un numero: chi non
    lo fa ti paga { $stake }. Vince chi ha più gettoni.
goal = Diventa sultano e accumula più gettoni di tutti.
setup =
    Ognuno riceve { $coins } gettoni. Lanciate a turno finché non esce un 6. Chi lo ottiene è sultano e sceglie un
    numero fortunato, da 1 a 5. Ogni giro comincia alla sinistra di questo primo sultano.
turn =
    Il sultano non lancia; gli altri lanciano una volta per giro. Se fai il numero fortunato, non paghi nulla. Con un 6
    diventi tu sultano e scegli il nuovo numero fortunato. Con ogni altro numero paghi al sultano { $stake ->
        [one] { $stake } gettone
       *[other] { $stake } gettoni
    }. { $stake ->
        [one] Se non puoi, sei eliminato.
       *[other] Se non puoi, gli dai ciò che ti resta e sei eliminato.
    } Per contare i giri, alla fine di ognuno il sultano segna il suo numero.
end = Dopo { $rounds } giri vince chi ha più gettoni; in caso di parità la vittoria è condivisa. Se prima resta solo il sultano, vince lui.
choice-trump = { $player } sale al trono e sceglie il numero fortunato: { $value }.
example-1 = Anna diventa sultana e sceglie il 3. Beat deve pagare, Chiara fa il numero fortunato. Poi Beat spodesta Anna con un 6, e Chiara paga lui.
name-trump = Numero fortunato
row-trumps = Numero del sultano
play-note = { "" }
tip = Il primo 6 vale oro: in quattro, chi lo fa vince { $first } partite su 100.
    .more = Ciascuno degli altri ne vince in media solo { $other }.
    .unit = Vittorie su 100 partite in quattro
