title = Pair ou impair aux allumettes
reminder =
    Cache de 0 à 3 allumettes : pair ou impair ?
    Celui qui devine juste le plus souvent gagne.
goal = Devine juste plus souvent que ton adversaire.
turn =
    À l'abri des regards, cache de 0 à 3 allumettes dans ton poing, puis tends le bras. Ton adversaire devine si le
    nombre d'allumettes est pair ou impair ; 0 compte comme pair. Ouvre le poing. S'il a vu juste, il marque un point.
    Échangez ensuite les rôles.
end =
    Après { $guesses } essais chacun, celui qui a le plus de points gagne. En cas d'égalité, la victoire est
    partagée.
example-1 = Le poing d'Anna est vide et Beat dit pair : un trait pour lui. Puis Anna dit pair, mais Beat tient 3 allumettes.
example-2 = Beat dit pair (0 ou 2), puis impair (1 ou 3), et voit juste les deux fois. Anna se trompe : 0 est pair.
choice-fist = { $player } en cache { $value }.
choice-even = { $value ->
    [true] { $player } dit pair.
   *[false] { $player } dit impair.
}
tip = On lit dans ton jeu ? Laisse un dé choisir pour toi, en secret.
    .more = À la longue, même le plus malin ne devine alors qu'une fois sur deux.
    .unit = Allumettes à cacher, selon le dé
param-guesses = Essais par joueur
