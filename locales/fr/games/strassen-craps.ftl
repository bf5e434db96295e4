title = Craps de rue
reminder =
    7 ou 11 : gagné ; 2, 3 ou 12 : perdu. Sinon, refais
    ta somme avant un 7. Le plus riche gagne.
goal = Ce jeu vient du sud des États-Unis. Parie contre toute la table et termine avec le plus de jetons.
setup = Chacun reçoit { $coins } jetons.
turn =
    Mise un jeton contre chaque adversaire, qui en mise un aussi. Si tu manques de jetons, mise contre autant
    d'adversaires que possible, à partir de ta gauche. Lance les deux dés :
    - 7 ou 11 : tu gagnes aussitôt.
    - 2, 3 ou 12 : tu perds.
    - Toute autre somme devient ton "point". Relance alors jusqu'à refaire ton point (tu gagnes) ou un 7 (tu perds).

    Si tu gagnes, ramasse toutes les mises, puis mise de nouveau ou passe les dés. Si tu perds, chaque adversaire
    reprend son jeton avec le tien, et tu passes les dés. Celui qui n'a plus de jetons est éliminé.
end =
    Après { $rounds } manches, ou dès qu'il ne reste qu'un joueur, celui qui a le plus de jetons gagne. En cas
    d'égalité, la victoire est partagée.
example-1 = Avec un 11, Anna gagne un jeton de chacun et passe les dés. Le point de Beat est le 5, mais le 7 sort avant : il paie les deux autres.
say-point = Le point est { $n }.
choice-shoot = { $value ->
    [true] { $player } mise de nouveau.
   *[false] { $player } passe les dés.
}
name-shoot = Miser de nouveau
tip = À la longue, tu perds moins en passant les dés après un pari gagné.
    .more = Le lanceur est un peu désavantagé : il ne gagne que { $shooter } paris sur 100.
    .unit = Sur 100 paris du lanceur
row-held = Jetons après la manche
play-note = { "" }
