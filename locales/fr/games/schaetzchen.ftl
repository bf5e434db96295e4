title = Le jeu des poings
reminder =
    Devine la somme des poings pour écarter une
    allumette. Le dernier à en avoir perd.
goal = Devine juste pour te débarrasser de tes allumettes.
setup = Chacun reçoit { $matches } allumettes.
turn =
    À l'abri des regards, chacun cache dans son poing autant de ses allumettes qu'il veut, ou aucune, puis tend le
    poing. À tour de rôle, chacun devine combien d'allumettes contiennent tous les poings réunis. Deux joueurs ne
    peuvent pas annoncer le même nombre ; le bluff est permis.

    Ouvrez les poings. Celui qui a trouvé la somme écarte une de ses allumettes et parle en premier à la manche
    suivante. Si personne n'a trouvé, c'est au joueur suivant de commencer.
end =
    Celui qui n'a plus d'allumettes est sauvé et quitte la partie ; son voisin de gauche parle alors en premier. Le
    dernier joueur en jeu a perdu.
example-1 = Les poings contiennent 3 allumettes. Beat a vu juste : il en écarte une et commence la manche suivante.
choice-fist = { $player } en cache { $value }.
say-total = Les poings s'ouvrent. Somme : { $n }.
say-right = { $who } a vu juste et écarte une allumette.
play-out = { $player } s'en sort.
play-reveal = { "" }
tip = À trois, en première manche, annonce { $matches } de plus que ce que tu caches.
    .more = Si les deux autres choisissent au hasard, c'est leur somme la plus fréquente.
    .unit = Somme de deux poings, sur 100 manches
