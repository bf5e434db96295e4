title = Bouche cousue
reminder =
    Un lancer ; biffe dans l'ordre.
    Si tu parles, recommence.
    Le premier à finir gagne.
rule-silence =
    Tant que dure la partie, personne ne dit un mot. Si tu parles, tes chiffres biffés ne comptent plus : repars du 1,
    sur une nouvelle ligne.
    .title = Silence
example-1 = Beat biffe le 1 et le 2 et prend la tête. Pas question de crier sa joie : il devrait tout recommencer.
tip = Un seul mot à mi-chemin te coûte presque toujours la victoire.
    .more = À deux, si l'autre a déjà biffé son premier 6, tu ne gagnes plus que { $halfway } parties sur 100.
