title = Le jeu de l'assaut
reminder =
    L'assiégeant gagne en remplissant le fort,
    le défenseur en prenant assez de pions.
goal =
    Un joueur mène les assiégeants et cherche à remplir le fort. L'autre mène les défenseurs et cherche à l'en empêcher
    en lui prenant des pions.
setup =
    Placez les 24 assiégeants sur les points situés hors du fort. Le joueur qui défend pose ses 2 pions dans le fort, où
    il veut. Les assiégeants commencent.
turn =
    Déplace un pion vers un point voisin libre. Un assiégeant va de côté ou tout droit vers le bord où se trouve le
    fort, jamais en diagonale ni en arrière. Un défenseur suit n'importe quelle ligne, même hors du fort.
rule-capture =
    Seuls les défenseurs prennent : ils sautent par-dessus un assiégeant voisin, le long d'une ligne, et se posent sur
    le point libre derrière lui. La prise est obligatoire et se poursuit tant qu'un saut est possible. Si tu as
    plusieurs prises possibles, choisis celle que tu veux.
    .title = Prise
end =
    Les assiégeants gagnent s'ils occupent les 9 points du fort. Les défenseurs gagnent dès qu'il reste trop peu
    d'assiégeants pour cela. Celui qui ne peut pas jouer perd. La partie est nulle quand une position se présente pour
    la troisième fois, ou après 50 tours chacun sans prise et sans qu'un assiégeant avance. Échangez ensuite les rôles.
example-1 = L'assiégeant d'Anna avance à découvert. Le défenseur de Beat le prend, puis un second dans la foulée.
say-captures = { $player } prend un assiégeant.
item-pawn = { $count ->
    [2] { $count } autres pour les défenseurs
   *[other] { $count } pions pour les assiégeants
}
tip = Sacrifie un assiégeant pour attirer un défenseur hors du fort.
    .more = Il est obligé de prendre, et tu occupes sa place.
