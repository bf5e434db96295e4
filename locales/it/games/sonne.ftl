title = Il sole
reminder =
    Lancia i dadi e cancella il raggio della somma.
    Vince chi cancella per primo tutti i raggi.
goal = Cancella per primo tutti i numeri del tuo sole.
setup = Ognuno riceve un sole, i cui raggi portano i numeri da 2 a 12.
turn =
    Al tuo turno lancia una volta i due dadi e cancella il raggio che porta la loro somma. Se è già cancellato, il
    lancio è perso. In ogni caso passi i dadi.
end = Chi cancella il suo ultimo numero vince subito. Se giocate più partite, segna un punto per ogni numero che resta agli altri.
example-1 = Anna cancella l'8; il suo secondo otto è perso. Beat cancella il 5 e il raro 12.
tip = Di solito sono il 2 o il 12 a farsi aspettare più a lungo.
    .more = Se porti a termine il tuo sole, { $rare } volte su 100 l'ultimo raggio è uno dei due.
    .unit = Lanci di attesa per ogni numero, in media
