title = Kalaha
reminder =
    Leere eine deiner Mulden und säe gegen den Uhrzeigersinn.
    Wer am Ende mehr im Speicher hat, gewinnt.
goal = Sammle die meisten Bohnen in deinem Speicher.
setup =
    Dir gehören die sechs Mulden vor dir und der große Speicher rechts davon. Legt in jede Mulde { $per_pit } Bohnen;
    die Speicher bleiben leer. Lost aus, wer beginnt.
turn =
    Nimm alle Bohnen aus einer deiner Mulden. Säe sie gegen den Uhrzeigersinn, je eine in die folgenden Mulden beider
    Seiten und in deinen Speicher. Den Speicher des Gegners lässt du aus.
rule-last =
    Nur wenn sie in deinen Speicher fällt, bist du noch einmal dran. Fällt sie in eine deiner leeren Mulden und liegen
    gegenüber Bohnen, kommen diese mit ihr in deinen Speicher.
    .title = Die letzte Bohne
end =
    Ist eine Seite leer, legt der andere seine übrigen Bohnen in seinen Speicher. Wer dort mehr hat, gewinnt.
    Gleichstand ist ein Remis.
example-1 = Annas letzte Bohne fällt in eine leere Mulde und fängt die 5 Bohnen gegenüber.
item-seed = { $count } Bohnen für jede der 12 Mulden
choice-pit = { $player } sät aus der Mulde { $value }.
say-captures = { $player } legt { $n } Bohnen in den Speicher.
tip = Reichen mehrere Mulden genau bis in deinen Speicher, leere zuerst die, die ihm am nächsten liegt.
    .more = So bleiben die anderen, wie sie sind, und du bist gleich wieder am Zug.
param-per_pit = Bohnen pro Mulde
