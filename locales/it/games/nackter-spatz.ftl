title = Passerotto nudo
reminder =
    Il tuo lancio vale per il vicino di sinistra.
    Un 1 gli costa un punto. Vince il totale più alto.
goal = Trova sotto il bicchiere più punti degli altri.
turn =
    Comincia il più giovane. Scuoti il bicchiere con il dado e capovolgilo sul tavolo. Il tuo vicino di sinistra lo
    solleva e segna il valore del dado. L'1 però è il passerotto nudo: gli costa un punto, anche se così va sotto zero.
    Poi è lui a scuotere per il successivo.
end = Dopo { $rounds } giri vince il totale più alto. In caso di parità la vittoria è condivisa.
example-1 = Il lancio di Anna dà 4 punti a Beat. Sotto il bicchiere di Beat, Chiara trova il passerotto nudo. Poi regala un 6 ad Anna.
