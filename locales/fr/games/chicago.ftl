title = Chicago
reminder =
    { $high ->
        [false] Fais la somme la plus basse possible.
       *[true] Le 1 vaut 100, le 6 vaut 60.
    }
    Qui ouvre fixe les lancers : trois au plus.
goal = Ne prends pas d'allumettes, ou sois le premier à t'en défaire.
setup = Mettez au pot deux allumettes par personne, puis retirez-en une.
turn =
    Qui ouvre lance jusqu'à trois fois ; les autres n'ont pas droit à plus de lancers que lui. Avant de relancer, garde les dés que tu veux.
    Si deux six sortent du même lancer et que tu relances, tu peux en retourner un en 1 ; l'autre revient dans le gobelet.

    { $high ->
        [false] Chaque dé compte sa valeur, et la somme la plus basse est la meilleure.
       *[true] Le 1 vaut 100, le 6 vaut 60, les autres leur valeur. La somme la plus haute est la meilleure.
    } À égalité, qui a joué avant l'emporte. Le moins bon perd la manche et ouvre la suivante.
rule-matches =
    Le perdant de la manche prend une allumette. Une fois le pot vidé, c'est au contraire le meilleur de chaque manche qui en rend une.
    Dès lors, qui n'en a pas a fini.
    .title = Allumettes
rule-sharp =
    .title = Trois as
end = Le premier à finir gagne, seul ou à plusieurs. Le dernier en jeu a perdu.
variant-hoch =
    .title = Haut
variant-tief = Chaque dé ne compte que sa valeur, et la somme la plus basse est la meilleure.
    .title = Bas
    .turn = { turn }
variant-scharf = Qui s'arrête sur trois as remet ses allumettes au pot et a aussitôt fini. La manche s'interrompt, et le suivant ouvre. Vous pouvez jouer haut ou bas.
    .title = Fort
    .rule-sharp =
        Celui qui s'arrête sur trois as remet ses allumettes au pot et a aussitôt fini. La manche s'interrompt sans
        perdant, et le joueur suivant ouvre.
variant-sequenz = Comme le jeu fort, mais juste après les trois as viennent les suites : en descendant depuis 4-5-6 ou, au jeu bas, en montant depuis 1-2-3.
    .title = Fort avec suites
    .reminder =
        Trois as battent une suite, qui bat toute somme.
        Celui qui ouvre fixe les lancers : trois au plus.
    .turn =
        Celui qui ouvre lance jusqu'à trois fois ; les autres n'ont pas droit à plus de lancers que lui. Avant de relancer, garde les dés que tu veux.
        Si deux six sortent du même lancer et que tu relances, tu peux en retourner un en 1 ; l'autre revient dans le gobelet.

        Rien ne bat trois as. Viennent ensuite les suites, { $high ->
            [false] de 1-2-3 à 4-5-6. Dans les autres lancers, chaque dé compte sa valeur, et la somme la plus basse l'emporte.
           *[true] de 4-5-6 à 1-2-3. Dans les autres lancers, le 1 vaut 100, le 6 vaut 60, le reste sa valeur ; la somme la plus haute l'emporte.
        } À égalité, celui qui a joué avant passe devant. Le moins bon perd la manche et ouvre la suivante.
    .rule-sharp = { variant-scharf.rule-sharp }
example-1 = Anna retourne un de ses six en 1 et ouvre avec 165 en deux lancers. En deux lancers, Beat n'arrive qu'à 164 et prend une allumette.
choice-flip = { $player } { $value ->
    [true] retourne un 6 en 1.
   *[false] ne retourne pas de 6.
}
say-result = { $player } fait { $n } en { $throws ->
    [one] un lancer
   *[other] { $throws } lancers
}.
say-chicago = Chicago !
say-takes = { $who } prend une allumette et en a { $n }.
say-returns = { $who } rend { $n ->
    [0] sa dernière allumette
   *[other] une allumette et en garde { $n }
}.
play-out = { $player } a fini.
name-flip = Retourner un 6
