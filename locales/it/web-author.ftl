## The workshop of authors and translators.

web-author-intro = Salva un file nel tuo editor: l'anteprima e le segnalazioni si aggiornano.
web-author-project = Progetto
web-author-own-games = I tuoi giochi
web-author-own-languages = Le tue lingue
web-author-translated-games = Giochi inclusi con i tuoi testi
web-author-other-games = Giochi inclusi
web-author-none = Ancora niente
web-author-no-project = Questa cartella non è ancora un progetto. Lo diventa con uno di questi comandi, e la pagina si aggiorna.
web-author-new = Inizia un gioco tuo:
web-author-export = Correggi o traduci i testi di una lingua:
web-author-game = Gioco
web-author-view = Documento mostrato

## What `check` finds.

web-findings = Segnalazioni
web-findings-none = Nessuna segnalazione.
web-findings-pending = Controllo in corso…
web-findings-stopped = Il controllo è stato interrotto.
web-findings-outdated = Dopo questo controllo sono cambiati dei file.
web-findings-show = Mostra le segnalazioni
web-findings-project = Tutto il progetto
web-findings-check-all = Controlla tutti i giochi, i tavolieri e i testi
web-findings-back = Torna all'officina

## A game's pages in the booklet.

web-page-no-tips = Senza il consiglio
