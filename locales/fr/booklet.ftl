## The cover and the last page.

booklet-title = Spielheft
booklet-subtitle = { $games ->
    [one] Un jeu
   *[other] { $games } jeux
} pour la table de la cuisine
booklet-credit = De ou d'après { $name } : { $games }.
booklet-colophon =
    Un ordinateur a rejoué les exemples et calculé les chiffres, d'après les règles telles qu'elles figurent ici.

    Les textes fournis ont été écrits par un modèle de langage ; aucun locuteur natif ne les a relus.

    Réalisé avec spielheft. Composé en Source Sans et en Source Serif.

# The index files a title under the word after these.
booklet-articles = le, la, les, l'
booklet-lead = { $lead } :
booklet-variants = { $count ->
    [one] Variante
   *[other] Variantes
}

chapter-all = Les jeux
chapter-dice = { $dice ->
    [0] Autres jeux
    [1] Un dé
    [2] Deux dés
    [3] Trois dés
   *[other] Quatre dés et plus
}
chapter-board = Jeux de plateau
chapter-matches = Jeux d'allumettes
chapter-trick = Tours de magie
chapter-dexterity = Jeux d'adresse

## The fact strip.

fact-players = { $min ->
    [one] en solo
   *[other] { $min } personnes
}
fact-players-between = { $min }–{ $max } personnes
fact-players-from = dès { $min } personnes
fact-players-pairs = dès { $min }, par deux
fact-players-teams = dès { $min }, en équipes
fact-minutes = { $count } min
fact-minutes-for = { $minutes } à { $players }
fact-board = plateau
fact-mat = tapis de jeu
fact-age = dès { $count } ans

## Templates use these as `words.<name>`.

word-tagline = Règles, exemples, probabilités
word-tagline-compact = Règles et exemples
word-owner = Ce livret appartient à
word-cover-key = Un signe par jeu. Les points indiquent combien de dés il faut ; le six vaut aussi pour davantage.
word-contents = Sommaire
word-general = Avant de jouer
word-terms = Lexique
word-signs = Signes
word-equipment = Matériel
word-setup = Au départ
word-example = Exemple
word-odds = Probabilités
word-choose = Quel jeu ?
word-index = Index
word-notes = Notes
word-credits = Crédits
word-game = Jeu
word-page = Page
word-players = Personnes
word-dice = Dés
word-minutes = Minutes
word-age = Âge
word-skill = Hasard ou talent
word-skill-1 = pur hasard
word-skill-2 = hasard et talent
word-skill-3 = pur talent
word-picked = gardé ou choisi
word-held = du lancer précédent
word-secret = lancé en secret
word-choice = une décision
word-counters = jetons, ou le pot
word-total = total
word-wins = gagne
word-loses = perd ou est éliminé
word-mean = moyenne
word-about = estimation
word-search = Rechercher
word-nothing-found = Aucun jeu ne convient.
word-parameters = Règles maison

## The page of general rules.

general-order =
    Asseyez-vous en cercle et lancez chacun un dé : le plus fort commence. On joue vers la gauche. À la partie suivante, quelqu'un d'autre commence.
    .title = Début
general-dice =
    Un dé qui tombe de la table ou reste de travers est relancé. Les dés que tu gardes restent visibles de tous.
    .title = Les dés
general-ties =
    Sauf règle contraire, les ex æquo se partagent la victoire. Personne ne paie plus de jetons qu'il n'en a. Convenez de la variante avant de jouer.
    .title = En cas de doute
term-throw = Un seul jet, quel que soit le nombre de dés.
    .title = Lancer
term-turn = Tout ce que tu fais avant de passer la main.
    .title = Tour
term-round = Un tour pour chaque personne.
    .title = Manche
term-double = Deux dés de même valeur.
    .title = Double
term-counter = Une pastille, un haricot ou un bouton. Les jetons au milieu forment le pot.
    .title = Jeton

## The odds box. A figure that is an estimate comes with "≈".

box-spread-range = Les scores vont de { $low } à { $high } ; la moyenne est de { $mean }.
box-spread = Le score moyen est de { $mean }. Un sur dix seulement dépasse { $high }.
box-spread-best = En visant le meilleur score, on marque { $good } points en moyenne (barres) ; au hasard, { $random } (ligne).
box-spread-sensible = Un jeu réfléchi rapporte { $good } points en moyenne (barres) ; au hasard, { $random } (ligne).
box-purse = Les jetons qui restent à celui qui commence, à { $players } personnes : le plus souvent de { $low } à { $high }.
box-rows = Ce que chaque ligne rapporte en moyenne : de { $least } à { $most } points.
box-bank = Sur 100 jetons échangés entre la banque et les joueurs, { $bank } vont à la banque et { $others } aux joueurs.
box-wins = Victoires sur 100 parties à { $players }, selon la place : de { $least } à { $most }. La place { $seat } est favorisée : commencez à tour de rôle !
box-team-wins = Victoires sur 100 parties à { $players }, par équipe. L'équipe { $seat } mène par { $most } contre { $least }.
box-losses = Défaites sur 100 parties à { $players }, selon la place : de { $least } à { $most }. La place { $seat } est la pire : commencez à tour de rôle !
box-fair = Peu importe qui commence.
box-thinking = Sur 100 parties à { $players }, celui qui commence en gagne { $good } en réfléchissant (!) et { $random } en jouant au hasard (?).
box-throws-spread = Lancers dans une partie { $players ->
    [one] en solo
   *[other] à { $players }
} : { $mean } en moyenne, et plus de { $high } une fois sur dix au plus.
box-turns-spread = Tours dans une partie { $players ->
    [one] en solo
   *[other] à { $players }
} : { $mean } en moyenne, et plus de { $high } une fois sur dix au plus.
box-throws = Une partie { $players ->
    [one] en solo
   *[other] à { $players }
} dure en moyenne { $mean } lancers.
box-turns = Une partie { $players ->
    [one] en solo
   *[other] à { $players }
} dure en moyenne { $mean } tours.
box-trick = Le tour réussit 100 fois sur 100, quels que soient les dés.
box-solved = Si les deux jouent sans faute, { $seat ->
    [1] celui qui commence
   *[other] le second
} gagne toujours.
box-openings = Les façons d'ouvrir une partie : { $ways } pour les { $turns } premiers tours.
box-lead = À { $players }, celui qui mène à la mi-temps gagne { $leader } parties sur 100, les autres { $others }.
box-draws = Personne ne gagne dans { $draws } parties sur 100.
box-exact = Tous les chiffres sont exacts.
box-estimated = Estimations (≈) sur au moins { $runs } parties.
box-assumed = Le taux de réussite d'un essai est supposé.

## For the terminal.

fold-bundles = { $bundles ->
    [one] Plie toutes les feuilles ensemble et agrafe-les.
   *[other] Plie { $bundles } cahiers de { $sheets } feuilles et relie-les dans cet ordre.
}
fold-flip = Imprime en recto verso à 100 %, en retournant sur le bord court.
built-folder = { $path } ({ $files ->
    [one] { $files } fichier
   *[other] { $files } fichiers
})
