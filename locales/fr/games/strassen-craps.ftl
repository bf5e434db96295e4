title = Craps de rue
reminder =
    7 et 11 gagnent ; 2, 3 et 12 perdent.
    Toute autre somme doit ressortir avant le 7.
goal = Lance contre toute la table et gagne le plus de jetons.
setup = Chacun reçoit { $coins } jetons.
turn =
    Mise un jeton contre chaque joueur, à partir de ta gauche et tant que tu en as. Chacun le couvre d'un jeton.
    Lance deux dés. Une somme de 7 ou 11 gagne aussitôt ; 2, 3 ou 12 perd. Toute autre somme devient ton point :
    relance jusqu'à ce qu'il ressorte, et tu gagnes, ou qu'un 7 tombe, et tu perds.

    Si tu gagnes, ramasse toutes les mises, puis mise de nouveau ou passe les dés. Si tu perds, chaque adversaire prend son
    jeton et le tien, et le suivant lance. Qui n'a plus rien est éliminé.
end = Après { $rounds } manches, ou s'il ne reste qu'un joueur, qui a le plus de jetons gagne ; en cas d'égalité, la victoire est partagée.
example-1 = Avec un 11, Anna gagne un jeton de chacun et passe les dés. Le point de Beat est le 5, mais le 7 sort avant : il paie les deux autres.
say-point = Le point est { $n }.
choice-shoot = { $value ->
    [true] { $player } mise de nouveau.
   *[false] { $player } passe les dés.
}
name-shoot = Miser de nouveau
