title = Schokolade essen
reminder =
    Bis zu drei Würfe. Bei einer 6: anziehen, auspacken und mit Messer
    und Gabel essen, bis die nächste 6 fällt. Einen Sieger gibt es nicht.
goal = Iss so viel Schokolade, wie du kannst, bevor dich jemand ablöst.
setup =
    Wickelt eine Tafel mit { $pieces } Stücken in { $layers } Bogen Papier und verschnürt sie. Legt Kleidung und Besteck
    daneben.
turn =
    Würfle bis zu dreimal. Bei einer 6 ziehst du schnell Mütze, Schal, Sonnenbrille und Fäustlinge an. Erst dann darfst
    du das Paket öffnen und Stück für Stück essen, beides nur mit Messer und Gabel.

    Die anderen würfeln inzwischen ohne dich weiter. Sobald jemand eine 6 wirft, hörst du auf und übergibst ihm alles.
    Er zieht sich an und macht dort weiter, wo du warst.
end = Die Partie endet, wenn die Schokolade aufgegessen ist. Einen Sieger gibt es nicht.
item-chocolate = Tafel Schokolade
item-paper = { $count } Bogen Papier
item-string = Schnur
item-cap = Mütze
item-mittens = Fäustlinge
item-scarf = Schal
item-sunglasses = Sonnenbrille
item-knife = Messer
item-fork = Gabel
say-takes-over = { $player } schnappt sich Kleidung und Besteck.
attempt-dress = { $success ->
        [true] { $player } ist fertig angezogen.
       *[false] { $player } kämpft noch mit der Kleidung.
    }
attempt-unwrap = { $success ->
        [true] { $player } löst einen Bogen Papier.
       *[false] { $player } säbelt am Paket herum.
    }
attempt-eat = { $success ->
        [true] { $player } isst ein Stück.
       *[false] { $player } jagt ein Stück mit der Gabel.
    }
example-1 = Anna wirft eine 6, zieht sich an und löst den ersten Bogen. Da gelingt auch Beat eine 6, und sie muss alles abgeben.
example-2 = Anna wirft eine 6, zieht sich an und packt aus. Beat wirft dreimal vergeblich. Dann löst Chiara sie mit einer 6 ab.
play-score = { "" }
tip = Beeil dich: In zwei von drei Fällen bleiben dir höchstens zwei Züge Zeit.
    .more = Schon der Nächste löst dich in { $six } von 100 Fällen ab.
    .unit = Abgelöst binnen 1–4 Zügen, von 100
param-layers = Lagen Papier
param-pieces = Stücke der Tafel
