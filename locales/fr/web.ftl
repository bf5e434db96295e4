## What `spielheft serve` says in the terminal.

serve-started = Ouvrez cette adresse dans votre navigateur. Ctrl-C arrête la page.

## The frame of every page. A language is offered for the page once it has `web-games`.

web-games = Jeux
web-booklet = Livret
web-evening = Soirée
web-author = Atelier
web-skip = Aller au contenu
web-sections = Rubriques
web-language = Langue de cette page
web-not-found = Cette page n’existe pas
web-to-games = Voir les jeux

## Long work.

web-working = En cours…
web-stop = Arrêter
web-server-gone = Spielheft ne répond pas. Relancez-le avec « spielheft serve ».

## Downloads, commands and the preview.

web-download = Télécharger le { $format }
web-same-in-terminal = La même chose dans un terminal
web-in-folder = Dans le dossier { $folder }
web-copy = Copier
web-copied = Copié
web-apply = Appliquer
web-preview = Aperçu
web-show-preview = Afficher l’aperçu
web-preview-stale = Voici le dernier aperçu réussi, sans votre dernière modification.
web-page = Page { $number }
web-pages = { $count ->
    [one] { $count } page
   *[other] { $count } pages
}
web-pages-shown = dont { $count } en aperçu

## Fields that several pages have.

web-names = Noms
web-names-help = Séparés par des virgules : Léa, Noah, Mia
web-players = Joueurs
web-languages = Langues
web-paper = Papier
web-style = Encre
web-style-colour = En couleur
web-style-ink = Noir, économe en encre
web-large-print = Gros caractères
web-style-laser = Découpe laser
web-few-games = quelques jeux seulement
web-no-language = Sans case cochée:
web-set-by-project = C’est fixé dans spielheft.toml.

## What a field takes, in answer to something else.

web-expected-number = Écrivez ici un nombre entier, en chiffres.
web-expected-range = Écrivez ici un nombre entier de { $min } à { $max }.
web-expected-length = Écrivez une longueur avec son unité, comme 40 cm ou 14 mm, jusqu’à 3 m.
web-expected-alone = Cela contredit un autre champ. Videz l’un des deux.

## What leads a problem, whose own text is English. `web-problem-<code>` leads one of that code.

web-error = Cela ne va pas.
web-warning = Attention.
web-note = Remarque.
web-place = { $file }, ligne { $line }
web-problem-bad-players = Le nombre de joueurs ne convient pas.
web-problem-unknown-game = Ce jeu n’existe pas.
web-problem-outside-project = La page s’en tient à son propre dossier.
web-problem-template-limit = Un modèle ne s’est pas terminé.
