title = Stadt, Land, Fluss
reminder =
    Pro Spalte ein Wort mit dem Anfangsbuchstaben. Wer fertig ist, ruft „Stopp“.
    Mehrfach genannt: 5 Punkte. Einmal genannt: 10. Einziges Wort der Spalte: 20.
goal = Finde schnell Wörter, auf die sonst niemand kommt.
setup =
    Alle bekommen ein eigenes Blatt und schreiben verdeckt.{ $blank ->
        [0] { "" }
       *[other] { " " }Wo Pünktchen über der Spalte stehen, tragt ihr ein Thema ein, auf das ihr euch einigt.
    }
rule-round =
    Reihum geht jemand still das Alphabet durch, bis der Nachbar „Stopp“ sagt. Tragt den Buchstaben unter A–Z ein; war
    er schon dran, bestimmt einen neuen. Alle suchen gleichzeitig für jede Spalte ein Wort, das mit ihm beginnt. Wer
    die Zeile voll hat, ruft „Stopp“; die anderen dürfen nur noch ein angefangenes Wort beenden. Kommt niemand mehr
    weiter, hört ihr gemeinsam auf.
    .title = Eine Runde
rule-score =
    Lest eure Wörter vor; im Zweifel entscheidet ihr gemeinsam, ob eines gilt. Ein Wort zählt 5 Punkte, wenn mehrere
    es haben, sonst 10. Ist es das einzige gültige der Spalte, zählt es 20. Ein fehlendes oder ungültiges zählt 0.
    Schreibt die Punkte neben das Wort und ihre Summe ans Ende der Zeile. Nach der letzten Runde gewinnt die höchste
    Gesamtsumme; bei Gleichstand teilt ihr den Sieg.
    .title = Wertung
column-letter = Buchstabe
column-given-1 = Stadt
column-given-2 = Land
column-given-3 = Fluss
column-given-4 = Vorname
column-given-5 = Tier
column-given-6 = Beruf
column-given-7 = Pflanze
column-points = Punkte der Runde
param-given = Vorgegebene Spalten
param-blank = Freie Spalten
