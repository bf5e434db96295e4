title = Blinde Kuh
reminder =
    Einer würfelt verdeckt, der andere rät: über oder unter 7?
    Richtig geraten gibt einen Punkt. Wer mehr Punkte hat, gewinnt.
goal = Errate öfter als dein Gegenüber, was unter dem Becher liegt.
turn =
    Bist du am Zug, wendest du dich ab. Dein Gegenüber wirft beide Würfel und deckt sie mit dem Becher zu. Rate, ob die
    Summe über oder unter 7 liegt. Stimmt es, bekommst du einen Punkt. Bei genau 7 wird neu gewürfelt und neu geraten.
    Danach tauscht ihr die Rollen.
end = Waren beide { $rounds }-mal am Zug, gewinnt, wer mehr Punkte hat; bei Gleichstand teilt ihr den Sieg.
example-1 =
    Anna rät richtig. Bei Beats erstem Versuch liegt eine Sieben unter dem Becher, die nicht zählt. Beim zweiten liegt
    er daneben.
choice-over = { $player } rät: { $value ->
    [true] über 7
   *[false] unter 7
}.
tip = Rate nach Gefühl: Über 7 ist genauso häufig wie unter 7.
    .more = Von 36 möglichen Würfen liegen { $over } darüber und { $under } darunter.
    .unit = Von 36 möglichen Würfen
