title = Doubles et triples
reminder =
    { $dwindling ->
        [true] Trois lancers, avec un dé de moins chaque fois.
       *[false] Lance trois fois les trois dés.
    }
    Le meilleur lancer gagne ; un triple bat un double.
goal = Fais le meilleur double ou triple.
turn =
    Lance trois fois de suite les trois dés. Seuls comptent les doubles et les triples : deux ou trois dés identiques.
    Un triple bat tous les doubles ; sinon, la plus haute valeur l'emporte. Note chaque résultat comme un nombre : 55
    pour un double cinq, 222 pour un triple deux, 0 sans double. Tu ne retiens que le meilleur des trois.
end = Quand chacun a joué, le meilleur lancer gagne. En cas d'égalité, la victoire est partagée.
variant-standard =
    .title = Jeu de base
variant-abnehmend = Après le premier et le deuxième lancer, mets de côté un dé de ton choix. Il ne bouge plus et compte avec les lancers suivants.
    .title = Un dé de moins
    .turn =
        Lance trois fois : d'abord les trois dés, puis deux, puis un seul. Après le premier et le deuxième lancer, mets
        de côté un dé de ton choix. Il ne bouge plus et compte avec les lancers suivants.

        Seuls comptent les doubles et les triples : deux ou trois dés identiques. Un triple bat tous les doubles ;
        sinon, la plus haute valeur l'emporte. Note chaque résultat comme un nombre : 55 pour un double cinq, 222 pour
        un triple deux, 0 sans double. Tu ne retiens que le meilleur des trois.
example-1 =
    Le meilleur lancer d'Anna est un double cinq. Beat fait un double six, mais retient son triple deux, qui bat tous
    les doubles.
row-best = Meilleur
tip = À quatre, même un double cinq est le plus souvent battu.
    .more = Il reste invaincu { $five } fois sur 100, et un double six { $six } fois.
    .unit = Invaincu sur 100 parties à quatre
