## The pages of a saved evening: their heading, and the overview.

web-run-tabs = Pages de cette soirée
web-run-tab-overview = Vue d’ensemble
web-run-tab-print = Imprimer
web-run-tab-results = Résultats
web-run-tab-people = Départs et arrivées
web-run-tab-standings = Classement
web-run-tab-certificates = Diplômes
web-run-people = { $count ->
    [one] { $count } personne
   *[other] { $count } personnes
}
web-run-gone = { $count ->
    [one] { $count } est partie
   *[other] { $count } sont parties
}
web-run-plays = { $count ->
    [one] { $count } partie
   *[other] { $count } parties
}
web-run-minutes = { $count ->
    [one] { $count } minute
   *[other] { $count } minutes
}
web-run-all-open = Pas encore de résultat.
web-run-no-result = Ce jeu n’a pas de vainqueur : il n’y a rien à saisir.
web-run-table-open = La table { $table } n’est pas encore complète.
web-run-table-complete = La table { $table } a son résultat.
web-run-enter = Saisir les résultats
web-run-see-tables = Voir les tables
web-run-print-round = Imprimer la manche { $round }
web-run-print-all = Imprimer toute la soirée
web-run-to-certificates = Imprimer les diplômes
web-run-to-projector = Classement à projeter

## Paper.

web-run-what-to-print = Que faut-il imprimer ?
web-run-whole-evening = Toute la soirée
web-run-other-look = Autres langues, autre papier
web-run-as-saved = Comme enregistré
web-run-as-first-print = Ce que vous ne choisissez pas ci-dessous reste tel que la soirée a été enregistrée.
web-run-too-early = Il manque encore des résultats : les rangs ne sont pas définitifs.
web-run-last-rank = Diplômes jusqu’au rang
web-run-last-rank-help = Les ex æquo en reçoivent chacun un.

## Entering results. Some ids end in what the round is ranked by.

web-run-ask-lowest = Saisissez les totaux. Le plus bas gagne.
web-run-ask-wins = Saisissez le nombre de parties gagnées.
web-run-ask-losses = Saisissez le nombre de parties perdues.
web-run-ask-places = Saisissez les rangs, 1 pour le premier.
web-run-ask-highest = Saisissez les totaux. Le plus haut gagne.
web-run-ask-one-losses = Cochez qui a perdu.
web-run-ask-one-wins = Cochez qui a gagné ; en cas d’égalité, tous les ex æquo.
web-run-column-wins = Gagné
web-run-column-losses = Perdu
web-run-enter-saves = La touche Entrée passe à la case vide suivante, puis enregistre la table.
web-run-save = Enregistrer
web-run-take-back = Effacer
web-run-unsaved = Pas encore enregistré
web-run-no-number = Non enregistré. Écrivez un nombre comme 31, -3, 7,5 ou 1250.
web-run-saved = La table { $table } est enregistrée.
web-run-places = Fixer les rangs à la main
web-run-places-help = Les rangs priment sur les totaux. Pour départager, ceux des ex æquo suffisent.
web-run-to-round = Passer à la manche { $round }
web-run-to-standings = Voir le classement
web-run-stale = Rien n’a été enregistré : cette manche a changé entre-temps.
web-run-stale-help = Voici les tables actuelles, avec votre saisie à côté de chaque nom. Comparez avec la fiche, puis enregistrez de nouveau.

## Leaving and joining.

web-run-from-round = À partir de quelle manche ?
web-run-from-round-help = Choisissez la première qui n’a pas été jouée. Une manche qui a un résultat ne change plus.
web-run-leave = Qui part ?
web-run-back = Qui revient ?
web-run-join = Qui arrive ?
web-run-by-standings = Placer cette manche selon le classement
web-run-table-size = Autre taille de table
web-run-table-size-help = Par exemple 4 ou 4-5
web-run-trial = Ce qui changerait
web-run-trial-empty = Indiquez qui part ou qui arrive. Vous verrez qui change de table avant d’enregistrer.
web-run-trial-refused = Rien pour l’instant. Le message en rouge en donne la raison.
web-run-reseat = Enregistrer le nouveau plan
web-run-reseated = Le nouveau plan de table est enregistré
web-run-from = Avant
web-run-to = Après
web-run-download-round = Manche { $round } en PDF
web-run-all-played = La dernière manche a déjà un résultat : plus personne ne peut changer de table.

## The standings.

web-run-no-standings = Le classement apparaît dès qu’une table a son résultat.
web-run-final = Classement final
web-run-full-screen = Plein écran
web-run-turn-pages = Faire défiler

## A file that cannot be read, and other problems.

web-run-unreadable = Impossible d’ouvrir cette soirée
web-run-unreadable-help = Rien n’a été modifié dans { $file }.
web-run-try-again = Réessayer
web-run-all-evenings = Toutes les soirées
web-problem-bad-evening = Le fichier de la soirée est incohérent.
web-problem-bad-result = Non enregistré. Cherchez une faute de frappe dans cette saisie.
web-problem-odd-total = Enregistré, mais vérifiez le total.
web-problem-odd-place = Enregistré, mais vérifiez les rangs.
web-problem-open-results = Il manque encore des résultats.
web-problem-played-round = Cette manche est déjà jouée.
web-problem-unknown-round = La soirée n’a pas cette manche.
web-problem-bad-attendance = Cela ne correspond pas aux présences.
