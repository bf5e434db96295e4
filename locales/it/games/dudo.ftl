title = Dudo
reminder =
    Dichiara di più o dubita; l'asso è jolly. Chi ha
    torto perde un dado. Vince l'ultimo rimasto.
goal = Resta l'ultimo con dei dadi.
turn =
    Ognuno parte con { $dice } dadi, li lancia sotto il bicchiere e li guarda di nascosto. Chi apre dichiara, per
    esempio, "3×[4]": in tutto il tavolo almeno tre dadi mostrano un 4. Ogni [1] è un jolly.

    Il successivo dubita dicendo "Dudo!" oppure rilancia: più dadi di un numero qualsiasi, o altrettanti di un numero
    più alto, senza superare i dadi in gioco.

    Al dudo tutti scoprono. Se i dadi non bastano, ne perde uno chi ha dichiarato; altrimenti chi ha dubitato. Chi perde
    apre la nuova mano.
rule-ones =
    Puoi dichiarare gli assi, ma non in apertura. Basta metà dell'ultima dichiarazione, per eccesso; per lasciarli serve
    il doppio più uno: 5×[4], 3×[1], 7×[2].
    .title = Gli assi
rule-palifico =
    .title = Palifico
end = Senza dadi sei eliminato, e apre il successivo. Vince l'ultimo rimasto.
variant-standard =
    .title = Standard
variant-palifico =
    Quando scendi a un dado, apri una mano senza jolly. Puoi cominciare con gli assi, e nessuno può cambiare il tuo
    numero.
    .title = Palifico
    .rule-palifico = { variant-palifico }
legend-bid = Dado segnaposto
label-lost = Dadi persi
example-1 = Beat dichiara cinque volte il 4. Col jolly sono solo quattro: perde un dado.
choice-bid = { $value ->
    [dudo] { $player } dice "Dudo!".
   *[other] { $player } dichiara { $value-1 } × il { $value-2 }.
}
say-found = Sul tavolo c'è { $n } × il { $face }, contro { $count } dichiarati. { $who } perde un dado.
say-palifico = { $who } ha un solo dado: palifico!
tip = In media vale per la dichiarazione un terzo dei dadi nascosti; per gli assi, un sesto.
param-dice = Dadi a testa
