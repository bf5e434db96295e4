## What `sim`, `odds` and `perft` say.

odds-table = { $players ->
    [one] { $players } personne: { $policy }.
   *[other] { $players } personnes: { $policy }.
}
odds-policy-random = jeu au hasard
odds-policy-sensible = jeu raisonnable
odds-policy-best-score = jeu pour le meilleur score
odds-policy-best-win = meilleur jeu pour gagner
odds-policy-search = jeu par recherche arborescente (parties simulées par décision: { $playouts })
odds-exact = Calcul exact, sur { $states } états.
odds-estimated = Estimation par le jeu (parties: { $runs }, graine: { $seed }).
odds-percent = { $number } %

## The heads of rows and columns.

odds-seat = Place { $number }
odds-team = Équipe { $number }
odds-points = Points
odds-counters = Jetons
odds-throws = Lancers
odds-turns = Tours
odds-ways = Possibilités
odds-wins = Gagne
odds-loses = Perd
odds-draws = Partie nulle
odds-mean = Moyenne
odds-stderr = Erreur type
odds-fraction = En fraction
odds-min = Au moins
odds-max = Au plus

## Best play.

odds-best = Meilleur choix pour "{ $choice }"
odds-best-across = Meilleur choix pour "{ $choice }", une colonne par "{ $variable }"
odds-no-table = Le meilleur choix pour "{ $choice }" ne tient pas dans un petit tableau ({ $situations } situations).
odds-no-decisions = Il n'y a rien à décider dans ce jeu.
odds-yes = oui
odds-no = non

## The words for the usual choices and variables in a table of best play. A game adds its own.

name-row = Ligne
name-keep = Garder
name-again = Continuer
name-number = Nombre
name-die = Dé
name-bet = Mise
name-take = Prendre
name-guess = Pronostic
name-player = Joueur
name-place = Poser en
name-from = Départ
name-to = Arrivée
name-capture = Prise
name-seat = Place
name-unstruck = Cases ouvertes
name-purse = Jetons
name-scores = Points
name-p = Au tour de
name-bank = Banque
name-dice = Dés
name-kept = Dés gardés
name-throws = Lancers
name-total = Total
name-free = Encore libre

## Notes under the figures.

odds-assumed = Le taux de réussite des gestes d'adresse est supposé; ces chiffres en dépendent.
odds-error-of-shares = Avec ce nombre de parties, l'erreur type de chaque proportion peut atteindre { $points } points de pourcentage.
odds-given-up = { $share } des parties ont été abandonnées après { $length } lancers et décisions. Les moyennes ne les comptent pas.
odds-named-losers = "Perd" ne compte que les parties où les règles désignent un perdant, et non celles où elles désignent un gagnant.
odds-endless = { $share } des parties ne finissent jamais.
odds-cut = Une suite sans fin a été coupée. Les chiffres omettent le reste, dont la probabilité est de { $chance }.
odds-no-shares = Les chances de gain sont hors de portée à cette table; `spielheft sim` les estime.
