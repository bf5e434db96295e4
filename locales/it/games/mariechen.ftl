title = Marietta
reminder =
    { $down ->
        [true] Sei lanci: conta prima il 6, poi il 5 e così via.
       *[false] Sei lanci: conta prima l'1, poi il 2 e così via.
    }
    { $flip ->
        [true] Puoi capovolgere. Vince la serie più lunga.
       *[false] Decide il totale, poi la serie più lunga.
    }
goal = In sei lanci, centra più volte che puoi il numero richiesto.
turn =
    Lancia il dado sei volte di fila. Al primo lancio conta solo l'1, al secondo solo il 2 e così via fino al 6. Un
    centro vale quanto indica il dado, ogni altro lancio non vale nulla.
end =
    Quando tutti hanno giocato, vince il totale più alto. In caso di parità decide la serie più lunga di centri
    consecutivi. Se la parità resta, la vittoria è condivisa.
variant-aufwaerts =
    .title = In salita
variant-abwaerts = Al primo lancio conta il 6, al secondo il 5 e così via fino all'1.
    .title = In discesa
    .turn =
        Lancia il dado sei volte di fila. Al primo lancio conta solo il 6, al secondo solo il 5 e così via fino all'1. Un
        centro vale quanto indica il dado, ogni altro lancio non vale nulla.
variant-wenden = Se il numero cercato sta sotto, capovolgi il dado: è un centro. Qui vince la serie più lunga; il totale conta solo in caso di parità.
    .title = Dado capovolto
    .goal = In sei lanci, centra il numero richiesto più volte di seguito che puoi.
    .turn =
        Lancia il dado sei volte di fila. Al primo lancio serve l'1, al secondo il 2 e così via fino al 6. Se il numero
        cercato sta sotto, capovolgi il dado: anche questo è un centro. Un centro vale quanto indica il dado, ogni altro
        lancio non vale nulla.
    .end =
        Quando tutti hanno giocato, vince la serie più lunga di centri consecutivi. In caso di parità decide il totale più
        alto. Se la parità resta, la vittoria è condivisa.
say-flipped = { $player } capovolge il dado, che mostra { $n }.
example-1 = Anna centra di seguito il 2, il 3 e il 4. Sono 9 punti e una serie di tre centri.
