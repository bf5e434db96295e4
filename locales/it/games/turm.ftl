title = La torre di sottobicchieri
reminder =
    Esce il tuo numero? Prendi un sottobicchiere;
    a torre finita, rendilo. Perde l'ultimo che ne ha.
goal = Non essere l'ultimo ad avere dei sottobicchieri.
setup = Impilate { $coasters } sottobicchieri. Ognuno sorteggia il suo numero con un dado; più giocatori possono avere lo stesso.
turn =
    Lancia i tre dadi. Il lancio vale per tutti: ognuno prende un sottobicchiere per ogni dado che mostra il suo numero.
    Ti servi prima tu, poi gli altri in senso orario, finché la torre non è esaurita.

    Dal lancio successivo si fa il contrario: ognuno rende un sottobicchiere per ogni dado con il suo numero, nello
    stesso ordine. Chi non ne ha, o rende l'ultimo, è salvo e non lancia più.
end = Perde l'ultimo che ha ancora sottobicchieri da rendere.
example-1 = Anna e Chiara hanno il 5, Beat ha il 2. Il lancio di Anna dà due sottobicchieri a lei e a Chiara, e uno a Beat.
example-2 = Anna ha il 5, Beat il 2. Con il lancio di Anna prendono gli ultimi tre sottobicchieri della torre. Ora si fa il contrario: Beat ne rende due.
say-rebuild = La torre è finita. Ora si rendono i sottobicchieri.
play-pay-pot = { $from } ne rende { $amount }.
play-take-pot = { $to } ne prende { $amount } dalla torre.
play-out = { $player } si salva.
tip = Se un altro ha il tuo numero, tanto meglio: vi dividete il rischio.
    .more = In tre, se due hanno lo stesso numero, il terzo perde circa una partita su due.
param-coasters = Sottobicchieri nella torre
