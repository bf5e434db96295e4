title = Justice
reminder =
    Trois lancers. La plus haute somme paie un jeton.
    Le premier sans jeton gagne le pot.
goal = Sois le premier à payer tous tes jetons, et la justice t'offre le pot.
setup = Chacun reçoit { $coins } jetons.
turn =
    À chaque manche, chacun lance le dé trois fois et additionne les valeurs. Qui a la plus haute somme met un jeton au
    pot. Si plusieurs joueurs ont cette somme, chacun d'eux paie.
end =
    Qui paie son dernier jeton gagne et prend tout le pot. Si plusieurs y parviennent dans la même manche, ils
    partagent la victoire et le pot ; ce qui ne peut être partagé y reste.
say-sum = { $player } totalise { $n }.
example-1 = Anna obtient 13, Beat 8. Anna paie un jeton et se rapproche ainsi du pot.
