## The heading of a game's pages.

web-tab-rules = Regole
web-tab-sheet = Foglio
web-tab-card = Scheda delle regole
web-tab-board = Tavoliere
web-tab-page = Pagina del libretto
web-tabs = Regole e stampe di questo gioco
web-pad = Segnapunti

## Finding a game.

web-find-title = A che cosa giochiamo?
web-find-lead = Scegli un gioco, leggi le regole e stampa quello che serve.
web-find-search = Nome del gioco
web-find-players = Giocatori
web-find-minutes = Minuti
web-find-dice = Dadi
web-find-age = Età
web-find-family = Tipo di gioco
web-find-players-help = al tavolo
web-find-minutes-help = al massimo
web-find-dice-help = disponibili
web-find-age-help = del più giovane
web-find-all = Tutti
web-find-dice-games = Giochi di dadi
web-find-count = { $count ->
    [one] { $count } gioco
   *[other] { $count } giochi
}
web-find-minutes-usual = I minuti valgono per un tavolo tipico. Indica quanti siete.
web-find-minutes-yours = I minuti valgono per il vostro numero di giocatori.
web-find-clear = Mostra tutti i giochi
web-find-loosen = Prova senza uno di questi criteri:
web-find-without = Togli: { $filter }
web-find-own-game = Per un gioco che qui manca ci sono i segnapunti.
web-found-as = anche: { $name }
web-did-you-mean = Intendevi «{ $name }»?
web-unknown-game = Nessun gioco si chiama «{ $name }»
web-unknown-game-more = Altri dettagli
web-search-for = Cerca «{ $name }»

## A game's rules.

web-rules-in-short = In breve
web-rules-none = Le regole di questo gioco non sono ancora state scritte.
web-rules-turns = Turno per turno
web-rules-chart = Il consiglio in un grafico
web-rules-next = Voglia di giocare?
web-rules-to-sheet = Stampa il foglio
web-rules-to-card = Stampa la scheda delle regole
web-rules-to-board = Stampa il tavoliere
web-rules-to-booklet = Inizia un libretto con questo gioco
web-rules-to-evening = Organizza una serata con questo gioco
