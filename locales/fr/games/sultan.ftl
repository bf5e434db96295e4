title = Sultan
reminder =
    Un 6 te fait sultan, et tu choisis l'atout.
    Ni atout ni 6 ? Paie { $stake } au sultan.
goal = Deviens sultan et amasse le plus de jetons.
setup =
    Chacun reçoit { $coins } jetons. Lancez à tour de rôle jusqu'à ce qu'un 6 sorte. Son auteur devient sultan et
    choisit un atout de 1 à 5. Chaque manche commence à la gauche de ce premier sultan.
turn =
    Le sultan ne lance pas ; les autres lancent une fois par manche. Si tu fais l'atout, rien ne se passe. Avec un 6,
    tu deviens sultan à ton tour et tu choisis l'atout. Pour tout autre chiffre, paie { $stake ->
        [one] { $stake } jeton
       *[other] { $stake } jetons
    } au sultan. Si tu ne peux pas, donne-lui ce qui te reste : tu es éliminé.
end = Après { $rounds } manches, celui qui a le plus de jetons gagne ; en cas d'égalité, la victoire est partagée. Si le sultan se retrouve seul avant la fin, il gagne.
choice-trump = { $player } monte sur le trône et choisit le { $value } comme atout.
example-1 = Anna devient sultane et choisit le 3. Beat doit payer, Chiara fait l'atout. Puis Beat détrône Anna avec un 6, et c'est lui que Chiara paie.
name-trump = Atout
