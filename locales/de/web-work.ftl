## The bar that tells of long work.

web-stage-playing = Die Spiele werden durchgespielt …
web-stage-checking = Die Spiele werden geprüft …
web-stage-typesetting = Die Seiten werden gesetzt …
web-how-to-stop = Die Escape-Taste bricht ab.
web-work-done = Fertig.
web-work-stopped = Abgebrochen.
web-start-again = Noch einmal
web-close-bar = Schließen
web-problem-worker-ended = Die Arbeit ist abgebrochen. Versuch es noch einmal oder mit weniger.
