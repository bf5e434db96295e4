title = Tippy
reminder =
    Ziehe einen Schritt. Sperrst du eine fremde Figur ein, schlägst du sie.
    Wer festsitzt oder am Ende die wenigsten Figuren hat, verliert.
goal = Sperre fremde Figuren ein und verliere selbst möglichst wenige.
setup = Stelle deine 15 Figuren in eine Spitze des Sterns. Zwischen euch bleibt je eine Spitze leer.
turn = Ziehe eine Figur entlang einer Linie auf einen freien Nachbarpunkt. Gesprungen wird nicht.
rule-capture =
    Besetzt dein Zug den letzten freien Nachbarpunkt einer fremden Figur, schlägst du sie. Wer auf ihren übrigen
    Nachbarpunkten steht, spielt keine Rolle. Sperrst du mehrere zugleich ein, wählst du eine. Dein eigener Zug kostet
    dich nie eine Figur.
    .title = Schlagen
end =
    Du verlierst, wenn du nicht mehr ziehen kannst. Schlagt ihr je { $patience } Züge lang
    nichts, verlieren alle mit den wenigsten Figuren. Die anderen gewinnen. Haben alle gleich viele, gewinnt niemand.{ $patience ->
        [50] { "" }
       *[other] { " " }Solange noch nichts geschlagen ist, spielt ihr aber mindestens je 50 Züge.
    }
example-1 = Anna nimmt Beats Figur den letzten freien Nachbarpunkt und schlägt sie.
tip = Lass deinen Figuren Luft: Sonst sperren sie sich gegenseitig ein.
