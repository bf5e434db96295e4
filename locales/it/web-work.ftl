## The bar that tells of long work.

web-stage-playing = Partite di prova in corso…
web-stage-checking = Controllo dei giochi…
web-stage-typesetting = Impaginazione…
web-how-to-stop = Il tasto Esc interrompe il lavoro.
web-work-done = Fatto.
web-work-stopped = Interrotto.
web-start-again = Ricomincia
web-close-bar = Chiudi
web-problem-worker-ended = Il lavoro si è interrotto. Riprova, magari con meno contenuti.
