title = L'aller-retour
reminder =
    Un lancer par tour.
    Biffe dans l'ordre, de gauche à droite.
    Le premier à finir gagne.
goal = Sois le premier à monter du 1 au 6, puis à redescendre.
setup = Chacun reçoit une fiche portant les chiffres de 1 à 6, puis de 6 à 1.
turn =
    Lance le dé une fois. S'il montre exactement le prochain chiffre de ta fiche, biffe-le. Dans tous les cas, passe
    ensuite le dé. Il te faut deux fois le 6 : pour l'aller et pour le retour.
end = Le premier qui biffe son dernier 1 gagne aussitôt.
example-1 = Anna biffe le 1. Son 3 arrive trop tôt, mais le 2 sort ensuite. Le 2 de Beat arrive trop tôt lui aussi : il lui faut d'abord le 1.
tip = Ne baisse pas les bras si le 1 se fait attendre.
    .more = À deux, même mené 3 à 0, tu gagnes encore { $comeback } parties sur 100.
    .unit = Victoires sur 100, selon les chiffres biffés
