title = Andata e ritorno
reminder =
    Un lancio per turno: cancella i numeri in ordine,
    da sinistra a destra. Vince chi finisce per primo.
goal = Sali per primo dall'1 al 6 e poi ridiscendi.
setup = Ognuno riceve un foglietto con i numeri da 1 a 6 e da 6 a 1.
turn =
    Lancia il dado una volta. Se esce il primo numero non ancora cancellato del tuo foglietto, cancellalo; gli altri non
    ti servono. In ogni caso passa il dado. Il 6 ti serve due volte: per l'andata e per il ritorno.
end = Chi cancella il suo ultimo 1 vince subito.
example-1 = Anna cancella l'1. Il suo 3 arriva troppo presto, ma poi esce il 2. Anche il 2 di Beat arriva troppo presto: prima gli serve l'1.
tip = Non arrenderti se l'1 si fa aspettare.
    .more = In due, anche se sei sotto 3 a 0, vinci { $comeback } partite su 100.
    .unit = Vittorie su 100, in base allo svantaggio
