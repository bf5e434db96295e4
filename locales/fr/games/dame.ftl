title = Dames
reminder =
    Avance en diagonale ; la prise est obligatoire.
    Celui qui ne peut plus jouer perd.
goal = Prends ou bloque toutes les pièces adverses.
setup =
    Tournez le damier pour que chacun ait un coin clair à sa droite. Place tes 12 pions sur les cases foncées de tes
    trois premières rangées. Les pions clairs commencent.
turn =
    Avance un pion en diagonale sur une case voisine libre. Si tu peux prendre une pièce, tu dois le faire. Si tu as
    plusieurs prises possibles, choisis celle que tu veux.
rule-capture =
    Un pion saute en diagonale, vers l'avant seulement, par-dessus une pièce adverse voisine, pion ou dame, et se pose
    sur la case libre derrière elle. Il continue tant qu'il le peut, sans sauter deux fois la même pièce. Ne retire les
    pièces prises qu'à la fin de ton tour.
    .title = Prise
rule-king =
    Un pion qui atteint la dernière rangée s'y arrête et devient une dame : coiffe-le d'un second pion. La dame se
    déplace en diagonale d'autant de cases libres qu'elle veut, en avant ou en arrière. Elle prend à distance une pièce
    isolée, se pose derrière elle sur la case libre de son choix, et continue à prendre si elle le peut.
    .title = Dame
end =
    Tu perds si tu n'as plus de pièce ou si tu ne peux plus jouer. La partie est nulle quand une position se présente
    pour la troisième fois, ou après 50 tours chacun sans prise.
example-1 = Anna sacrifie un pion, que Beat doit prendre. Elle en prend alors trois et va à dame.
example-2 = La dame d'Anna prend à distance, tourne et prend encore.
say-captures = { $n ->
    [one] { $player } prend une pièce.
   *[other] { $player } prend { $n } pièces.
}
say-crowns = { $player } va à dame.
tip = Un sacrifice peut payer, car l'adversaire est obligé de prendre.
    .more = Tu amènes ainsi son pion là où commence ta série de prises.
