title = Dames
reminder =
    Avance en diagonale ; la prise est obligatoire.
    Qui ne peut plus jouer perd.
goal = Prends ou bloque toutes les pièces adverses.
setup =
    Un coin clair se trouve à ta droite. Place tes 12 pions sur les cases foncées de tes trois premières rangées. Les pions
    clairs commencent.
turn =
    Avance un pion en diagonale sur une case voisine libre. Si tu peux prendre, tu dois le faire ; entre plusieurs
    prises, tu choisis librement.
rule-capture =
    Un pion saute en diagonale, vers l'avant, par-dessus une pièce adverse voisine, pion ou dame, et se pose sur la case libre derrière
    elle. Il continue tant qu'il le peut, sans sauter deux fois la même pièce. Tu retires les pièces prises à la fin
    seulement.
    .title = Prise
rule-king =
    Sur la dernière rangée, le pion s'arrête et devient dame : coiffe-le d'un second pion. La dame parcourt les
    diagonales à volonté, en arrière aussi. Elle prend à distance une pièce isolée, se pose sur une case libre de son
    choix au-delà, et poursuit de là ses prises.
    .title = Dame
end =
    Tu perds si tu ne peux plus jouer. La partie est nulle quand une position se présente pour la troisième fois, ou
    après 50 tours chacun sans prise.
example-1 = Anna sacrifie un pion, que Beat doit prendre. Elle en prend alors trois et va à dame.
example-2 = La dame d'Anna prend à distance, tourne et prend encore.
say-captures = { $n ->
    [one] { $player } prend une pièce.
   *[other] { $player } prend { $n } pièces.
}
say-crowns = { $player } va à dame.
