title = Gaglioffo e Santippe
reminder =
    La prima pariglia nomina il Gaglioffo,
    il primo 7 nomina Santippe.
goal = Assegnate due soprannomi con i dadi.
turn =
    Al tuo turno lancia una volta i due dadi. Chi fa la prima pariglia della partita si chiama Gaglioffo. Chi fa per primo somma 7
    si chiama Santippe. Tutti continuano a lanciare, quindi uno stesso giocatore può ricevere entrambi i soprannomi.
end = La partita finisce quando i due soprannomi sono assegnati. Non c'è un vincitore.
example-1 = Beat fa la prima pariglia ed è il Gaglioffo; quella di Chiara non conta più. Anna diventa Santippe.
say-tolpatsch = { $player } è il Gaglioffo.
say-xanthippe = { $player } è Santippe.
