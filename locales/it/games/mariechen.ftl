title = Dall'uno al sei
reminder =
    { $down ->
        [true] Sei lanci: conta prima il 6, poi il 5 e così via.
       *[false] Sei lanci: conta prima l'1, poi il 2 e così via.
    }
    { $flip ->
        [true] Puoi capovolgere il dado. Vince la serie più lunga.
       *[false] Segna i lanci riusciti. Vince il totale più alto.
    }
goal = Fai più punti degli altri centrando il numero richiesto.
turn =
    Lancia il dado sei volte di seguito. Al primo lancio conta solo l'1, al secondo solo il 2 e così via fino al 6. Un
    lancio riuscito vale quanto indica il dado; gli altri non valgono nulla.
end =
    Quando tutti hanno giocato, vince il totale più alto. In caso di parità decide la serie più lunga di lanci riusciti
    consecutivi. Se la parità resta, la vittoria è condivisa.
variant-aufwaerts =
    .title = In salita
variant-abwaerts = Al primo lancio conta il 6, al secondo il 5 e così via fino all'1.
    .title = In discesa
    .turn =
        Lancia il dado sei volte di seguito. Al primo lancio conta solo il 6, al secondo solo il 5 e così via fino
        all'1. Un lancio riuscito vale quanto indica il dado; gli altri non valgono nulla.
variant-wenden =
    Se il numero richiesto è sulla faccia di sotto, capovolgi il dado: il lancio è riuscito. Qui vince la serie più
    lunga; il totale conta solo in caso di parità.
    .title = Dado capovolto
    .goal = In sei lanci, fai uscire il numero richiesto più volte di seguito che puoi.
    .turn =
        Lancia il dado sei volte di seguito. Al primo lancio serve l'1, al secondo il 2 e così via fino al 6. Se il
        numero richiesto è sulla faccia di sotto, capovolgi il dado: anche così il lancio è riuscito. Un lancio riuscito
        vale quanto indica il dado; gli altri non valgono nulla.
    .end =
        Quando tutti hanno giocato, vince la serie più lunga di lanci riusciti consecutivi. In caso di parità decide il
        totale più alto. Se la parità resta, la vittoria è condivisa.
say-flipped = { $player } capovolge il dado, che mostra { $n }.
example-1 = Anna ottiene di seguito il 2, il 3 e il 4. Sono 9 punti e una serie di tre lanci riusciti.
row-points = Totale
tip = Consolati: in { $blank } turni su 100 non riesce nemmeno un lancio.
    .more = Tutti e sei riescono solo in un turno su { $one_in }.
