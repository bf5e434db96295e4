title = Hâte-toi lentement
reminder =
    Un 5 sort un pion. Un 6 vaut 12 et se rejoue.
    Les bancs protègent. Mène tes pions au but.
goal = Fais faire le tour de la croix à tes quatre pions, puis monte ton escalier jusqu'à l'arrivée.
setup =
    Tes pions attendent dans ta réserve, le grand carré du coin. À deux, placez-vous face à face. On fait le tour de la
    croix dans le sens des flèches. Au banc du bout de ta branche, prends ton escalier : les cases à ton symbole.
turn =
    Lance le dé et avance un pion d'autant, si tu le peux. Avec un 5, tu peux choisir de sortir plutôt un pion de ta
    réserve : pose-le sur ton banc de départ, la case à la flèche.

    Un 6 vaut 12, et tu relances, même si tu n'as pas pu avancer. Au troisième 6 de suite, tu n'avances pas : tous tes
    pions qui ne sont ni sur un banc, ni sur l'escalier, ni à l'arrivée retournent dans ta réserve.
rule-capture =
    { $overtaking ->
        [true] Les pions adverses que tu rejoins ou dépasses retournent dans leur réserve.
       *[false] Les pions adverses sur lesquels tu t'arrêtes retournent dans leur réserve.
    } Les tiens peuvent partager une case.
    .title = Prise
rule-bench =
    Sur un banc, même de départ, tous sont à l'abri. Si deux de tes pions s'y trouvent, les pions adverses
    peuvent s'y arrêter, mais pas les dépasser.
    .title = Bancs
end =
    L'arrivée exige un lancer exact. Recule des points en trop ; un pion qui quitterait ainsi l'escalier ne peut pas
    jouer. Le premier qui a ses quatre pions à l'arrivée gagne.
example-1 = Avec un 4, Anna dépasse deux pions de Beat. Celui du banc est à l'abri, l'autre est pris.
say-enters = { $player } sort un pion.
say-moves = { $player } avance un pion de { $n }.
say-captures = { $player } renvoie un pion de { $victim }.
say-too-fast = C'est le troisième 6 : { $player } reprend tous ses pions sans abri.
tip = Garde au moins six cases d'avance : seul un 6 peut alors te rattraper.
    .more = Avec une seule case d'avance, tout lancer suffit, sauf si tu es sur un banc.
    .unit = Prises sur 100 tours, selon l'avance
param-overtaking = Prise en dépassant
