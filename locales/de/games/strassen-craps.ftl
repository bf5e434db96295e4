title = Straßen-Craps
reminder =
    7 und 11 gewinnen; 2, 3 und 12 verlieren. Jede andere Summe
    musst du vor einer 7 wiederholen. Die meisten Marken gewinnen.
goal = Dieses Spiel stammt aus dem Süden der USA. Wirf gegen alle anderen und gewinne die meisten Marken.
setup = Jeder bekommt { $coins } Marken.
turn =
    Setze gegen jeden Mitspieler eine Marke, und jeder setzt eine dagegen. Hast du zu wenige, beginnst du beim linken
    Nachbarn und setzt, so weit sie reichen. Wirf zwei Würfel:
    - 7 oder 11: Du gewinnst die Wette.
    - 2, 3 oder 12: Du verlierst sie.
    - Jede andere Summe wird deine Zielzahl. Würfle weiter: Fällt zuerst die Zielzahl, gewinnst du. Fällt zuerst eine 7,
      verlierst du.

    Gewinnst du, nimmst du alle Einsätze und darfst neu setzen oder die Würfel weitergeben. Verlierst du, nimmt jeder
    Gegner seine und deine Marke, und der Nächste wirft. Wer keine Marken mehr hat, scheidet aus.
end = Nach { $rounds } Runden oder wenn nur einer übrig ist, gewinnt, wer die meisten Marken hat; bei Gleichstand teilt ihr den Sieg.
example-1 =
    Anna gewinnt mit einer 11 von jedem eine Marke und gibt die Würfel ab. Beats Zielzahl ist die 5, doch die 7 fällt
    zuerst: Er zahlt.
say-point = Die Zielzahl ist { $n }.
choice-shoot = { $value ->
    [true] { $player } setzt neu.
   *[false] { $player } gibt die Würfel weiter.
}
name-shoot = Neu setzen
tip = Wer die Würfel nach einem Gewinn weitergibt, spart auf Dauer Marken.
    .more = Der Werfer ist knapp im Nachteil: Er gewinnt nur { $shooter } von 100 Wetten.
    .unit = Von 100 Wetten des Werfers
row-held = Marken nach der Runde
play-note = { "" }
