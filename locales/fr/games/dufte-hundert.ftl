title = Objectif cent
reminder =
    { $flip ->
        [true] Additionne ; multiplie un double, même retourné.
       *[false] Additionne les dés ; si c'est un double, multiplie.
    }
    Le premier à { $target } points gagne.
goal = Sois le premier à atteindre { $target } points.
turn =
    Lance les deux dés une fois et ajoute leur somme à ton total. Si tu fais un double, multiplie les deux valeurs au
    lieu de les additionner : un double six rapporte 36 points, un double as n'en rapporte que 1.
end = Celui qui atteint ou dépasse { $target } points gagne aussitôt.
variant-standard =
    .title = Jeu de base
variant-wenden =
    Si la somme est 7, tu peux retourner un dé sur sa face opposée pour faire un double : 3 et 4 valent alors 16 points.
    Si tu l'oublies, tu ne marques que la somme, et le premier joueur qui s'en aperçoit marque les points du double.
    .title = Dé retourné
    .turn =
        { turn }

        { variant-wenden }
say-flipped = { $player } retourne un dé sur le { $n }.
example-1 =
    Le 3 et le 4 d'Anna rapportent 7 points, et le double trois de Beat en rapporte 9. Avec un double cinq, Anna en
    marque ensuite 25 d'un coup.
tip = Laissez commencer le plus jeune, car le premier est avantagé.
    .more = À quatre, il gagne { $first } parties sur 100, et le dernier seulement { $last }.
    .unit = Victoires sur 100 parties à quatre
