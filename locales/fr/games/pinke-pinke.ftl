title = Pognon
reminder =
    Case vide : paie son nombre. Case pleine : prends.
    Le 7 coûte toujours ; 2 et 12 raflent tout.
goal = Prends sur le tapis plus de jetons que tu n'en verses.
setup = Chacun reçoit { $coins } jetons. Au début, les cases 3 à 11 du tapis sont vides.
turn =
    Lance les deux dés ; la somme désigne une case. Si elle est vide, poses-y autant de jetons que son nombre, et ton tour s'arrête.
    Si elle est garnie, prends les jetons ; tu peux relancer. Le 7 est la banque : tu y paies toujours.

    Avec 2 ou 12, tu rafles toutes les cases, banque comprise, et tu dois relancer. Si tu refais aussitôt 2 ou 12, tu paies chaque case
    à partir du 3, soit 63 en tout, et ton tour s'arrête. Tout autre lancer compte comme d'habitude.
    Qui ne peut pas tout payer donne ce qui lui reste et est éliminé.
end = Après { $rounds } manches, ou dès qu'il ne reste qu'un joueur, le plus riche en jetons gagne. En cas d'égalité, la victoire est partagée.
example-1 = Anna paie 11 sur une case vide, Beat 7 à la banque, Anna encore 5. Puis Beat fait onze, prend les jetons et s'arrête.
label-bank = Banque
play-pay-pot = { $from } pose { $amount } sur le tapis.
play-take-pot = { $to } prend { $amount } sur le tapis.
