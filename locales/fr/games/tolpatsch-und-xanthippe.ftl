title = Pataud et Xanthippe
reminder =
    Le premier double désigne Pataud,
    le premier 7 désigne Xanthippe.
goal = Laissez les dés vous attribuer deux surnoms.
turn =
    À ton tour, lance une fois les deux dés. Qui fait le premier double de la partie s'appelle Pataud. Qui fait la première somme de 7
    s'appelle Xanthippe. Tout le monde continue de lancer : un même joueur peut donc recevoir les deux surnoms.
end = La partie s'arrête quand les deux surnoms sont donnés. Il n'y a pas de gagnant.
example-1 = Beat fait le premier double et devient Pataud ; celui de Chiara ne compte plus. Anna devient Xanthippe.
say-tolpatsch = { $player } est Pataud.
say-xanthippe = { $player } est Xanthippe.
