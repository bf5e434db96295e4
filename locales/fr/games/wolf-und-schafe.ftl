title = Le loup et les moutons
reminder =
    Un pas en diagonale ; seul le loup peut reculer.
    S'il passe, il gagne ; s'il est bloqué, il perd.
goal = Le loup veut passer ; les moutons veulent l'enfermer.
setup =
    On joue sur les cases foncées. Quatre pions d'une couleur, les moutons, occupent une rangée de fond. Un pion de
    l'autre couleur, le loup, choisit une case de la rangée opposée et commence.
turn =
    Déplace un pion en diagonale sur une case voisine libre. Un mouton ne fait qu'avancer ; le loup peut aussi
    reculer. Personne ne saute, ne prend ni ne passe son tour.
end =
    Les moutons gagnent si c'est au loup de jouer et qu'il ne peut plus bouger. Le loup gagne s'il atteint leur rangée de départ
    ou s'ils n'ont plus de coup. Échangez ensuite les rôles.
example-1 = Le loup d'Anna fuit vers le bord. Le mouton de Beat le suit et le coince.
item-man = { $count ->
    [1] { $count } pion pour le loup
   *[other] { $count } autres pour les moutons
}
tip = Si les moutons ne font aucune erreur, ils gagnent toujours.
    .more = Quand les deux camps jouent au hasard, le loup gagne neuf fois sur dix.
    .unit = Victoires sur 100 parties
    .group-1 = sans erreur
    .group-2 = au hasard
