## What `sim`, `odds` and `perft` say.

odds-table = { $players ->
    [one] { $players } persona: { $policy }.
   *[other] { $players } persone: { $policy }.
}
odds-policy-random = gioco a caso
odds-policy-sensible = gioco sensato
odds-policy-best-score = gioco per il miglior punteggio
odds-policy-best-win = miglior gioco per vincere
odds-policy-search = gioco con ricerca ad albero (partite simulate per decisione: { $playouts })
odds-exact = Calcolo esatto, su { $states } stati.
odds-estimated = Stima ottenuta giocando (partite: { $runs }, seme: { $seed }).
odds-percent = { $number } %

## The heads of rows and columns.

odds-seat = Posto { $number }
odds-team = Squadra { $number }
odds-points = Punti
odds-counters = Gettoni
odds-throws = Lanci
odds-turns = Turni
odds-ways = Possibilità
odds-wins = Vince
odds-loses = Perde
odds-draws = Pareggio
odds-mean = Media
odds-stderr = Errore standard
odds-fraction = In frazione
odds-min = Minimo
odds-max = Massimo

## Best play.

odds-best = Scelta migliore per "{ $choice }"
odds-best-across = Scelta migliore per "{ $choice }", una colonna per "{ $variable }"
odds-no-table = La scelta migliore per "{ $choice }" non sta in una tabella breve ({ $situations } situazioni).
odds-no-decisions = In questo gioco non c'è nulla da decidere.
odds-yes = sì
odds-no = no

## The words for the usual choices and variables in a table of best play. A game adds its own.

name-row = Riga
name-keep = Tenere
name-again = Continuare
name-number = Numero
name-die = Dado
name-bet = Puntata
name-take = Prendere
name-guess = Pronostico
name-player = Giocatore
name-place = Mettere in
name-from = Partenza
name-to = Arrivo
name-capture = Cattura
name-seat = Posto
name-unstruck = Caselle aperte
name-purse = Gettoni
name-scores = Punti
name-p = Di turno
name-bank = Banco
name-dice = Dadi
name-kept = Dadi tenuti
name-throws = Lanci
name-total = Totale
name-free = Ancora libero

## Notes under the figures.

odds-assumed = La riuscita delle prove di destrezza è solo ipotizzata; queste cifre ne dipendono.
odds-error-of-shares = Con questo numero di partite, l'errore standard di ogni quota può arrivare a { $points } punti percentuali.
odds-given-up = Partite interrotte dopo { $length } lanci e decisioni: { $share }. Le medie non ne tengono conto.
odds-named-losers = "Perde" conta solo le partite in cui le regole indicano un perdente, non quelle in cui indicano un vincitore.
odds-endless = Partite che non finiscono mai: { $share }.
odds-cut = Una serie senza fine è stata troncata. Le cifre omettono il resto, che ha probabilità { $chance }.
odds-no-shares = Le probabilità di vittoria sono fuori portata a questo tavolo; `spielheft sim` le stima.
