title = La queue de vache
reminder =
    Lance le dé et ramasse la rangée de cette valeur.
    Le premier à tout ramasser gagne.
goal = Sois le premier à ramasser toute ta queue de vache.
setup = Dispose 21 jetons en triangle devant toi. C'est ta queue de vache : six rangées de 1, 2, 3, 4, 5 et 6 jetons.
turn =
    Lance le dé une fois et ramasse la rangée qui compte autant de jetons que la valeur du dé. Si tu l'as déjà ramassée,
    tant pis. Passe ensuite le dé.
end = Celui qui ramasse sa dernière rangée gagne aussitôt et reçoit tous les jetons encore étalés chez les autres.
example-1 = Anna ramasse la rangée de 4 jetons. Son second 4 ne lui sert à rien. Beat vide les rangées 2 et 6.
play-strike = { $side } ramasse la rangée { $fields }.
tip = Le plus long, c'est de ramasser la rangée qui reste à la fin.
    .more = Il y faut { $last } lancers en moyenne, plus que pour les quatre premières réunies.
    .unit = Lancers par rangée ramassée, en moyenne
