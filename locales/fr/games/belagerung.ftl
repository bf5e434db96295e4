title = Siège
reminder =
    L'assiégeant avance ou va de côté, vers le fort.
    Le défenseur suit toute ligne et doit prendre.
goal = Les assiégeants veulent remplir le fort. Les défenseurs veulent les prendre avant.
setup =
    Les 2 défenseurs choisissent leurs points dans les murs du fort. Les 24 assiégeants occupent tous les points
    extérieurs et commencent.
turn =
    Déplace un pion vers un point voisin libre. Un assiégeant va en avant, vers le bord où se trouve le fort, ou de côté,
    jamais en diagonale ni en arrière. Un défenseur suit n'importe quelle ligne, même hors du fort.
rule-capture =
    Seuls les défenseurs prennent : ils sautent un assiégeant voisin, le long d'une ligne, et se posent sur le point
    libre derrière lui. La prise est obligatoire et se poursuit tant que possible. Entre plusieurs prises, tu choisis
    librement.
    .title = Prise
end =
    Les assiégeants gagnent en tenant les 9 points du fort, les défenseurs dès qu'il reste trop peu d'assiégeants pour cela. Qui
    ne peut pas jouer perd. La partie est nulle quand une position se présente pour la troisième fois, ou après 50
    tours chacun sans prise ni avance d'un assiégeant.
    Échangez ensuite les rôles.
example-1 = L'assiégeant d'Anna avance à découvert. Le défenseur de Beat le prend, puis en prend un autre.
say-captures = { $player } prend un assiégeant.
item-pawn = { $count ->
    [2] { $count } autres pour les défenseurs
   *[other] { $count } pions pour les assiégeants
}
