title = Gare à tes arrières
reminder =
    Plus que le lancer d'avant : un trait pour l'autre.
    Moins : un trait pour toi. À { $limit }, tu sors.
goal = Bats le lancer précédent et reste en jeu le plus longtemps.
turn =
    Lance deux dés et annonce la somme. Si elle dépasse la précédente, celui qui a lancé avant toi reçoit un trait.
    Si elle est plus basse, c'est toi qui le reçois.

    À somme égale, rien ne se passe encore, mais le suivant affronte tous ceux qui l'ont faite d'affilée : s'il fait plus,
    chacun d'eux reçoit un trait ; s'il fait moins, il en reçoit un pour chacun d'eux. Nul n'affronte son propre lancer.
end = Qui a { $limit } traits est éliminé ; son dernier lancer compte encore. Le dernier en jeu gagne.
example-1 = Beat et Chiara font moins et reçoivent chacun un trait. Dario égalise avec un 5. Le 7 d'Anna les bat tous deux : un trait pour Chiara, un pour Dario.
