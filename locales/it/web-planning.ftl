## The saved evenings, and the steps of a new one.

web-plan-saved = Serate salvate
web-plan-new = Organizza una serata di giochi
web-plan-who = 1. Chi gioca?
web-plan-programme = 2. A che cosa si gioca?
web-plan-finish = 3. Stampa o salva

## Who plays.

web-plan-names-help = Uno per riga, separati da virgole o copiati da un foglio di calcolo
web-plan-players = Oppure solo quanti sono
web-plan-roster = Elenco nella cartella del progetto
web-plan-no-roster = Nessuno: scrivi i nomi
web-plan-upload = Oppure un elenco da un file
web-plan-upload-help = Testo, CSV, Excel o ODS. Una copia resta nella cartella del progetto.
web-plan-kept = Ora l’elenco è nella cartella del progetto, con il nome { $file }.
web-plan-people = { $count ->
    [one] Gioca { $count } persona
   *[other] Giocano { $count } persone
}
web-plan-left-out = Righe escluse
web-plan-line = Riga { $number }

## Correcting how a list is read.

web-plan-corrections = Come viene letto l’elenco
web-plan-say-how = Indica qui come leggere l’elenco.
web-plan-by-itself = Automatico
web-plan-tab = Foglio della cartella di lavoro
web-plan-commas = Una virgola…
web-plan-commas-people = separa due persone
web-plan-commas-names = fa parte del nome
web-plan-name-column = Colonna dei nomi
web-plan-second-column = Seconda parte del nome
web-plan-attendance = Colonna delle presenze
web-plan-all-come = Nessuna: giocano tutti
web-plan-tell-apart = Distingui gli omonimi per
web-plan-encoding = Codifica, se gli accenti sono errati

## What the programme follows.

web-plan-minutes = Minuti
web-plan-rounds = Manche
web-plan-age = Età del più piccolo
web-plan-dice = Dadi disponibili
web-plan-table-size = Persone per tavolo
web-plan-table-size-help = Per un gruppo numeroso, ad esempio 4 o 4-5
web-plan-own-games = Scegli tu i giochi
web-plan-game-number = Gioco { $number }
web-plan-more = Altre preferenze
web-plan-counters = Gettoni e fiammiferi disponibili
web-plan-no-stakes = Niente giochi con posta
web-plan-family = Solo questi tipi
web-plan-family-dice = Dadi
web-plan-family-board = Tavoliere
web-plan-family-matches = Fiammiferi
web-plan-family-trick = Trucchi
web-plan-family-dexterity = Destrezza
web-plan-skill = Solo giochi di
web-plan-skill-luck = Fortuna
web-plan-skill-both = Fortuna e abilità
web-plan-skill-skill = Abilità
web-plan-without = Senza
web-plan-without-help = Giochi o oggetti, separati da virgole: gettoni, fiammiferi

## The programme.

web-plan-time = { $minutes } min
web-plan-swap = Sostituisci con…
web-plan-swap-round = Un altro gioco per la manche { $number }
web-plan-swapped = Al posto di «{ $title }»
web-plan-swap-back = Torna a «{ $title }»
web-plan-undo-swaps = Annulla le sostituzioni
web-plan-draw = Estrai un altro programma
web-plan-draw-tables = Estrai altri tavoli
web-plan-mend-first = Il programma apparirà appena il campo segnalato sarà corretto.

## Printing and saving.

web-plan-title = Titolo
web-plan-date = Data
web-plan-other-file = Salva con un altro nome
web-plan-file = Nome del file
web-plan-file-help = Nessun file viene mai sostituito.
web-plan-print-help = Stampa soltanto, e conta i punti su carta:
web-plan-save-help = Oppure salva come { $file }, per stampare, inserire i risultati e mostrare la classifica:
web-plan-save = Salva la serata
web-plan-changed = Non salvata: nel frattempo il programma o i tavoli sono cambiati. Controllali e salva di nuovo.
web-plan-large-preview = Mostra l’anteprima (lenta con tanti tavoli)
web-plan-no-programme = Non c’è ancora un programma da stampare o salvare.

## What leads a problem of this page.

web-problem-bad-roster = Così i nomi non si possono leggere.
web-problem-roster-no-name = In una riga manca il nome.
web-problem-roster-title = Controlla che questa riga non sia una persona.
web-problem-roster-column = Controlla che venga letta la parte giusta dell’elenco.
web-problem-roster-absent = Controlla chi viene.
web-problem-roster-namesakes = Un nome compare più volte.
web-problem-odd-name = Controlla questo nome.
web-problem-name-too-long = Un nome è troppo lungo.
web-problem-too-many-people = Le persone sono troppe.
web-problem-guessed-encoding = Controlla gli accenti nei nomi.
web-problem-unknown-encoding = Non è un testo leggibile.
web-problem-file-too-large = È troppo grande.
web-problem-unreadable-file = Il file non si può leggere.
web-problem-unwritable-file = Non si può salvare con questo nome.
web-problem-no-game-fits = Nessun gioco soddisfa tutte queste condizioni.
web-problem-short-programme = Il programma non riempie il tempo previsto.
web-problem-unfit-game = I giochi scelti non sono del tutto adatti.
web-problem-bad-table-size = Le persone non si possono distribuire a tavoli così.
web-problem-bad-rounds = Ci sono più giochi che manche.
web-problem-team-parted = Una squadra non può restare unita.
