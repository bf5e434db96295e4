title = 6 commence !
reminder =
    Avec un 6, sors un pion et relance.
    Un pion pris recommence au début.
setup = Tes quatre pions attendent dans ta cour. À deux, placez-vous face à face.
turn =
    Lance le dé et avance un pion de la valeur obtenue ; après chaque 6, relance. Tu ne peux pas t'arrêter sur un de tes
    pions. Un lancer n'est perdu que si aucun pion ne peut le jouer. Sans pion sur la piste, tu as trois essais pour
    obtenir un lancer jouable.
rule-enter =
    Tant que des pions attendent dans ta cour, deux coups passent avant tout s'ils sont possibles : avec un 6, en
    sortir un sur ta flèche ; et faire avancer ton pion qui occupe la flèche.
    .title = Sortie
rule-capture = Si tu t'arrêtes sur un pion adverse, il retourne dans sa cour.
    .title = Prise
end =
    Les cases d'arrivée numérotées exigent le lancer exact, et tu ne peux y dépasser aucun pion. Le premier qui occupe les
    quatre gagne.
example-1 = Au deuxième essai, Anna fait 6. Elle sort un pion, dégage la flèche avec un 3 et prend.
example-2 = Avec un 4, Anna rentre un pion. Il ne pourrait pas aller plus loin : l'autre lui barre la route.
