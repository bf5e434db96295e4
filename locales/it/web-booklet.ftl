## Choosing the games of a booklet.

web-booklet-title = Un libretto di regole
web-booklet-games = Quali giochi?
web-booklet-search = Cerca un gioco
web-booklet-nothing-found = Nessun gioco corrisponde alla ricerca.
web-booklet-found = Giochi trovati:
web-booklet-choose-all = Scegli tutti
web-booklet-all-of-chapter = Tutti questi
web-booklet-chosen = Nel libretto
web-booklet-choose-none = Togli tutti
web-booklet-sort = Ordina per capitolo
web-booklet-up = Sposta su: { $game }
web-booklet-down = Sposta giù: { $game }
web-booklet-remove = Togli: { $game }
web-booklet-place = Posizione di { $game }
web-booklet-all-games = Finché non scegli, il libretto contiene tutti i { $count } giochi.
web-booklet-publication = Finché non scegli, il libretto contiene i giochi di questo progetto:
web-booklet-to-printing = Vai alla stampa

## How the booklet is printed.

web-booklet-printing = Come stamparlo?
web-booklet-layout = Impaginazione
web-booklet-layout-usual = Automatica
web-booklet-layout-parallel = Lingue affiancate
web-booklet-layout-parallel-help = Tutti leggono la stessa pagina, ognuno nella sua lingua.
web-booklet-layout-sequential = Una dopo l’altra
web-booklet-layout-sequential-help = Ogni gioco inizia su una nuova pagina, una lingua dopo l’altra.
web-booklet-layout-compact = Compatta
web-booklet-layout-compact-help = Il minimo di pagine: due colonne, senza consigli.
web-booklet-paper-usual = Secondo l’impaginazione
web-booklet-no-tips = Senza consigli per vincere
web-booklet-fold = Da piegare e pinzare a casa
web-booklet-shop = Per una tipografia
web-booklet-trim = Formato finito
web-booklet-trim-help = Larghezza e altezza in millimetri, per esempio 148x210
web-booklet-bleed = Abbondanza
web-booklet-bleed-help = Il bordo che viene tagliato, per esempio 3mm. Non per la piega a casa.
web-booklet-crop-marks = Segni di taglio
web-booklet-colour = Colori
web-booklet-colour-help = In CMYK il nero è solo sulla lastra del nero.
web-booklet-signature = Pagine per fascicolo
web-booklet-signature-help = Solo per la piega: un multiplo di 4, per esempio 16
web-booklet-creep = Spessore di un foglio
web-booklet-creep-help = Solo per la piega, per esempio 0.1mm

## Its downloads and its preview.

web-booklet-formats = Il PDF è per la stampa, l’HTML per il telefono e il Markdown (MD) per un wiki.
web-booklet-sample = Questo è un campione con { $games } dei { $all } giochi. Il file scaricato li contiene tutti.
web-booklet-whole = Anteprima di tutti i giochi e numero di pagine
web-booklet-sheets = { $pages } pagine su { $sheets ->
    [one] { $sheets } foglio
   *[other] { $sheets } fogli
}, nell’ordine per la piega.
web-booklet-flip = Stampa fronte-retro al 100%, girando sul lato corto.
web-booklet-bundles = { $bundles ->
    [one] Piega tutti i fogli insieme e pinzali.
   *[other] Piega { $bundles } fascicoli di { $sheets } fogli e rilegali in quest'ordine.
}

## What leads a problem.

web-problem-bad-size = Questa misura non è possibile.
web-problem-idle-flag = Qui non ha alcun effetto.
