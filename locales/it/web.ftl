## What `spielheft serve` says in the terminal.

serve-started = Apri questo indirizzo nel browser. Ctrl-C chiude la pagina.

## The frame of every page. A language is offered for the page once it has `web-games`.

web-games = Giochi
web-booklet = Libretto
web-evening = Serata
web-author = Officina
web-skip = Vai al contenuto
web-sections = Sezioni
web-language = Lingua di questa pagina
web-not-found = Questa pagina non esiste
web-to-games = Vai ai giochi

## Long work.

web-working = In corso…
web-stop = Interrompi
web-server-gone = Spielheft non risponde. Riavvialo con «spielheft serve».

## Downloads, commands and the preview.

web-download = Scarica { $format }
web-same-in-terminal = Lo stesso nel terminale
web-in-folder = Nella cartella { $folder }
web-copy = Copia
web-copied = Copiato
web-apply = Applica
web-preview = Anteprima
web-show-preview = Mostra l’anteprima
web-preview-stale = Questa è l’ultima anteprima riuscita, senza la modifica più recente.
web-page = Pagina { $number }
web-pages = { $count ->
    [one] { $count } pagina
   *[other] { $count } pagine
}
web-pages-shown = in anteprima: { $count }

## Fields that several pages have.

web-names = Nomi
web-names-help = Separati da virgole: Lea, Noah, Mia
web-players = Giocatori
web-languages = Lingue
web-paper = Carta
web-style = Inchiostro
web-style-colour = A colori
web-style-ink = Nero, a basso consumo
web-large-print = Caratteri grandi
web-style-laser = Taglio laser
web-few-games = solo pochi giochi
web-no-language = Senza spunta vale:
web-set-by-project = È stabilito in spielheft.toml.

## What a field takes, in answer to something else.

web-expected-number = Scrivi qui un numero intero, in cifre.
web-expected-range = Scrivi qui un numero intero da { $min } a { $max }.
web-expected-length = Scrivi una lunghezza con l’unità, come 40 cm o 14 mm, fino a 3 m.
web-expected-alone = Questo contrasta con un altro campo. Svuotane uno dei due.

## What leads a problem, whose own text is English. `web-problem-<code>` leads one of that code.

web-error = Così non va.
web-warning = Attenzione.
web-note = Nota.
web-place = { $file }, riga { $line }
web-problem-bad-players = Il numero di giocatori non va bene.
web-problem-unknown-game = Questo gioco non esiste.
web-problem-outside-project = La pagina resta nella propria cartella.
web-problem-template-limit = Un modello non è arrivato alla fine.
