## The cover and the last page.

booklet-title = Spielheft
booklet-subtitle = { $games ->
    [one] Un gioco
   *[other] { $games } giochi
} da fare intorno a un tavolo
booklet-credit = Ideati o raccolti da { $name }: { $games }.
booklet-colophon =
    Un computer ha rigiocato gli esempi e calcolato le cifre, secondo le regole così come sono scritte qui.

    I testi forniti sono stati scritti da un modello linguistico; nessun madrelingua li ha rivisti.

    Realizzato con spielheft. Composto in Source Sans e Source Serif.

# The index files a title under the word after these.
booklet-articles = il, lo, la, i, gli, le, l'
booklet-lead = { $lead }:
booklet-variants = { $count ->
    [one] Variante
   *[other] Varianti
}

chapter-all = I giochi
chapter-dice = { $dice ->
    [0] Altri giochi
    [1] Un dado
    [2] Due dadi
    [3] Tre dadi
   *[other] Quattro dadi e più
}
chapter-board = Giochi da tavoliere
chapter-matches = Giochi di fiammiferi
chapter-trick = Giochi di prestigio
chapter-dexterity = Giochi di destrezza

## The fact strip.

fact-players = { $min ->
    [one] da soli
   *[other] { $min } persone
}
fact-players-between = { $min }–{ $max } persone
fact-players-from = { $min } o più persone
fact-players-pairs = { $min } o più, a coppie
fact-players-teams = { $min } o più, a squadre
fact-minutes = { $count } min
fact-minutes-for = { $minutes } in { $players }
fact-board = tavoliere
fact-mat = tappeto
fact-age = { $count ->
    [8] dagli
    [11] dagli
   *[other] dai
} { $count } anni

## Templates use these as `words.<name>`.

word-tagline = Regole, esempi, probabilità
word-tagline-compact = Regole ed esempi
word-owner = Questo libretto è di
word-cover-key = Un segno per ogni gioco. I puntini dicono quanti dadi servono; il sei sta per sei o più.
word-contents = Sommario
word-general = Prima di giocare
word-terms = Glossario
word-signs = Segni
word-equipment = Materiale
word-setup = All'inizio
word-example = Esempio
word-odds = Probabilità
word-choose = Quale gioco?
word-index = Indice
word-notes = Appunti
word-credits = Crediti
word-game = Gioco
word-page = Pagina
word-players = Persone
word-dice = Dadi
word-minutes = Minuti
word-age = Età
word-skill = Fortuna o abilità
word-skill-1 = pura fortuna
word-skill-2 = fortuna e abilità
word-skill-3 = pura abilità
word-picked = tenuto o scelto
word-held = dal lancio precedente
word-secret = lanciato in segreto
word-choice = una decisione
word-counters = gettoni, o il piatto
word-total = totale
word-wins = vince
word-loses = perde o è eliminato
word-mean = media
word-about = stima
word-search = Cerca
word-nothing-found = Nessun gioco corrisponde.
word-parameters = Regole della casa

## The page of general rules.

general-order =
    Sedetevi in cerchio e lanciate un dado a testa: inizia chi fa il valore più alto. Si gioca in senso orario. Nella partita seguente inizia qualcun altro.
    .title = Inizio
general-dice =
    Un dado che cade dal tavolo o resta inclinato si rilancia. I dadi che tieni restano visibili a tutti.
    .title = I dadi
general-ties =
    Se il gioco non dice altro, in caso di parità la vittoria è condivisa. Nessuno paga più gettoni di quanti ne ha. Accordatevi sulla variante prima di giocare.
    .title = Nel dubbio
term-throw = Un solo tiro, qualunque sia il numero dei dadi.
    .title = Lancio
term-turn = Tutto ciò che fai prima che tocchi a un altro.
    .title = Turno
term-round = Un turno per ogni persona.
    .title = Giro
term-double = Due dadi dello stesso valore.
    .title = Pariglia
term-counter = Una fiche, un fagiolo o un bottone. I gettoni al centro formano il piatto.
    .title = Gettone

## The odds box. A figure that is an estimate comes with "≈".

box-spread-range = I punteggi vanno da { $low } a { $high }; la media è { $mean }.
box-spread = Il punteggio medio è { $mean }. Solo uno su dieci supera { $high }.
box-spread-best = Puntando al punteggio migliore si fanno in media { $good } punti (barre); giocando a caso, { $random } (linea).
box-spread-sensible = Un gioco accorto rende in media { $good } punti (barre); giocando a caso, { $random } (linea).
box-purse = I gettoni che restano a chi inizia, giocando in { $players }: di solito da { $low } a { $high }.
box-rows = Quanto rende in media ogni riga: da { $least } a { $most } punti.
box-bank = Su 100 gettoni scambiati tra banco e giocatori, { $bank } vanno al banco e { $others } ai giocatori.
box-wins = Vittorie su 100 partite in { $players }, secondo il posto: da { $least } a { $most }. Il posto { $seat } è favorito: iniziate a turno!
box-team-wins = Vittorie su 100 partite in { $players }, per squadra. La squadra { $seat } prevale per { $most } a { $least }.
box-losses = Sconfitte su 100 partite in { $players }, secondo il posto: da { $least } a { $most }. Il posto { $seat } è il peggiore: iniziate a turno!
box-fair = Chi inizia conta poco.
box-thinking = Su 100 partite in { $players }, chi inizia ne vince { $good } giocando con criterio (!) e { $random } giocando a caso (?).
box-throws-spread = Lanci in una partita { $players ->
    [one] da soli
   *[other] in { $players }
}: in media { $mean }, e più di { $high } al massimo una volta su dieci.
box-turns-spread = Turni in una partita { $players ->
    [one] da soli
   *[other] in { $players }
}: in media { $mean }, e più di { $high } al massimo una volta su dieci.
box-throws = Una partita { $players ->
    [one] da soli
   *[other] in { $players }
} dura in media { $mean } lanci.
box-turns = Una partita { $players ->
    [one] da soli
   *[other] in { $players }
} dura in media { $mean } turni.
box-trick = Il trucco riesce 100 volte su 100, qualunque cosa esca.
box-solved = Se entrambi giocano senza errori, vince sempre { $seat ->
    [1] chi inizia
   *[other] il secondo
}.
box-openings = I modi di aprire una partita: { $ways } per i primi { $turns } turni.
box-lead = In { $players }, chi è in testa a metà gara vince { $leader } partite su 100, gli altri { $others }.
box-draws = In { $draws } partite su 100 non vince nessuno.
box-exact = Tutte le cifre sono esatte.
box-estimated = Stime (≈) su almeno { $runs } partite.
box-assumed = La riuscita di un tentativo è un'ipotesi.

## For the terminal.

fold-bundles = { $bundles ->
    [one] Piega tutti i fogli insieme e pinzali.
   *[other] Piega { $bundles } fascicoli di { $sheets } fogli e rilegali in quest'ordine.
}
fold-flip = Stampa fronte-retro al 100%, girando sul lato corto.
built-folder = { $path } ({ $files } file)
