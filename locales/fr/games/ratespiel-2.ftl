title = Les yeux bandés
reminder =
    Fais lancer, écarter un dé et retourner les autres.
    Le total vaut toujours 21 plus les dés visibles.
goal = Annonce le total d'une série de lancers que tu n'as pas vus.
turn =
    Fais-toi bander les yeux. Un joueur lance trois dés et note leur somme. Il en écarte un, retourne les deux autres
    sur leur face opposée et ajoute les valeurs qui apparaissent.

    Il relance ces deux dés et ajoute leurs valeurs. De nouveau, il en écarte un, retourne l'autre et ajoute la valeur
    qui apparaît. Enfin, il relance ce dernier dé, ajoute sa valeur et le laisse en place.
rule-trick = Trois fois, on a compté le dessus et le dessous d'un dé, soit 7 chaque fois. Le total vaut donc 21 plus les valeurs visibles à la fin.
    .title = Le truc
end = Enlève le bandeau, regarde les trois dés et annonce le total.
example-1 = Beat arrive à 29. Anna ne voit que 1, 3 et 4 sur la table et calcule 21 + 8 = 29.
item-blindfold = { $count } bandeau
choice-aside = { $player } écarte le { $value }.
say-total = Total provisoire : { $n }.
say-answer = { $player } calcule 21 + { $showing } et annonce { $n }.
name-aside = Écarter
tip = Si le public en redemande, prends quatre dés et ajoute { $base } au lieu de 21.
    .more = Après chaque lancer, on écarte toujours un dé et on retourne les autres.
