title = Plis annoncés
reminder =
    { $jokers ->
        [true]
            Annonce juste : { $bonus } points, plus 10 par pli.
            Sinon, −10 par pli en trop ou en moins.
       *[false]
            Annonce tes plis. Chaque pli vaut 1 point ;
            une annonce juste en rapporte { $bonus } de plus.
    }
goal = À chaque manche, prédis exactement le nombre de plis que tu feras.
rule-deal =
    Battez chaque fois tout le jeu : 52 cartes, du deux à l’as, la plus forte. La ligne indique combien chacun en
    reçoit, et le pion qui donne. Retournez la carte suivante : sa couleur est l’atout. En partant de la gauche du
    donneur, chacun annonce ses plis, même zéro. Notez les annonces sous le point d’interrogation. { $hook ->
        [true] Le donneur doit annoncer de sorte que leur somme diffère du nombre de plis.
       *[false] Leur somme est libre.
    }

    Le premier à avoir annoncé entame. Il faut fournir la couleur ; à défaut, on joue n’importe quelle carte. Le pli
    va au plus fort atout, sinon à la plus forte carte de la couleur demandée. Celui qui le remporte entame le
    suivant.
    .title = Une manche
rule-score =
    Notez les plis sous la coche, et le nouveau total dans la case. { $jokers ->
        [true] Une annonce juste rapporte { $bonus } points, plus 10 par pli. Sinon, chaque pli en trop ou en moins coûte 10 points.
       *[false] Chaque pli vaut 1 point, même si l’annonce est fausse ; une annonce juste en rapporte { $bonus } de plus.
    } Reportez le dernier total dans la case à la couronne. Le plus haut gagne ; en cas d’égalité, la victoire est
    partagée.
    .title = Décompte
variant-ab-und-auf =
    .title = Descente et montée
variant-sechzig =
    Aux 52 cartes s’ajoutent quatre jokers forts et quatre faibles, jouables à tout moment. Le premier fort remporte
    le pli ; un faible ne gagne que s’il est le premier d’un pli de faibles. Si un fort est retourné, le donneur
    choisit l’atout. Avec un faible, et à la dernière manche, il n’y en a pas.
    .title = Avec 60 cartes
    .rule-jokers = { variant-sechzig }
rule-jokers =
    .title = Jokers
column-bid = Annonce
column-tricks = Plis
column-sum = Total
legend-cards = Cartes
legend-dealer = Donneur
param-cards = Maximum de cartes en main
param-bonus = Bonus pour l'annonce exacte
param-hook = Les annonces ne doivent pas tomber juste
