title = La tour
reminder =
    Ton numéro sort : prends un sous-bock.
    Puis on les rend. Le dernier à en avoir perd.
goal = Ne sois pas le dernier à garder des sous-bocks.
setup = Empilez { $coasters } sous-bocks. Chacun tire son numéro avec un dé ; plusieurs joueurs peuvent avoir le même.
turn =
    Lance trois dés. Le lancer vaut pour tous : chacun prend un sous-bock par dé qui montre son numéro. Tu te sers d'abord,
    puis les autres dans l'ordre, tant qu'il en reste.

    Une fois la pile épuisée, tout s'inverse dès le lancer suivant : chacun rend un sous-bock par dé qui montre son numéro,
    dans le même ordre. Qui n'en a aucun, ou rend son dernier, est sauvé et ne lance plus.
end = Dès qu'un seul joueur a encore des sous-bocks à rendre, il a perdu.
example-1 = Anna et Chiara ont le 5, Beat a le 2. Le lancer d'Anna leur donne deux sous-bocks à chacune, et un à Beat.
say-rebuild = La pile est épuisée. On rend maintenant les sous-bocks.
play-pay-pot = { $from } en rend { $amount }.
play-take-pot = { $to } en prend { $amount } sur la pile.
play-out = { $player } s'en sort.
