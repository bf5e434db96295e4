title = Hin und Her
reminder =
    Deck die gewürfelte Zahl zu.
    Schon zugedeckt? Deck sie wieder auf.
    Wer alle zugedeckt hat, gewinnt.
goal = Decke als Erster alle deine Zahlen zu.
setup = Jeder bekommt sechs Marken und einen Plan mit den Zahlen von 1 bis 6.
turn =
    Würfle einmal. Ist die gewürfelte Zahl bei dir offen, legst du eine Marke darauf. Ist sie schon zugedeckt, musst du
    die Marke wieder wegnehmen. Ohne Marken geht es auch: Streicht die Zahlen und schreibt sie neu hin.
end = Wer alle sechs Zahlen zugleich zugedeckt hat, gewinnt sofort.
example-1 = Anna deckt die 2 und die 5 zu. Dann wirft sie noch eine 2 und muss diese Zahl wieder aufdecken.
example-2 = Anna deckt die 2 und die 5 zu. Dann wirft sie noch eine 2 und muss diese Zahl wieder aufdecken.
play-strike = { $side } deckt die { $fields } zu.
play-restore = { $side } deckt die { $fields } wieder auf.
tip = Freu dich nicht zu früh: Auch mit fünf Marken ist das Ziel noch weit.
    .more = Du brauchst dann im Mittel noch { $last } Würfe; mit leerem Plan sind es { $first }.
    .unit = Würfe bis zum Ziel, im Mittel
