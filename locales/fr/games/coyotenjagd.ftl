title = La chasse au coyote
reminder =
    Deux lancers d'avance, puis chacun son tour.
    Pris avant { $miles } ? Paie les milles qui manquent.
goal = Dans la peau du coyote, échappe à la meute et prends ta part du butin.
setup = Chacun reçoit { $miles } jetons et sera une fois le coyote ; son voisin de gauche lance alors pour la meute.
turn =
    Chaque point du dé vaut un mille. En coyote, tu as deux lancers d'avance. Ensuite, la meute et toi lancez une fois
    à tour de rôle, la meute d'abord.

    Si tu parcours { $miles } milles, tu t'es échappé. Si la meute te rejoint ou te dépasse avant, tu es pris et tu mets au
    pot un jeton par mille qui te manque.
end =
    Quand chacun a été coyote, ceux qui se sont échappés gagnent et se partagent le pot ; ce qui ne peut être partagé y
    reste. Si personne ne s'est échappé, personne ne gagne et chacun reprend ses jetons.
row-fled = Coyote
row-chased = Meute
row-paid = Payé
say-escaped = { $player } parcourt { $n } milles et s'échappe.
say-caught = La meute rattrape { $player } au mille { $n }.
example-1 = Anna s'enfuit avec 4 et 3, la meute suit avec 5. Anna n'avance que de 2 et se fait prendre au mille 9. Elle paie 26 jetons.
play-note = { "" }
