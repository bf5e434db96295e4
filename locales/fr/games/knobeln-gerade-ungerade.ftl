title = Pair ou impair aux allumettes
reminder =
    De 0 à 3 allumettes dans le poing : pair ou impair ?
    Qui devine juste reçoit un trait.
goal = Devine juste plus souvent que ton adversaire.
turn =
    Sous la table, cache de 0 à 3 allumettes dans ton poing et pose-le sur la table. Ton adversaire devine si leur nombre est pair ou impair ;
    0 est pair. Ouvre le poing. S'il a vu juste, il reçoit un trait. Puis vous échangez les rôles.
end = Quand chacun a deviné { $guesses } fois, qui a le plus de traits gagne ; en cas d'égalité, la victoire est partagée.
example-1 = Le poing d'Anna est vide et Beat dit pair : un trait pour lui. Puis Anna dit pair, mais Beat tient 3 allumettes.
choice-fist = { $player } en cache { $value }.
choice-even = { $value ->
    [true] { $player } dit pair.
   *[false] { $player } dit impair.
}
