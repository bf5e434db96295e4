title = Su e giù
reminder =
    Sette lanci: + + − + − + −. Sotto zero sei
    eliminato. Vince il totale più alto.
goal = Arriva più in alto di tutti in sette lanci, senza mai scendere sotto zero.
turn =
    Lancia il dado sette volte di fila e tieni il conto. Somma i primi due lanci. Poi si scende e si sale in alternanza:
    sottrai il terzo, il quinto e il settimo lancio, aggiungi il quarto e il sesto.

    Se il tuo totale scende sotto zero, sei subito eliminato. Lo zero esatto è ammesso.
end =
    Quando tutti hanno giocato, vince il totale più alto. In caso di parità la vittoria è condivisa. Se sono tutti
    eliminati, non vince nessuno.
example-1 = Anna comincia con 1 e 3, poi deve sottrarre 6: è eliminata. Beat resta sempre sopra lo zero e vince con 8.
