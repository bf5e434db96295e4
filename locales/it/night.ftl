## The heads of an evening's own pages.

night-programme = Serata di giochi
    .reminder =
        Giocate le manche in quest'ordine.
        Prima di ogni gioco leggete le regole ad alta voce.
night-seating = Posti ai tavoli
    .reminder =
        Sedetevi al vostro tavolo in quest'ordine.
        Inizia il primo nome.
night-teams = Le squadre (parentesi) siedono come vuole il gioco.
night-directory = Chi siede dove?
    .reminder =
        Cerca il tuo nome: accanto c'è il tuo tavolo per ogni manche.
night-standings = Classifica
    .reminder =
        Dopo ogni manche segnate i punti del posto.
        A pari merito si dividono, in squadra no.

## Words on those pages.

night-bring = Da portare
night-round = Manche
night-table = Tavolo
night-plays = Partite
night-luck = Fortuna
night-skill = Abilità
night-place = Posto
night-points = Punti
night-total = Totale
night-name = Nome
night-rank = Posizione
night-starter = Inizia
night-bye = A riposo
night-absent = Assente
night-result = Risultato
night-won = Vinte
night-lost = Perse
night-wins = Vittorie
night-seconds = Secondi posti
night-shared = Posti a pari merito
night-only-winner = Un solo vincitore
night-only-loser = Un solo perdente
night-others = tutti gli altri
night-tie = Parità
night-ranking = Le partite di una manche danno un solo risultato.
night-round-number = Manche { $number }
night-round-numbers = Manche { $numbers }
night-table-number = Tavolo { $number }
item-scissors = { $count ->
    [one] { $count } paio di forbici
   *[other] { $count } paia di forbici
}

## Who starts, what a table writes down, and who ranks first. `$plays` is the games of a round.

night-start-by-seating =
    Inizia il primo nome del tavolo, anche se le regole decidono altrimenti. A ogni nuova partita
    tocca al nome o alla squadra che segue.
    .title = Chi inizia
night-start-by-programme =
    Il programma dice chi inizia, anche se le regole decidono altrimenti. A ogni nuova partita tocca
    alla persona o alla squadra che segue.
    .title = Chi inizia
night-start-side = Chi inizia prende la parte che muove per prima.
night-result-highest = { $plays ->
    [one] Segnate i totali e i posti.
   *[other] Sommate i totali delle { $plays } partite.
} È primo il totale più alto.
night-result-lowest = { $plays ->
    [one] Segnate i totali e i posti.
   *[other] Sommate i totali delle { $plays } partite.
} È primo il totale più basso.
night-result-wins = { $plays ->
    [one] Chi vince è primo e segna 1; tutti gli altri segnano 0.
   *[other] Contate le vittorie di ognuno in { $plays } partite. È primo chi ne ha di più.
}
night-result-losses = { $plays ->
    [one] Chi perde è ultimo e segna 1; tutti gli altri segnano 0.
   *[other] Contate le sconfitte di ognuno in { $plays } partite. È primo chi ne ha di meno.
}
night-result-places = { $plays ->
    [one] Segnate i posti: 1 per chi vince, lo stesso a pari merito.
   *[other] Sommate i posti delle { $plays } partite. La somma più bassa prende il posto 1.
}
night-result-nothing = Questa manche non conta per la classifica.
night-tie-on-paper =
    Decidono le vittorie, poi i secondi posti, anche a pari merito. Altrimenti la posizione è
    condivisa.
night-tie-in-file =
    Decidono le vittorie, poi i secondi posti, anche a pari merito. Poi il computer confronta i
    punteggi. Altrimenti la posizione è condivisa.

## For the terminal.

night-summary = { $people ->
    [one] { $people } persona
   *[other] { $people } persone
}, circa { $minutes } minuti
night-to-bring = Da portare: { $things }.
night-repeats = { $count ->
    [0] Nessuno ritrova lo stesso avversario.
    [one] In un caso due persone si ritrovano allo stesso tavolo.
   *[other] In { $count } casi due persone si ritrovano allo stesso tavolo.
}
list-id = id
list-title = titolo
list-players = giocatori
list-minutes = min
list-age = età
list-skill = abilità
list-needs = materiale
list-stakes = poste
list-pad = { $title } (segnapunti)
list-count = { $count ->
    [0] Nessun gioco è adatto. Togli un filtro.
    [one] { $count } gioco
   *[other] { $count } giochi
}
new-next = Modifica il file del gioco e provalo:
