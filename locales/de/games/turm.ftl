title = Der Turm
reminder =
    Fällt deine Zahl, nimmst du einen Deckel. Ist der Turm weg, legst du
    dafür einen zurück. Wer als Letzter noch Deckel hat, verliert.
goal = Bleib nicht als Letzter auf Bierdeckeln sitzen.
setup =
    Stapelt { $coasters } Bierdeckel zu einem Turm. Jeder wirft einen Würfel und merkt sich seine Zahl; mehrere dürfen
    dieselbe haben.
turn =
    Wirf drei Würfel. Der Wurf gilt für alle: Jeder nimmt einen Deckel für jeden Würfel, der seine Zahl zeigt. Du nimmst
    zuerst, die anderen folgen reihum, solange der Turm reicht.

    Ist der Turm abgetragen, geht es vom nächsten Wurf an umgekehrt: Für jeden Würfel mit seiner Zahl legt jeder einen
    Deckel zurück, in derselben Reihenfolge. Wer keinen hat oder seinen letzten loswird, ist gerettet und würfelt nicht
    mehr.
end = Sobald beim Zurücklegen nur noch ein Spieler Deckel hat, hat er verloren.
example-1 = Anna und Chiara haben die 5, Beat hat die 2. Annas Wurf bringt ihr und Chiara je zwei Deckel, Beat einen.
example-2 = Anna hat die 5, Beat die 2. Mit Annas Wurf nehmen sie die letzten drei Deckel vom Turm. Nun wird zurückgelegt: Beat wird zwei los.
say-rebuild = Der Turm ist abgetragen. Jetzt wird zurückgelegt.
play-pay-pot = { $from } legt { $amount } zurück.
play-take-pot = { $to } nimmt { $amount } vom Turm.
play-out = { $player } ist gerettet.
tip = Freu dich, wenn noch jemand deine Zahl hat: Ihr teilt euch das Risiko.
    .more = Haben zu dritt zwei dieselbe Zahl, verliert der Dritte etwa jede zweite Partie.
param-coasters = Bierdeckel im Turm
