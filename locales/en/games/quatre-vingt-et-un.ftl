title = Four-Two-One
reminder =
    The worst throw takes counters, as many as the best is worth.
    Once the pot is empty, the first without any wins.
goal = Be the first to get rid of your counters.
turn =
    In each round everyone throws the three dice. The worst player takes as many counters as the best throw is worth, or
    as many as the giver has left, and opens the next round. In a tie for best or worst, those players throw once more,
    only to settle their order.
rule-ranking =
    | Throw, best first | Counters |
    |---|---|
    | [4][2][1] | { $top } |
    | [1][1][1] | 7 |
    | [1][1][6] > [6][6][6] | 6 |
    | … [1][1][2] > [2][2][2] | … 2 |
    | [6][5][4] … [3][2][1] | 2 |
    | [6][6][5] … [2][2][1] | 1 |

    The last row but one is the straights. Read any other throw as a number, from 665 down to the nénette, 221.
    .title = Ranking
rule-phases =
    In the charge, everyone has one throw, and the { $stock } counters come from the pot. When it is empty, the discharge begins:
    now the best player gives them. The opener throws up to three times, keeping any dice, and that sets everyone's limit.
    .title = Charge and discharge
end =
    Once the pot is empty, whoever has no counters stops playing. The first to do so wins, or all who do so at once. The
    last one left loses.
label-pot = Pot
label-charge = Charge
label-decharge = Discharge
legend-crown = Best throw
legend-sad = Worst throw
example-1 = The discharge: Anna's 4-2-1 beats Beat's 1-1-6. She gives him 10 counters.
say-rampo = A tie: those players throw again.
say-decharge = The pot is empty, and the discharge begins.
play-out = { $player } is safe.
tip = Keep a 4 and a 1: two more throws bring the 2 about { $twice } times in 100.
    .unit = Tries in 100 that make 4-2-1
param-stock = Counters in play
param-top = Counters for the best throw
