title = Le sept coûte cher
reminder =
    Biffe la somme et relance.
    Déjà biffée ? Passe-la, avec les dés.
    Un 7 : biffe tes trois plus petits nombres.
    Le premier à tout biffer perd.
goal = Garde tes nombres le plus longtemps possible : le premier qui les a tous biffés perd.
setup = Chacun reçoit une fiche portant les nombres de 2 à 12, sans le 7.
turn =
    Lance les deux dés et biffe leur somme sur ta fiche. Tu dois relancer jusqu'à obtenir une somme que tu as déjà
    biffée.

    Ce nombre passe alors vers la gauche : le premier joueur qui ne l'a pas encore biffé doit le biffer. Si tous l'ont
    déjà biffé, il reste sans effet. Dans tous les cas, c'est ensuite à ton voisin de gauche de lancer.
rule-seven =
    Si tu fais 7, biffe tes trois plus petits nombres encore libres ; s'il t'en reste moins, biffe-les tous.
    { $seven_ends_turn ->
        [true] Ton tour est alors terminé.
       *[false] Puis relance.
    }
    .title = Le sept
end = Celui qui biffe son dernier nombre perd aussitôt, même si ce nombre lui a été passé. Tous les autres gagnent.
example-1 = Anna biffe le 9. Un sept lui coûte 2, 3 et 4. Sa somme suivante, 3, est déjà biffée : Beat doit la biffer et prend les dés.
tip = Commencez à tour de rôle, car le premier perd le plus souvent.
    .more = Plus ton tour vient tard, moins tu risques de perdre.
    .unit = Défaites sur 100 parties à quatre
param-seven_ends_turn = Le sept met fin au tour
