## The workshop of authors and translators.

web-author-intro = Enregistrez un fichier dans votre éditeur : l'aperçu et les constats suivent.
web-author-project = Projet
web-author-own-games = Vos jeux
web-author-own-languages = Vos langues
web-author-translated-games = Jeux intégrés avec vos textes
web-author-other-games = Jeux intégrés
web-author-none = Rien pour l'instant
web-author-no-project = Ce dossier n'est pas encore un projet. Chacune de ces commandes en fait un, et cette page suit.
web-author-new = Commencer votre propre jeu :
web-author-export = Corriger ou traduire les textes d'une langue :
web-author-game = Jeu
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
