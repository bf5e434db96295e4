title = Gänsespiel
reminder =
    Würfle und ziehe. Ist das Feld besetzt, tauscht ihr die Plätze.
    Wer genau auf 63 landet, gewinnt. Übrige Augen ziehst du zurück.
goal = Erreiche als Erster Feld 63.
setup = Der Start liegt vor Feld 1.
turn =
    Wirf beide Würfel und rücke um die Summe vor. Endet dein Zug auf einer Figur, muss sie auf dein altes Feld. Vom
    Start führen 6 und 3 stets auf Feld 26, 5 und 4 auf 53.
rule-goose = Jede Gans, auf der du landest, trägt dich nochmals um deinen Wurf vor.
    .title = Gänse
rule-fields =
    Die Brücke (6) führt auf 12. Im Wirtshaus (19) setzt du { $pause ->
        [one] eine Runde
       *[other] { $pause } Runden
    } aus, falls dich niemand ablöst. Der Irrgarten (42) schickt dich auf 30, der Tod (58) zum Start.
    .title = Unterwegs
rule-stuck =
    Im Brunnen (31) und im Gefängnis (52) wartest du, bis eine andere Figur dort landet und mit dir tauscht. Sitzen alle
    fest, darf der Nächste würfeln und weiterziehen.
    .title = Brunnen und Gefängnis
end =
    Wer genau auf Feld 63 landet, gewinnt. Übrige Augen ziehst du zurück. Eine Gans trägt dich dann um den ganzen Wurf
    weiter zurück.
example-1 = Anna würfelt 2 und landet auf der Gans auf 18. Sie zieht nochmals so weit, auf 20.
say-goose = { $player } landet auf der Gans auf Feld { $field }.
say-moves = { $player } zieht auf Feld { $to }.
say-sent =
    { $to ->
        [0] { $player } muss zurück zum Start.
       *[other] { $player } wird auf Feld { $to } geschickt.
    }
say-swaps = { $player } tauscht den Platz mit { $other }.
say-waits = { $player } setzt aus.
say-stuck = { $player } sitzt fest.
tip = Von Feld 62 aus kannst du mit dem nächsten Wurf nicht gewinnen.
    .more = Von Feld 55 aus gelingt es in { $best } von 100 Fällen, denn eine Gans hilft mit.
param-pause = Züge Pause im Wirtshaus
