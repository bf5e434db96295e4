title = La pile de sous-verres
reminder =
    Ton numéro sort ? Prends un sous-verre ; pile vide,
    rends-en un. Le dernier à en avoir perd.
goal = Ne sois pas le dernier à garder des sous-verres.
setup =
    Empilez { $coasters } sous-verres. Chacun lance un dé : la valeur obtenue est son numéro pour toute la partie.
    Plusieurs joueurs peuvent avoir le même.
turn =
    Lance les trois dés. Le lancer vaut pour tous : chacun prend un sous-verre par dé qui montre son numéro. Sers-toi le
    premier ; les autres suivent à tour de rôle, tant qu'il en reste.

    Une fois la pile épuisée, tout s'inverse dès le lancer suivant : chacun rend un sous-verre par dé qui montre son
    numéro, dans le même ordre. Celui qui n'en a pas, ou n'en a plus, est sauvé et ne lance plus.
end = Dès qu'un seul joueur a encore des sous-verres à rendre, il a perdu.
example-1 = Anna et Chiara ont le 5, Beat a le 2. Le lancer d'Anna leur donne deux sous-verres à chacune, et un à Beat.
example-2 = Anna a le 5, Beat le 2. Le lancer d'Anna leur donne les trois derniers sous-verres de la pile. Tout s'inverse alors : Beat en rend deux.
say-rebuild = La pile est épuisée. On rend maintenant les sous-verres.
play-pay-pot = { $from } en rend { $amount }.
play-take-pot = { $to } en prend { $amount } sur la pile.
play-out = { $player } s'en sort.
tip = Réjouis-toi si un autre a ton numéro : vous partagez le risque.
    .more = À trois, si deux joueurs ont le même, le troisième perd environ une partie sur deux.
param-coasters = Sous-verres dans la tour
