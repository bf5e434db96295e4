title = Il sette costa caro
reminder =
    Cancella la somma e rilancia; se manca, passala.
    Il 7 cancella i tre più bassi. Chi finisce perde.
goal = Conserva i tuoi numeri il più a lungo possibile: perde chi li cancella tutti per primo.
setup = Ognuno riceve un foglietto con i numeri da 2 a 12, senza il 7.
turn =
    Lancia i due dadi e cancella la somma dal tuo foglietto. Devi rilanciare finché non esce una somma che hai già
    cancellato.

    Quel numero passa allora verso sinistra: il primo giocatore che lo ha ancora deve cancellarlo. Se non lo ha più
    nessuno, va perso. In ogni caso tocca poi al tuo vicino di sinistra.
rule-seven =
    Se fai 7, cancella i tuoi tre numeri più bassi non ancora cancellati; se ne hai meno, tutti.
    { $seven_ends_turn ->
        [true] Il tuo turno finisce qui.
       *[false] Poi rilancia.
    }
    .title = Il sette
end = Chi cancella il suo ultimo numero perde subito, anche se quel numero gli è stato passato. Tutti gli altri vincono.
example-1 = Anna cancella il 9. Poi un sette le costa il 2, il 3 e il 4. La somma successiva, 3, è già cancellata: deve cancellarla Beat, che prende i dadi.
tip = Iniziate a turno, perché chi comincia perde più spesso.
    .more = Più tardi arriva il tuo turno, meno rischi di perdere.
    .unit = Sconfitte su 100 partite in quattro
param-seven_ends_turn = Il sette chiude il turno
