title = Su e giù
reminder =
    Sette lanci: + + − + − + −. Sotto zero sei
    eliminato. Vince il totale più alto.
goal = Arriva più in alto di tutti in sette lanci, senza mai scendere sotto zero.
turn =
    Lancia il dado sette volte di seguito e tieni il conto. Somma i primi due lanci. Poi si scende e si sale: sottrai il
    terzo, aggiungi il quarto, sottrai il quinto, aggiungi il sesto e sottrai il settimo.

    Se il tuo totale scende sotto zero, sei subito eliminato. A zero resti in gioco.
end =
    Quando tutti hanno giocato, vince il totale più alto. In caso di parità la vittoria è condivisa. Se sono tutti
    eliminati, non vince nessuno.
example-1 = Anna comincia con 1 e 3, poi deve sottrarre 6: è eliminata. Beat resta sempre sopra lo zero e vince con 8.
tip = Circa un giocatore su quattro finisce sotto zero.
    .more = Non cantare vittoria: { $last } su 100 cadono proprio all'ultimo lancio.
    .unit = Eliminati a ogni lancio, su 100
