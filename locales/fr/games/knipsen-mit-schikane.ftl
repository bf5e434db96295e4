title = La pichenette piégée
reminder =
    Fais sauter le dé. Si tu le prends en main,
    tu perds 10 points. Le plus haut total gagne.
rule-trap = Si, par mégarde, tu prends le dé en main pour le lancer, repose-le, fais-le sauter et note sa valeur moins 10 points.
    .title = Le piège
example-1 = Tous deux font attention et font sauter le dé. Beat mène par 9 à 8 ; une seule étourderie lui coûterait plus qu'il n'a marqué.
tip = Ne ramasse pas le dé : une étourderie coûte le plus souvent la partie.
    .more = À deux, tu ne gagnes alors que { $slipped } parties sur 100 si l'autre fait attention.
