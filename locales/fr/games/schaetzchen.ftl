title = Le jeu des poings
reminder =
    Cache des allumettes, puis devine la somme.
    Qui trouve en écarte une. Le dernier perd.
goal = Devine juste pour te débarrasser de tes allumettes.
setup = Chacun reçoit { $matches } allumettes.
turn =
    Sous la table, cache dans ton poing autant de tes allumettes que tu veux, ou aucune, puis pose le poing sur la table.
    À tour de rôle, chacun devine combien d'allumettes contiennent tous les poings réunis. Un nombre ne peut être annoncé
    deux fois ; le bluff est permis.

    Ouvrez les poings. Qui a trouvé la somme écarte une de ses allumettes et parle en premier à la manche suivante.
    Si personne n'a trouvé, c'est au joueur suivant de commencer.
end = Qui n'a plus d'allumette est sauvé, et le suivant commence. Le dernier en jeu a perdu.
example-1 = Les poings contiennent 3 allumettes. Beat a vu juste : il en écarte une et commence la manche suivante.
choice-fist = { $player } en cache { $value }.
say-total = Les poings s'ouvrent. Somme : { $n }.
say-right = { $who } a vu juste et écarte une allumette.
play-out = { $player } s'en sort.
play-reveal = { "" }
