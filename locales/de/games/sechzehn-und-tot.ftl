title = Sechzehn und Tot
reminder =
    Zähle deine Würfe zum Stand und gib nach rechts; dem dritten folgt stets
    ein vierter. Ab 16 zahlst du eine Marke. Die meisten Marken gewinnen.
goal =
    Bei diesem Cowboyspiel überlebt, wer rechnen kann. Treib den gemeinsamen Stand hoch, ohne selbst die 16 zu
    erreichen.
setup = Jeder bekommt { $rounds } Marken. Eine Figur zeigt auf dem Plan den Stand; jeder Durchgang beginnt bei 0.
turn =
    Würfle und zähle die Augen zum Stand dazu. Danach darfst du aufhören oder weiterwürfeln, höchstens 15-mal im Zug.
    Wer ein drittes Mal würfelt, muss aber auch ein viertes Mal würfeln. Hörst du auf, übernimmt dein rechter Nachbar
    Würfel und Stand.

    Bringst du den Stand auf 16 oder mehr, bist du tot und legst eine Marke in den Topf. Dein rechter Nachbar beginnt
    den nächsten Durchgang.
end = Liegen { $rounds } Marken im Topf, gewinnt, wer noch die meisten Marken hat. Bei Gleichstand teilt ihr den Sieg.
say-total = Der Stand ist { $n }.
example-1 = Anna gibt bei 11 weiter. Beat übersteht seinen Wurf und gibt bei 14 zurück. Annas 4 ist zu viel: Sie zahlt eine Marke.
play-pay-pot = { $from } legt eine Marke in den Topf.
tip = Zu zweit: Steht es nach deinem ersten Wurf unter { $stop }, würfle weiter.
    .more = Bei { $low } und { $high } lohnt sich der zweite Wurf, obwohl er tödlich sein kann.
    .unit = So oft überlebst du in 100 Durchgängen
