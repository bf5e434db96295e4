title = Dudo
reminder =
    Surenchéris ou doute ; l'as est joker. Celui qui
    a tort perd un dé. Le dernier en jeu gagne.
goal = Sois le dernier à avoir des dés.
turn =
    Chacun part avec { $dice } dés, les lance sous son gobelet et les regarde en secret. Le premier annonce, par
    exemple, "3×[4]" : au moins trois dés de la table montrent un 4. Le [1] est joker.

    Le suivant doute en disant "Dudo !" ou surenchérit : plus de dés, quelle que soit la valeur, ou autant d'une valeur
    plus haute, dans la limite des dés en jeu.

    Sur un dudo, on compte. S'il en manque, l'annonceur perd un dé ; sinon, c'est celui qui a douté. Le perdant ouvre la
    manche suivante.
rule-ones =
    Tu peux annoncer des as, sauf pour ouvrir. La moitié de l'enchère suffit, arrondie par excès ; pour quitter les as,
    il faut le double plus un : 5×[4], 3×[1], 7×[2].
    .title = Les as
rule-palifico =
    .title = Palifico
end = Sans dé, tu es éliminé, et ton voisin de gauche ouvre. Le dernier en jeu gagne.
variant-standard =
    .title = Standard
variant-palifico =
    Quand tu tombes à un dé, tu ouvres une manche sans joker. Tu peux commencer par les as, et personne ne peut
    changer ta valeur.
    .title = Palifico
    .rule-palifico = { variant-palifico }
legend-bid = Dé témoin sur l'enchère
label-lost = Dés perdus
example-1 = Beat annonce cinq fois le 4. Joker compris, il n'y en a que quatre : il perd un dé.
choice-bid = { $value ->
    [dudo] { $player } dit "Dudo !".
   *[other] { $player } annonce { $value-1 } × le { $value-2 }.
}
say-found = La table a { $n } × le { $face }, pour une enchère de { $count }. { $who } perd un dé.
say-palifico = { $who } n'a plus qu'un dé : palifico !
tip = En moyenne, un tiers des dés cachés répond à l'annonce ; pour les as, un sixième.
param-dice = Dés par joueur
