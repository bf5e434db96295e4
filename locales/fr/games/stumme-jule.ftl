title = Jule la muette
reminder =
    Un lancer, biffe dans l'ordre.
    Qui parle repart de zéro.
    Le premier à finir gagne.
rule-silence = Tant que dure la partie, personne ne dit un mot. Qui parle quand même perd tout son acquis et repart du 1 sur une nouvelle ligne.
    .title = Silence
example-1 = Beat biffe le 1 et le 2 et prend la tête. Pas question de crier sa joie : il devrait tout recommencer.
