title = La pipopipette
reminder =
    Trace un trait. S'il ferme un carré, celui-ci est à toi
    et tu rejoues. Celui qui a le plus de carrés gagne.
goal = Ferme le plus de carrés.
setup =
    Il faut une grille de points formant { $size } carrés sur { $size }. Chacun choisit un signe. Tirez au sort qui
    commence.
turn =
    À tour de rôle, reliez deux points voisins par un trait horizontal ou vertical. Les traits ne sont à personne. On ne
    passe jamais.
rule-box =
    Si tu traces le quatrième côté d'un carré, mets-y ton signe. Tu dois alors tracer un autre trait. Si un trait ferme
    deux carrés, tu gagnes les deux, mais ne rejoues qu'une fois. Personne n'est obligé de fermer un carré.
    .title = Carrés
end = Quand tous les traits sont tracés, celui qui a le plus de carrés gagne. Les ex æquo se partagent la victoire.
example-1 = Anna trace le troisième côté, Beat le quatrième. Il doit rejouer.
choice-stroke = { $player } trace le trait { $value }.
tip = S'il ne reste que de longues chaînes, laisse les deux derniers carrés de celle que tu prends.
    .more = Trace le trait tout au bout. Celui qui les prend doit t'ouvrir la chaîne suivante.
param-size = Carrés par côté
