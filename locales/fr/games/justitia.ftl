title = Justice
reminder =
    Trois lancers ; la plus haute somme paie un jeton.
    Le premier sans jeton gagne et prend le pot.
goal = Sois le premier à payer tous tes jetons : la justice te rendra tout le pot.
setup = Chacun reçoit { $coins } jetons.
turn =
    À chaque manche, chacun lance le dé trois fois et additionne les valeurs. Celui qui a la plus haute somme met un
    jeton au pot. Si plusieurs joueurs ont cette somme, chacun d'eux paie.
end =
    Celui qui paie son dernier jeton gagne et prend tout le pot. Si plusieurs y parviennent dans la même manche, ils se
    partagent la victoire et le pot, et y laissent les jetons en trop.
say-sum = { $player } totalise { $n }.
example-1 = Anna obtient 13, Beat 8. Anna paie un jeton et se rapproche ainsi du pot.
example-3 = Anna fait 8, Beat 13. Beat paie un jeton et se rapproche ainsi de la victoire.
tip = À quatre, dès { $enough } points, tu te débarrasses le plus souvent d'un jeton.
    .unit = Chances sur 100 de payer, selon la somme
