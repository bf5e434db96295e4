## The workshop of authors and translators.

web-author-intro = Enregistrez un fichier dans votre éditeur : l'aperçu et les constats suivent.
web-author-folder = Dossier
web-author-own-games = Vos jeux
web-author-own-languages = Vos langues
web-author-translated-games = Jeux intégrés avec vos textes
web-author-other-games = Jeux intégrés
web-author-no-project = Ce dossier n'est pas encore un projet. Chacune de ces commandes en fait un, et cette page suit.
web-author-new = Commencer votre propre jeu :
web-author-export = Corriger ou traduire les textes d'une langue :
web-author-game = Jeu
web-author-files = Fichiers à modifier
web-author-export-game = Ce jeu est intégré. Pour modifier son texte, copiez-le dans votre dossier :
web-author-view = Document affiché

## What `check` finds.

web-findings = Constats
web-findings-none = Rien à signaler.
web-findings-pending = Vérification…
web-findings-stopped = La vérification a été arrêtée.
web-findings-outdated = Des fichiers ont changé depuis cette vérification.
web-findings-show = Afficher les constats
web-findings-project = Tout le projet
web-findings-check-all = Vérifier tous les jeux, plateaux et textes
web-findings-back = Retour à l'atelier

## A game's pages in the booklet.

web-page-no-tips = Sans le conseil

## What leads an author's usual slips.

web-problem-bad-toml = Un fichier n'est pas du TOML valide.
web-problem-unknown-key = Cette clé n'existe pas ici.
web-problem-missing-key = Il manque une clé.
web-problem-bad-fluent = Un texte n'est pas du Fluent valide.
web-problem-bad-syntax = Le code des règles n'est pas valide.
web-problem-unknown-name = Les règles utilisent un nom inconnu.
web-problem-bad-type = Une valeur des règles n'a pas le bon type.
web-problem-never-ends = Une partie ne se termine pas.
web-problem-endless-loop = Une boucle des règles ne se termine pas.
web-problem-wrong-caption = La légende ne correspond pas à son exemple.
web-problem-unmentioned-parameter = Aucun texte ne mentionne cette règle maison.
web-problem-unreached-branch = Ce passage des règles n'est jamais joué.
web-problem-wrong-example = Un exemple ne suit pas les règles.
web-problem-missing-message = Il manque un texte.
web-problem-missing-translation = Il manque une traduction.
web-problem-unknown-placeable = Un texte utilise une valeur qui n'existe pas.
web-problem-different-placeable = Les langues n'utilisent pas les mêmes valeurs.
web-problem-different-number = Les langues ne donnent pas les mêmes nombres.
web-problem-template = Un modèle pose problème.
