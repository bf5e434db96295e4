title = Va banque
reminder =
    Cinque dadi; usa + − × ÷ una volta sola. Il piatto
    va al più alto. Vince chi ha più gettoni.
goal = Usa bene le quattro operazioni e vinci più gettoni di tutti.
setup = Ognuno riceve { $rounds } gettoni. Il vicino di destra di chi comincia tiene per primo il banco e in quel giro non gioca.
turn =
    Metti un gettone nel piatto. Il banco lancia per te cinque dadi, uno alla volta. Il primo è il tuo numero di
    partenza. A ogni dado successivo scegli subito se sommare, sottrarre, moltiplicare o dividere; ogni operazione si
    usa una sola volta. Puoi dividere solo se non c'è resto, tranne che con l'ultimo dado: lì il resto si ignora. Il
    risultato può essere negativo.

    Quando tutti hanno giocato, il risultato più alto prende il piatto. A parità lo si divide, e l'avanzo resta nel
    piatto. Poi il banco passa a sinistra.
end = Dopo { $rounds } giri vince chi ha più gettoni; in caso di parità la vittoria è condivisa.
example-1 = Chiara lancia per Anna, che calcola 4 + 3 = 7, poi × 6 = 42 e ÷ 1 = 42. Deve sottrarre l'ultimo 3: resta 39.
example-3 = Anna divide per il 2, che è basso, somma il 5 e moltiplica per il 6. Per il 3 resta solo la sottrazione.
choice-sign = { $player } { $value ->
    [plus] somma
    [minus] sottrae
    [times] moltiplica
   *[divide] divide
}.
say-result = Fa { $n }.
name-sign = Operazione
name-plus = più
name-minus = meno
name-times = per
name-divide = diviso
tip = Se esce da 1 a 3, dividi o sottrai; da 4 a 6, prima somma e poi moltiplica.
    .more = Così ottieni in media { $by_rule }; scegliendo a caso, solo { $by_chance }.
    .unit = Scegli il primo segno consentito
