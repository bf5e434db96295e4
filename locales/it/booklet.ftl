## The cover and the last page.

booklet-title = Spielheft
booklet-subtitle = { $games ->
    [one] Un gioco
   *[other] { $games } giochi
} da fare intorno a un tavolo
booklet-credit = Ideati o raccolti da { $name }: { $games }.
booklet-sources = Altre fonti consultate per le regole: { $sources }.
booklet-method = Un computer ha dimostrato ogni consiglio. I numeri sono esatti, oppure vengono da così tante partite di prova che l'ultima cifra, con ogni probabilità, sbaglia al massimo di uno.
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
chapter-pad = Segnapunti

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

word-tagline = Regole, esempi, consigli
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
word-tip = Consiglio
word-choose = Quale gioco?
word-index = Indice
word-notes = Appunti
word-credits = Crediti
word-sources = Fonti
word-pad = Un foglio segnapunti: spiega come si contano i punti, non tutto il gioco.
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

word-mark-counts = conta, o è tenuto
word-mark-new = nuovo
word-mark-gone = tolto, o in arrivo
word-mark-moves = va lì
word-mark-lost = perso
word-mark-out = fuori gioco
word-mark-secret = segreto
word-mark-new-die = appena girato o posato
word-mark-grey-die = dado grigio
word-mark-said = dichiarato
word-mark-written = segnato
word-mark-struck = cancellato
word-mark-order = ordine delle mosse
word-mark-skipped = mosse omesse
word-mark-loses = perde
word-mark-symbol = casella o parte
word-sign-counter = gettone
word-sign-pot = piatto
word-sign-bank = banco
word-sign-cup = lancio
word-sign-eye = visibile
word-sign-turn = il dado viene girato
word-sign-tick = sì, riuscito
word-sign-sum = totale
word-sign-shield = al sicuro
word-sign-round = giro
word-sign-sun = giorno
word-sign-house = casa
word-sign-flag = partita
word-sign-pause = saltare un turno
word-sign-strike = cancellare
word-sign-tally = trattini
word-sign-pencil = segnare, punti
word-sign-stop = fermarsi
word-sign-match = fiammifero
word-sign-left = a sinistra
word-sign-right = a destra, o verso
word-sign-up = alto
word-sign-down = basso
word-sign-wolf = lupo
word-sign-sheep = pecora
word-sign-sword = spada
word-sign-tower = torre

pictogram-pawn = persona
pictogram-crown = vince
pictogram-sad = perde
pictogram-cross = no
pictogram-heart = cuore
pictogram-square = quadrato
pictogram-star = stella
pictogram-clover = trifoglio
pictogram-other = immagine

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

## The tips of games that have none of their own.

plain-tip-force = Se nessuno sbaglia, vince sempre { $seat ->
    [1] chi comincia
   *[other] chi gioca per secondo
}.
plain-tip-wins = Iniziate a turno, perché chi siede al posto { $seat } vince più spesso.
    .unit = Vittorie su 100 partite in { $players }
plain-tip-losses = Iniziate a turno, perché chi siede al posto { $seat } perde più spesso.
    .unit = Sconfitte su 100 partite in { $players }
plain-tip-best = Scegli secondo la tabella per ottenere in media il punteggio migliore.
    .unit = Sopra: { $variable }. Sotto: { $choice }

## For the terminal.

fold-bundles = { $bundles ->
    [one] Piega tutti i fogli insieme e pinzali.
   *[other] Piega { $bundles } fascicoli di { $sheets } fogli e rilegali in quest'ordine.
}
fold-cut = Dopo la piegatura, taglia lungo le linee tratteggiate.
fold-flip = Stampa fronte-retro al 100%, girando sul lato corto.
built-folder = { $path } ({ $files } file)

screen-found = { $found ->
    [one] { $found } gioco
   *[other] { $found } giochi
} su { $games }
screen-word-list = Elenco dei giochi
screen-word-clear = Mostra tutti
screen-word-language = Lingua
screen-word-print = Stampa
screen-word-font-licence = Licenza dei caratteri
