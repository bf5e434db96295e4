title = Mini-roulette
reminder =
    Case vide : pose un jeton. Case pleine : prends-le.
    Le 6 garde tout. Le dernier en jeu gagne.
goal = Sois le dernier à avoir encore des jetons.
setup = Chacun reçoit { $coins } jetons. Le voisin de droite du premier joueur tient la banque et ne lance pas.
turn =
    Lance le dé une fois et regarde la case correspondante du tapis. Si elle est vide, poses-y un de tes jetons. Si
    elle en porte un, prends-le. La case 6 appartient à la banque : tu y poses toujours un jeton, sans jamais en
    prendre. Celui qui n'a plus de jetons est éliminé.
end =
    Quand il ne reste qu'un joueur face à la banque, il gagne et ramasse les jetons des cases 1 à 5. La banque garde
    tout ce qui est sur le 6. À la partie suivante, le joueur assis à sa gauche tient la banque.
label-bank = Banque
say-bank = { $bank } tient la banque.
example-1 = Anna pose un jeton sur le 4, et Beat le prend. Le 6 d'Anna profite à Chiara, la banque.
play-out = { $player } regarde désormais les autres.
play-pay-pot = { $from } pose un jeton.
play-take-pot = { $to } prend { $amount ->
        [1] un jeton
       *[other] { $amount } jetons
    } sur le tapis.
tip = Tenez la banque à tour de rôle : elle seule gagne à la longue.
    .more = À quatre, elle passe en moyenne de { $coins } jetons à { $bank }.
