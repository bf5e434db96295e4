title = Sultan
reminder =
    Un 6 te fait sultan : choisis l'atout. Ni 6 ni atout ?
    Paie { $stake } au sultan. Le plus riche gagne.
goal = Deviens sultan et amasse le plus de jetons.
setup =
    Chacun reçoit { $coins } jetons. Lancez à tour de rôle jusqu'à ce qu'un 6 sorte. Celui qui l'obtient devient sultan
    et choisit l'atout : un chiffre de 1 à 5. Le voisin de gauche de ce premier sultan commence toutes les manches.
turn =
    Le sultan ne lance pas ; les autres lancent le dé une fois par manche. Si tu fais l'atout, rien ne se passe. Avec un
    6, tu prends la place du sultan et tu choisis l'atout. Avec tout autre chiffre, paie { $stake ->
        [one] { $stake } jeton
       *[other] { $stake } jetons
    } au sultan. { $stake ->
        [one] Si tu ne peux pas, tu es éliminé.
       *[other] Si tu ne peux pas, donne-lui ce qui te reste : tu es éliminé.
    } Pour compter les manches, le sultan note l'atout après chacune.
end =
    Après { $rounds } manches, celui qui a le plus de jetons gagne. En cas d'égalité, la victoire est partagée. Si le
    sultan se retrouve seul avant la fin, il gagne.
choice-trump = { $player } monte sur le trône et choisit le { $value } comme atout.
example-1 = Anna devient sultane et choisit le 3. Beat doit payer, Chiara fait l'atout. Puis Beat détrône Anna avec un 6, et c'est lui que Chiara paie.
name-trump = Atout
row-trumps = Atout du sultan
play-note = { "" }
tip = Le premier 6 vaut de l'or : à quatre, il fait gagner { $first } parties sur 100.
    .more = Chacun des autres joueurs n'en gagne que { $other } en moyenne.
    .unit = Victoires sur 100 parties à quatre
