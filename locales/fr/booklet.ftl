## The cover and the last page.

booklet-title = Spielheft
booklet-subtitle = { $games ->
    [one] Un jeu
   *[other] { $games } jeux
} pour la table de la cuisine
booklet-credit = De ou d'après { $name } : { $games }.
booklet-sources = Autres sources consultées pour les règles : { $sources }.
booklet-method = Un ordinateur a démontré chaque conseil. Ses nombres sont exacts, ou tirés de tant de parties d'essai que leur dernier chiffre est très probablement juste à une unité près.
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
chapter-pad = Feuilles de marque

## The fact strip.

fact-players = { $min ->
    [one] en solo
   *[other] { $min } personnes
}
fact-players-between = { $min }–{ $max } personnes
fact-players-from = { $min ->
    [one] dès { $min } personne
   *[other] dès { $min } personnes
}
fact-players-pairs = dès { $min }, par deux
fact-players-teams = dès { $min }, en équipes
fact-minutes = { $count } min
fact-minutes-for = { $minutes } à { $players }
fact-board = plateau
fact-mat = tapis de jeu
fact-age = dès { $count } ans

## Templates use these as `words.<name>`.

word-tagline = Règles, exemples, conseils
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
word-tip = Conseil
word-choose = Quel jeu ?
word-index = Index
word-notes = Notes
word-credits = Crédits
word-sources = Sources
word-pad = Une feuille de marque : elle explique le décompte des points, pas tout le jeu.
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

word-mark-counts = compte, ou est gardé
word-mark-new = nouveau
word-mark-gone = parti, ou à venir
word-mark-moves = va là
word-mark-lost = perdu
word-mark-out = hors jeu
word-mark-secret = secret
word-mark-new-die = retourné ou posé à l'instant
word-mark-grey-die = dé gris
word-mark-said = annoncé
word-mark-written = noté
word-mark-struck = biffé
word-mark-order = ordre des coups
word-mark-skipped = coups omis
word-mark-loses = perd
word-mark-symbol = case ou camp
word-sign-counter = jeton
word-sign-pot = pot
word-sign-bank = banque
word-sign-cup = lancer
word-sign-eye = visible
word-sign-turn = le dé est retourné
word-sign-tick = oui, réussi
word-sign-sum = total
word-sign-shield = à l'abri
word-sign-round = manche
word-sign-sun = jour
word-sign-house = maison
word-sign-flag = partie
word-sign-pause = passer son tour
word-sign-strike = biffer
word-sign-tally = traits
word-sign-pencil = noter, points
word-sign-stop = s'arrêter
word-sign-match = allumette
word-sign-left = à gauche
word-sign-right = à droite, ou vers
word-sign-up = haut
word-sign-down = bas
word-sign-wolf = loup
word-sign-sheep = mouton
word-sign-sword = épée
word-sign-tower = tour

pictogram-pawn = personne
pictogram-crown = gagne
pictogram-sad = perd
pictogram-cross = non
pictogram-heart = cœur
pictogram-square = carré
pictogram-star = étoile
pictogram-clover = trèfle
pictogram-other = image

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

## The tips of games that have none of their own.

plain-tip-force = Si personne ne fait d'erreur, { $seat ->
    [1] le premier joueur
   *[other] le second joueur
} gagne toujours.
plain-tip-wins = Commencez à tour de rôle, car le joueur à la place { $seat } gagne le plus souvent.
    .unit = Victoires sur 100 parties à { $players }
plain-tip-losses = Commencez à tour de rôle, car le joueur à la place { $seat } perd le plus souvent.
    .unit = Défaites sur 100 parties à { $players }
plain-tip-best = Choisis d'après le tableau pour obtenir le meilleur score en moyenne.
    .unit = En haut : { $variable }. En bas : { $choice }

## For the terminal.

fold-bundles = { $bundles ->
    [one] Plie toutes les feuilles ensemble et agrafe-les.
   *[other] Plie { $bundles } cahiers de { $sheets } feuilles et relie-les dans cet ordre.
}
fold-cut = Après le pliage, coupe le long des tirets.
fold-flip = Imprime en recto verso à 100 %, en retournant sur le bord court.
built-folder = { $path } ({ $files ->
    [one] { $files } fichier
   *[other] { $files } fichiers
})

screen-found = { $found ->
    [one] { $found } jeu
   *[other] { $found } jeux
} sur { $games }
screen-word-list = Liste des jeux
screen-word-clear = Tout afficher
screen-word-language = Langue
screen-word-print = Imprimer
screen-word-font-licence = Licence des polices
