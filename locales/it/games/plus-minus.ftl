title = Più, più, meno
reminder =
    Tre lanci: somma i primi due, sottrai il terzo.
    Vince il totale più basso.
goal = Tieni il tuo totale il più basso possibile.
turn =
    Lancia il dado tre volte. Somma i primi due lanci e sottrai il terzo. Segna il risultato; può anche essere
    negativo.
end = Dopo { $rounds } giri vince il totale più basso. In caso di parità la vittoria è condivisa.
example-1 = Anna calcola 4 + 5 − 2 e segna 7. Con 1 + 3 − 6 Beat scende sotto zero e passa in testa.
