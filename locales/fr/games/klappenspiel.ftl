title = Fermez la boîte
reminder =
    Biffe des nombres dont la somme égale ton lancer, tant que tu peux.
    Les nombres restants te pénalisent : le plus petit reste gagne.
goal = Biffe si possible tous les nombres de 1 à { $flaps }. Sur la boîte en bois, ce sont des clapets que l'on rabat.
turn =
    Lance deux dés. Biffe un ou plusieurs nombres libres dont la somme égale celle des dés : pour un 8, par exemple, le
    8, ou 3 et 5, ou 1, 2 et 5. Puis relance.

    Dès que tous les nombres supérieurs à 6 sont biffés, tu choisis avant chaque lancer de prendre un dé ou deux.

    Ton tour s'arrête quand tu ne peux pas former la somme, ou que tout est biffé. Additionne les nombres libres et note
    ce reste dans ta case.
end =
    Quand chacun a joué son tour, le plus petit reste gagne. En cas d'égalité, la victoire est partagée. En solitaire,
    tu dois biffer tous les nombres. Chaque ligne de la fiche est une nouvelle partie.
example-1 = Anna biffe le 9, puis 3 et 8, puis 1, 2 et 7. Elle ne peut plus former 3 : il lui reste 15.
legend-sum = Reste : somme des nombres libres
choice-shut = { "" }
choice-dice = { $player } prend { $value ->
    [1] un dé.
   *[other] deux dés.
}
name-shut = Biffer
name-dice = Dés
tip = Biffe toujours le plus grand nombre possible, et garde les petits.
    .more = Tu fermes ainsi la boîte { $high } fois sur 100, contre { $many } en biffant le plus de nombres possible, comme 2, 3 et 4 au lieu de 9.
    .unit = Boîtes fermées sur 100 parties
param-flaps = Nombre le plus haut
