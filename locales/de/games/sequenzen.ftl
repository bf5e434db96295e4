title = Sequenzen
reminder =
    Bis zu { $throws } Würfe für drei Zahlen in Folge.
    Die höchste Folge gewinnt, bei gleichen die mit weniger Würfen.
goal = Würfle die höchste Folge: 1-2-3, 2-3-4, 3-4-5 oder 4-5-6.
turn =
    Du hast bis zu { $throws } Würfe, jedes Mal mit allen drei Würfeln. Du darfst nach jedem aufhören; es gilt dein letzter Wurf.
    Schreib eine Folge wie 3-4-5 als 345 auf, alles andere als 0.
end =
    Waren alle am Zug, gewinnt die höchste Folge. Bei gleichen Folgen gewinnt, wer weniger Würfe gebraucht hat; ist auch
    das gleich, teilt ihr den Sieg. Hat niemand eine Folge, spielt ihr die Runde neu.
variant-standard =
    .title = Alle Würfel neu
variant-stehenlassen = Vor jedem weiteren Wurf darfst du zwei Würfel liegen lassen und nur den dritten werfen.
    .title = Stehenlassen
    .reminder =
        Bis zu { $throws } Würfe für eine Folge; zwei Würfel dürfen liegen bleiben.
        Die höchste Folge gewinnt, bei gleichen die mit weniger Würfen.
    .turn =
        Du hast bis zu { $throws } Würfe, den ersten mit allen drei Würfeln. Danach wirfst du alle drei neu, oder du lässt
        zwei liegen und wirfst nur den dritten. Du darfst nach jedem Wurf aufhören; es gilt, was dann liegt.
example-1 =
    Beat gibt eine zu niedrige Folge auf und schafft im letzten Wurf noch 3-4-5. Anna hat dieselbe Folge mit zwei Würfen
    erreicht und gewinnt.
row-run = Folge
row-tries = Würfe
play-note = { "" }
play-score = { "" }
name-used = Würfe bisher
name-pairs = Zur Auswahl
tip = Zu zweit: Beginnst du und wirfst gleich 1-2-3, dann hör auf.
    .more = So gewinnst du { $stopping } von 100 Partien, mit Weiterwürfeln nur { $throwing }.
    .unit = Siege in 100 Partien zu zweit
