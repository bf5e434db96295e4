## The workshop of authors and translators.

web-author-intro = Salva un file nel tuo editor: l'anteprima e le segnalazioni si aggiornano.
web-author-folder = Cartella
web-author-own-games = I tuoi giochi
web-author-own-languages = Le tue lingue
web-author-translated-games = Giochi inclusi con i tuoi testi
web-author-other-games = Giochi inclusi
web-author-no-project = Questa cartella non è ancora un progetto. Lo diventa con uno di questi comandi, e la pagina si aggiorna.
web-author-new = Inizia un gioco tuo:
web-author-export = Correggi o traduci i testi di una lingua:
web-author-game = Gioco
web-author-files = File da modificare
web-author-export-game = Questo gioco è incluso. Per cambiarne il testo, copialo nella tua cartella:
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

## What leads an author's usual slips.

web-problem-bad-toml = Un file non è TOML valido.
web-problem-unknown-key = Questa chiave qui non esiste.
web-problem-missing-key = Manca una chiave.
web-problem-bad-fluent = Un testo non è Fluent valido.
web-problem-bad-syntax = Il codice delle regole non è valido.
web-problem-unknown-name = Le regole usano un nome sconosciuto.
web-problem-bad-type = Un valore nelle regole è del tipo sbagliato.
web-problem-never-ends = Una partita non finisce.
web-problem-endless-loop = Un ciclo nelle regole non finisce.
web-problem-wrong-caption = La didascalia non corrisponde al suo esempio.
web-problem-unmentioned-parameter = Nessun testo cita questa regola della casa.
web-problem-unreached-branch = Questa parte delle regole non viene mai giocata.
web-problem-wrong-example = Un esempio non segue le regole.
web-problem-missing-message = Manca un testo.
web-problem-missing-translation = Manca una traduzione.
web-problem-unknown-placeable = Un testo usa un valore che non esiste.
web-problem-different-placeable = Le lingue usano valori diversi.
web-problem-different-number = Le lingue indicano numeri diversi.
web-problem-template = C'è un problema in un modello.
