title = Einundzwanzig
reminder =
    Jede 1 gibt einen Strich. Zählt alle Striche gemeinsam:
    Wer den { $marathon ->
        [true] 42.
       *[false] 21.
    } macht, gewinnt.
goal = Ihr zählt alle Einsen gemeinsam: Wirf du die einundzwanzigste.
turn =
    Würfle einmal und gib den Würfel weiter. Für eine 1 machst du einen Strich bei deinem Namen. Zählt die Striche aller
    Spieler gemeinsam laut mit.
rule-sprint =
    .title = Endspurt
end = Wer den 21. Strich macht, gewinnt sofort, egal wie viele davon seine eigenen sind.
variant-standard =
    .title = Einfach
variant-marathon = Ihr zählt weiter, und erst der 42. Strich gewinnt. Wer den 21. gemacht hat und auch den 40. macht, würfelt sofort noch dreimal. Jede 1 dabei zählt.
    .title = Marathon
    .goal = Ihr zählt alle Einsen gemeinsam: Wirf du die zweiundvierzigste.
    .rule-sprint = Merkt euch, wer den 21. Strich macht. Macht er auch den 40., würfelt er sofort noch dreimal. Jede 1 dabei zählt.
    .end = Wer den 42. Strich macht, gewinnt sofort, egal wie viele davon seine eigenen sind.
say-count = Das ist Eins Nummer { $n }.
say-sprint = { $player } darf noch dreimal würfeln.
example-1 = Gegen Ende wirft Anna die Eins Nummer 20. Die nächste gelingt Beat: Er gewinnt, obwohl Anna mehr Striche hat.
