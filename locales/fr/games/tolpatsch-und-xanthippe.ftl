title = Pataud et Ronchon
reminder =
    Le premier double désigne Pataud, le premier 7
    désigne Ronchon. Il n'y a pas de gagnant.
goal = Laissez les dés vous attribuer deux surnoms.
turn =
    À ton tour, lance les deux dés une fois. Le premier joueur qui fait un double est surnommé Pataud. Le premier qui
    fait une somme de 7 est surnommé Ronchon. Tout le monde continue de lancer : un même joueur peut donc recevoir les
    deux surnoms.
end = La partie s'arrête quand les deux surnoms sont donnés. Il n'y a pas de gagnant.
example-1 = Beat fait le premier double et devient Pataud ; celui de Chiara ne compte plus. Anna devient Ronchon.
say-tolpatsch = { $player } est Pataud.
say-xanthippe = { $player } est Ronchon.
tip = À quatre, le même joueur reçoit les deux surnoms { $both } fois sur 100.
    .more = Le double et le 7 sont aussi fréquents l'un que l'autre : un lancer sur six.
