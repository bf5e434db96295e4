title = Kuhschwanz
reminder =
    Würfle einmal und räume die Reihe mit so vielen Marken ab.
    Wer zuerst alle Reihen abgeräumt hat, gewinnt.
goal = Räume deinen Kuhschwanz als Erster ab.
setup = Leg 21 Marken als Dreieck vor dich hin. Das ist dein Kuhschwanz: sechs Reihen mit 1, 2, 3, 4, 5 und 6 Marken.
turn =
    Würfle einmal und nimm die Reihe weg, die so viele Marken hat, wie der Würfel Augen zeigt. Ist diese Reihe schon
    leer, hast du Pech. In beiden Fällen ist danach der Nächste am Zug.
end = Wer seine letzte Reihe abräumt, gewinnt sofort und bekommt alle Marken, die bei den anderen noch ausliegen.
example-1 = Anna räumt die Reihe mit 4 Marken ab. Ihre zweite 4 nützt ihr nichts. Beat leert die Reihen 2 und 6.
play-strike = { $side } räumt Reihe { $fields } ab.
tip = Im Mittel dauert der letzte Treffer länger als die ersten vier zusammen.
    .more = Es sind etwa { $last } Würfe. So lange können die anderen aufholen.
    .unit = Würfe je Treffer, im Mittel
