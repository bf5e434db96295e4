title = Skat
reminder =
    Spielwert = Grundwert × Faktor. Gewinnt der Alleinspieler, erhält er ihn;
    verliert er, wird ihm das Doppelte abgezogen.
goal =
    Hol als Alleinspieler mindestens 61 der 120 Augen; im Nullspiel darfst du keinen Stich machen. Das Ass zählt 11
    Augen, die Zehn 10, der König 4, die Dame 3, der Bube 2.
rule-value =
    Die höchsten Trümpfe sind die Buben: Kreuz, Pik, Herz, Karo. Außer im Grand folgen Ass, Zehn, König, Dame, Neun,
    Acht und Sieben der Trumpffarbe. Zähl vom Kreuzbuben an, wie viele du samt Skat lückenlos hast (mit) oder nicht
    hast (ohne). Diese Spitzen plus 1 ergeben den Faktor.

    Je 1 kommt dazu für Hand (der Skat bleibt liegen), Schneider (die Verlierer haben höchstens 30 Augen) und Schwarz
    (sie haben keinen Stich). Nur im Handspiel darfst du Schneider, Schwarz oder Ouvert (Schwarz mit offenen Karten)
    ansagen. Jede Ansage zählt 1 mehr, schließt die vorigen ein und muss erfüllt werden, sonst verlierst du. Kreuz
    Hand mit 2 ist also 12 × 4 = 48 wert.
    .title = Spielwert
rule-list =
    Jedes Spiel bekommt eine Zeile; passen alle, streicht ihr sie. Die Figur zeigt, wer gibt; zu viert setzt der Geber
    aus. Notiert Grundwert, Spitzen, Faktor und den einfachen Wert, bei Nullspielen nur den festen Wert. Schreibt den
    neuen Stand des Alleinspielers in seine Spalte und kreuzt + (gewonnen) oder − (verloren) an.

    Ein verlorenes Spiel kostet den doppelten Wert. Wer höher gereizt hat, als sein Spiel wert ist, verliert es; als
    Wert gilt dann das kleinste Vielfache des Grundwerts, das den Reizwert erreicht.
    .title = Die Liste
rule-reckoning =
    Übertrage deinen letzten Stand. Darunter kommen Punkte: 50 für jedes Spiel, das du gewonnen hast, abzüglich 50 für
    jedes verlorene. Jedes Spiel, das ein anderer als Alleinspieler verloren hat, bringt dir zu dritt 40 Punkte, zu
    viert 30. Die höchste Summe gewinnt. Bei Gleichstand liegt vorn, wer mehr Spiele gewonnen hat, danach, wer weniger
    verloren hat.
    .title = Abrechnung
column-base = Grundwert
column-with = mit
column-without = ohne
column-factor = Faktor
column-value = Wert
column-score = Stand
column-won = gewonnen
column-lost = verloren
legend-dealer = Geber
row-score = Letzter Stand
row-own = Gewonnene − verlorene Spiele
row-others = Verlorene Spiele der anderen
reference-base = Grundwert
reference-factor = Faktor
reference-null = Feste Werte
label-diamonds = Karo
label-hearts = Herz
label-spades = Pik
label-clubs = Kreuz
label-grand = Grand
label-matadors = Spitzen
label-game = Spiel
label-hand = Hand
label-schneider = Schneider
label-schwarz = Schwarz
label-announced = Ansage
label-null = Null
label-null-hand = Null Hand
label-null-ouvert = Null Ouvert
label-null-ouvert-hand = Null Ouvert Hand
param-games = Spiele auf der Liste
