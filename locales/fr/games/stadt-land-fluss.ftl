title = Petit bac
reminder =
    Un mot par colonne, avec la même initiale. Le premier à finir dit « stop ».
    Mot identique : 5 points. Différent : 10. Seul de la colonne : 20.
goal = Trouve vite des mots auxquels personne d’autre ne pense.
setup =
    Chacun reçoit une fiche et écrit à l’abri des regards.{ $blank ->
        [0] { "" }
       *[other] { " " }Là où des pointillés surmontent la colonne, inscrivez un thème choisi ensemble.
    }
rule-round =
    À tour de rôle, un joueur récite l’alphabet dans sa tête jusqu’à ce que son voisin dise « stop ». Notez la lettre
    sous A–Z ; si elle est déjà sortie, recommencez. Tous en même temps, cherchez pour chaque colonne un mot qui
    commence par cette lettre. Celui qui a rempli sa ligne dit « stop » ; les autres peuvent seulement finir un mot
    commencé. Si tout le monde sèche, arrêtez d’un commun accord.
    .title = Une manche
rule-score =
    Lisez vos mots ; en cas de doute, décidez ensemble s’ils comptent. Un mot vaut 5 points si plusieurs joueurs
    l’ont, sinon 10. S’il est le seul valable de la colonne, il vaut 20. Un mot absent ou refusé vaut 0. Notez les
    points à côté du mot, et leur somme au bout de la ligne. Après la dernière manche, le plus haut total gagne ; en
    cas d’égalité, la victoire est partagée.
    .title = Décompte
column-letter = Lettre
column-given-1 = Ville
column-given-2 = Pays
column-given-3 = Cours d’eau
column-given-4 = Prénom
column-given-5 = Animal
column-given-6 = Métier
column-given-7 = Plante
column-points = Points de la manche
param-given = Colonnes imposées
param-blank = Colonnes libres
