## The saved evenings, and the steps of a new one.

web-plan-saved = Soirées enregistrées
web-plan-new = Préparer une soirée jeux
web-plan-who = 1. Qui joue?
web-plan-programme = 2. À quoi joue-t-on?
web-plan-finish = 3. Imprimer ou enregistrer

## Who plays.

web-plan-names-help = Un par ligne, séparés par des virgules ou copiés d’un tableur
web-plan-players = Ou seulement le nombre
web-plan-roster = Liste du dossier du projet
web-plan-no-roster = Aucune: saisir les noms
web-plan-upload = Ou une liste tirée d’un fichier
web-plan-upload-help = Texte, CSV, Excel ou ODS. Une copie est gardée dans le dossier du projet.
web-plan-kept = La liste est maintenant dans le dossier du projet, sous le nom { $file }.
web-plan-people = { $count ->
    [one] { $count } personne joue
   *[other] { $count } personnes jouent
}
web-plan-left-out = Lignes écartées
web-plan-line = Ligne { $number }

## Correcting how a list is read.

web-plan-corrections = Lecture de la liste
web-plan-say-how = Indiquez ici comment lire la liste.
web-plan-by-itself = Automatique
web-plan-tab = Feuille du classeur
web-plan-commas = Une virgule…
web-plan-commas-people = sépare deux personnes
web-plan-commas-names = fait partie du nom
web-plan-name-column = Colonne des noms
web-plan-second-column = Seconde partie du nom
web-plan-attendance = Colonne des présences
web-plan-all-come = Aucune: tout le monde joue
web-plan-tell-apart = Distinguer les homonymes par
web-plan-encoding = Encodage, si les accents sont faux

## What the programme follows.

web-plan-minutes = Minutes
web-plan-rounds = Manches
web-plan-age = Âge du plus jeune
web-plan-dice = Dés disponibles
web-plan-table-size = Personnes par table
web-plan-table-size-help = Pour un grand groupe, par exemple 4 ou 4-5
web-plan-own-games = Choisir les jeux vous-même
web-plan-game-number = Jeu { $number }
web-plan-more = Autres souhaits
web-plan-counters = Jetons et allumettes disponibles
web-plan-no-stakes = Pas de jeux à mise
web-plan-family = Seulement ces genres
web-plan-family-dice = Dés
web-plan-family-board = Plateau
web-plan-family-matches = Allumettes
web-plan-family-trick = Tours
web-plan-family-dexterity = Dextérité
web-plan-skill = Seulement les jeux de
web-plan-skill-luck = Hasard
web-plan-skill-both = Hasard et adresse
web-plan-skill-skill = Adresse
web-plan-without = Sans
web-plan-without-help = Jeux ou objets, séparés par des virgules: gobelet, jetons

## The programme.

web-plan-time = { $minutes } min
web-plan-swap = Remplacer par…
web-plan-swap-round = Un autre jeu pour la manche { $number }
web-plan-swapped = Au lieu de « { $title } »
web-plan-swap-back = Revenir à « { $title } »
web-plan-undo-swaps = Annuler les remplacements
web-plan-draw = Tirer un autre programme
web-plan-draw-tables = Tirer d’autres tables
web-plan-mend-first = Le programme suivra dès que le champ signalé sera corrigé.

## Printing and saving.

web-plan-title = Titre
web-plan-date = Date
web-plan-other-file = Enregistrer sous un autre nom
web-plan-file = Nom du fichier
web-plan-file-help = Aucun fichier n’est jamais remplacé.
web-plan-print-help = Imprimer seulement, et compter les points sur papier:
web-plan-save-help = Ou enregistrer sous { $file }, pour imprimer, saisir les résultats et afficher le classement:
web-plan-save = Enregistrer la soirée
web-plan-changed = Rien n’est enregistré: le programme ou les tables ont changé entre-temps. Vérifiez-les, puis enregistrez à nouveau.
web-plan-large-preview = Afficher l’aperçu (lent pour tant de tables)
web-plan-no-programme = Il n’y a pas encore de programme à imprimer ou à enregistrer.

## What leads a problem of this page.

web-problem-bad-roster = Les noms ne peuvent pas être lus ainsi.
web-problem-roster-no-name = Une ligne n’a pas de nom.
web-problem-roster-title = Vérifiez que cette ligne n’est pas une personne.
web-problem-roster-column = Vérifiez que la bonne partie de la liste est lue.
web-problem-roster-absent = Vérifiez qui vient.
web-problem-roster-namesakes = Un nom figure plusieurs fois.
web-problem-odd-name = Vérifiez ce nom.
web-problem-name-too-long = Un nom est trop long.
web-problem-too-many-people = Il y a trop de personnes.
web-problem-guessed-encoding = Vérifiez les accents dans les noms.
web-problem-unknown-encoding = Ce n’est pas un texte lisible.
web-problem-file-too-large = C’est trop volumineux.
web-problem-unreadable-file = Le fichier ne peut pas être lu.
web-problem-unwritable-file = Impossible d’enregistrer sous ce nom.
web-problem-no-game-fits = Aucun jeu ne remplit toutes ces conditions.
web-problem-short-programme = Le programme ne remplit pas le temps prévu.
web-problem-unfit-game = Les jeux choisis ne conviennent pas tout à fait.
web-problem-bad-table-size = Impossible de répartir les personnes à de telles tables.
web-problem-bad-rounds = Il y a plus de jeux que de manches.
web-problem-team-parted = Une équipe ne peut pas rester ensemble.
