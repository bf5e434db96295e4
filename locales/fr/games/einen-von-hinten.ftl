title = Gare à tes arrières
reminder =
    Compare au lancer d'avant : un trait au plus bas.
    À { $limit }, tu es éliminé. Le dernier en jeu gagne.
goal = Fais mieux que le joueur précédent pour éviter les traits, et sois le dernier en jeu.
turn =
    Lance les deux dés et annonce la somme. Le tout premier lancer sert seulement de repère. Si ta somme dépasse celle
    du joueur précédent, il reçoit un trait. Si elle est plus basse, c'est toi qui en reçois un.

    Si les sommes sont égales, personne ne reçoit de trait, mais le joueur suivant affronte tous ceux qui viennent de
    faire cette somme. S'il fait plus, chacun d'eux reçoit un trait. S'il fait moins, il en reçoit un par joueur
    affronté. Personne n'affronte son propre lancer.
end = Celui qui a { $limit } traits est éliminé ; son dernier lancer reste à battre. Le dernier joueur en jeu gagne.
example-1 = Beat et Chiara font moins et reçoivent chacun un trait. Dario égalise avec un 5. Le 7 d'Anna les bat tous deux : un trait pour Chiara, un pour Dario.
param-limit = Traits avant l'élimination
