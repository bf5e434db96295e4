title = Il passero spennato
reminder =
    Il tuo lancio dà punti al vicino di sinistra,
    ma l'1 gliene toglie uno. Vince il totale più alto.
goal = Trova sotto il bicchiere più punti degli altri.
turn =
    Comincia il più giovane. Metti il dado nel bicchiere, scuotilo e capovolgilo sul tavolo. Il tuo vicino di sinistra
    lo solleva e segna il valore del dado. L'1 però è il passero spennato: gli costa un punto, anche se così va sotto
    zero. Poi è lui a lanciare per il suo vicino.
end = Dopo { $rounds } giri vince il totale più alto. In caso di parità la vittoria è condivisa.
example-1 = Il lancio di Anna dà 4 punti a Beat. Sotto il bicchiere di Beat, Chiara trova il passero spennato. Poi regala un 6 ad Anna.
