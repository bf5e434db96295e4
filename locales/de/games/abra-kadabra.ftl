title = Abra Kadabra
reminder =
    Ein Würfelturm verdeckt { $height } × 7 Augen, minus die Zahl ganz oben.
    Nenne das Ergebnis: Der Trick gelingt immer.
goal = Sag, ohne hinzusehen, wie viele Augen in einem Würfelturm verdeckt sind.
turn =
    Du zauberst und drehst dich um. Jemand wirft { $height } Würfel, stapelt sie und sagt dir nur die Zahl ganz oben.
    Sofort nennst du die Summe aller verdeckten Augen: zwischen den Würfeln und unten auf dem Tisch.
rule-trick = Ober- und Unterseite eines Würfels ergeben zusammen immer 7. Rechne also { $height } × 7 und zieh die genannte Zahl ab.
    .title = Der Trick
end = Lass die anderen den Turm abbauen und nachzählen. Es stimmt immer.
example-1 = Auf Beats Turm liegt oben eine 5. Anna rechnet 28 − 5 und sagt: 23 Augen sind verdeckt.
say-top = Ganz oben liegt eine { $n }.
say-answer = { $player } rechnet { $base } − { $top } und sagt: { $n }.
param-height = Würfel im Turm
