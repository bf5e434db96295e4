title = Chicago
reminder =
    { $high ->
        [false] Trois lancers au plus, pour la plus basse somme.
       *[true] Trois lancers au plus : le 1 vaut 100, le 6 vaut 60.
    }
    Le dernier à avoir des allumettes perd.
goal = Finis sans allumettes.
setup = Mettez au pot deux allumettes par joueur, puis retirez-en une.
turn =
    Le premier lance jusqu'à trois fois, les autres pas plus que lui. Garde les dés que tu veux. Si tu fais [6][6] d'un
    coup, tu peux en changer un en [1], mais tu dois relancer l'autre.

    { $high ->
        [false] Chaque dé compte sa valeur, et la plus basse somme l'emporte ;
       *[true] Le 1 vaut 100, le 6 vaut 60, les autres leur valeur. La plus haute somme l'emporte ;
    } à égalité, la première. Le moins bon joueur commence ensuite.
rule-matches =
    Le moins bon prend une allumette. Une fois le pot vide, le meilleur en rend une ; celui qui n'en a pas est sauvé et
    sort.
    .title = Allumettes
rule-sharp =
    .title = Trois as
end = Le premier joueur sauvé gagne. Le dernier en jeu a perdu.
variant-hoch =
    .title = Haut
variant-tief = Chaque dé compte sa valeur ; la plus basse somme l'emporte.
    .title = Bas
    .turn = { turn }
variant-scharf = Avec [1][1][1], tu rends tes allumettes et tu es sauvé. La manche s'arrête, le suivant commence.
    .title = Trois as
    .rule-sharp =
        Celui qui s'arrête sur trois as remet ses allumettes au pot et est aussitôt sauvé. La manche s'interrompt sans
        perdant, et le joueur suivant commence.
variant-sequenz = En plus, une suite bat tout sauf [1][1][1]. La meilleure est 4-5-6 (bas : 1-2-3).
    .title = Trois as et suites
    .reminder =
        Trois as battent une suite, qui bat toute somme.
        Le dernier à avoir des allumettes perd.
    .turn =
        Le premier lance jusqu'à trois fois, les autres pas plus que lui. Garde les dés que tu veux. Si tu fais [6][6]
        d'un coup, tu peux en changer un en [1], mais tu dois relancer l'autre.

        Rien ne bat trois as. Viennent ensuite les suites, { $high ->
            [false] de 1-2-3 à 4-5-6. Dans les autres lancers, chaque dé compte sa valeur, et la somme la plus basse l'emporte.
           *[true] de 4-5-6 à 1-2-3. Dans les autres lancers, le 1 vaut 100, le 6 vaut 60, le reste sa valeur ; la somme la plus haute l'emporte.
        } En cas d'égalité, celui qui a joué avant passe devant. Le moins bon commence la manche suivante.
    .rule-sharp = { variant-scharf.rule-sharp }
example-1 = Anna change un 6 en 1 et fait 165. Beat, avec 164, prend une allumette.
choice-flip =
    { $player } { $value ->
        [true] change un 6 en 1.
       *[false] ne change pas de 6.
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
play-out = { $player } s'en sort.
name-flip = Changer un 6
tip = Tu ouvres avec 1 et 6 ? Arrête : au plus { $beaten } lancers sur 100 font mieux.
param-high = Le plus haut l'emporte
