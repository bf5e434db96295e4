title = Seize, c'est perdu !
reminder =
    Ajoute tes lancers (jamais trois pile), passe à
    droite. Dès 16, tu paies. Le plus riche gagne.
goal = À ce jeu de cow-boys, mieux vaut savoir compter. Fais monter le total commun sans atteindre 16 toi-même.
setup = Chacun reçoit { $rounds } jetons. Un pion indique le total sur le tapis ; chaque manche part de 0.
turn =
    Lance le dé et ajoute sa valeur au total commun. Tu peux ensuite t'arrêter ou relancer, jusqu'à 15 lancers par tour.
    Mais si tu lances une troisième fois, tu dois aussi lancer une quatrième fois. Quand tu t'arrêtes, ton voisin de
    droite reprend le dé et le total.

    Si tu portes le total à 16 ou plus, tu perds la manche et tu mets un jeton au pot. Ton voisin de droite commence la
    manche suivante.
end =
    Quand le pot contient { $rounds } jetons, celui qui en a gardé le plus gagne. En cas d'égalité, la victoire est
    partagée.
say-total = Le total est de { $n }.
example-1 = Anna s'arrête à 11. Beat lance à son tour et s'arrête à 14. Le 4 d'Anna est de trop : elle paie un jeton.
play-pay-pot = { $from } met un jeton au pot.
tip = À deux, relance si ton premier lancer laisse le total sous { $stop }.
    .more = À { $low } et à { $high }, un deuxième lancer peut être fatal, mais le risque en vaut la peine.
    .unit = Manches gagnées sur 100, à deux
