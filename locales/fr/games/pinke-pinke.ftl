title = La cagnotte
reminder =
    Case vide ou 7 : paie. Case pleine : prends.
    2 et 12 raflent tout. Le plus riche gagne.
goal = Amasse plus de jetons que les autres.
setup = Chacun reçoit { $coins } jetons. Au début, les cases 3 à 11 du tapis sont vides.
turn =
    Lance les deux dés ; la somme désigne une case. Si elle est vide, ou si c'est le 7 (la banque), poses-y ce nombre
    de jetons et passe les dés. Sinon, vide-la et relance si tu veux.

    Avec 2 ou 12, tu rafles tout, banque comprise, et tu dois relancer. Si tu refais aussitôt 2 ou 12, garnis chaque
    case à partir du 3 (63 jetons en tout) et passe les dés. Celui qui ne peut pas payer donne tout et est éliminé.
end =
    Après { $rounds } manches, ou s'il ne reste qu'un joueur, celui qui a le plus de jetons gagne. Les ex æquo se
    partagent la victoire.
example-1 = Anna paie 11 sur une case vide, Beat 7 à la banque, Anna encore 5. Puis Beat fait onze, prend les jetons et s'arrête.
label-bank = Banque
play-pay-pot = { $from } pose { $amount } sur le tapis.
play-take-pot = { $to } prend { $amount } sur le tapis.
tip = Relancer ? Avec { $few } cases pleines ou moins, tu risques fort de payer.
    .more = Dès { $many } cases pleines, banque à part, tu encaisses le plus souvent.
    .unit = Risque sur 100, selon les cases pleines
