### The pages of `worksheet`, which a child of nine should be able to follow.
###
### `$kind` says what is counted: the `face` of one die, the `sum` of several, or the score of a
### `turn` or a `game`. `$trials` is how many of them each pupil makes. `$across` is how many cells
### stand side by side in one column.

## The head and the foot.

worksheet-title = { $kind ->
    [face] Quel nombre gagne?
   *[sum] Quelle somme gagne?
}
worksheet-dice = { $count ->
    [1] un dé
    [2] deux dés
    [3] trois dés
    [4] quatre dés
   *[other] { $count } dés
}
worksheet-dice-faces = { $dice } à { $faces } faces
worksheet-needs-dice = Il te faut { $dice }, un crayon et un crayon de couleur.
worksheet-needs = Il te faut { $items }.
worksheet-pencil = un crayon
worksheet-crayon = un crayon de couleur
worksheet-coin = une pièce de monnaie
worksheet-name = Nom
worksheet-date = Date
worksheet-foot = Fiche de travail · Le hasard · { $topic }

## How to play a game alone.

worksheet-rules = Comment jouer
worksheet-play-game = Joue en solo. Les points d'une partie sont ton résultat.
worksheet-play-turn = Joue en solo, chaque fois le premier tour seulement. Ses points sont ton résultat.
worksheet-partner = Demande à quelqu'un de cacher ce que tu ne dois pas voir.
worksheet-no-others = Tiens tous les rôles.
worksheet-no-tally = Compte les points de tête, sans les marquer sur la fiche.
worksheet-variant = Mais dans cette variante: { $note }
worksheet-by-coin = Quand tu as le choix, tire à pile ou face.
worksheet-by-lot = Quand tu as le choix, numérote les possibilités et lance un dé jusqu'à ce qu'un de ces numéros sorte.
worksheet-best = Décide toujours de la même façon. { $choice }?
worksheet-best-row = { $variable } { $values }: { $option }.
worksheet-other-chances = Si tu choisis autrement, tes chances peuvent changer.

## A pupil's steps.

worksheet-guess = { $kind ->
        [face] Quel nombre sortira le plus souvent?
        [sum] Quelle somme sortira le plus souvent?
       *[other] Quel résultat sortira le plus souvent?
    } Colorie son cercle.
    .title = Devine
worksheet-throw = { $kind ->
        [game] Fais un trait par résultat. Coche ici chaque partie, { $trials } en tout:
        [turn] Fais un trait par résultat. Coche ici chaque tour, { $trials } en tout:
        [sum] Additionne les dés et fais un trait sous leur somme. Coche chaque lancer, { $trials } en tout:
       *[other] Fais un trait par lancer. Coche ici chaque lancer, { $trials } en tout:
    }
    .title = Lance
worksheet-colour =
    Compte les traits. Écris les nombres dans les cadres.

    Puis colorie autant de cases. { $across ->
        [1] Commence en bas.
       *[other] Commence en bas, rangée par rangée.
    }
    .title = Colorie
worksheet-overflow = Colonne pleine? Écris le reste en haut: « +2 ».
worksheet-fold = Plie d'abord ici vers l'arrière
worksheet-unfold = Fini? Déplie la feuille.
worksheet-turn-later = Ne regarde la page suivante qu'après avoir colorié tes colonnes.
worksheet-compare-towers = { $kind ->
        [face] Le dé peut tomber de { $ways } façons.
       *[sum] Deux dés peuvent tomber de { $ways } façons.
    } Les voici toutes.

    Où ta colonne est-elle plus haute que la tour? Et plus basse?
    .title = Compare
worksheet-compare-ways = { $kind ->
        [face] Le dé peut tomber de { $ways } façons.
       *[sum] Deux dés peuvent tomber de { $ways } façons.
    } Les voici toutes.

    Où as-tu compté plus que prévu? Et moins?
    .title = Compare
worksheet-compare-bars =
    Les barres montrent ce qui est prévu en moyenne.

    Où as-tu compté plus? Et moins?
    .title = Compare
worksheet-expected = Prévu sur { $trials }
worksheet-chance = { $kind ->
    [game] Chance par partie
    [turn] Chance par tour
   *[other] Chance par lancer
}
worksheet-chance-percent = Chances en pour cent
worksheet-explain = { $kind ->
        [sum] Pourquoi le { $often } sort-il en général plus souvent que le { $seldom }?
       *[other] Pourquoi le résultat { $often } sort-il en général plus souvent que { $seldom }?
    }
    .title = Explique
worksheet-explain-equal = Les chances sont égales. Pourquoi tes colonnes le sont-elles rarement?
    .title = Explique

## The page for the whole class.

worksheet-class = { $kind ->
        [game] Vos parties: { $pupils } × { $trials } = { $total }
        [turn] Vos tours: { $pupils } × { $trials } = { $total }
       *[other] Vos lancers: { $pupils } × { $trials } = { $total }
    }
    .title = Toute la classe
worksheet-collect = Chaque enfant ou chaque groupe écrit ses nombres sur une ligne. Une ligne reste vide? Quelqu'un rejoue pour la remplir. Puis additionnez chaque colonne.
    .title = Rassemblez
worksheet-together = Ensemble
worksheet-class-expected = Prévu
worksheet-class-compare =
    Coloriez chaque colonne jusqu'à votre total.

    Le trait épais montre ce qui est prévu.
    .title = Comparez
worksheet-class-explain = Quel dessin ressemble le plus à ce qui est prévu: le tien ou celui de la classe? Pourquoi?
    .title = Expliquez
