title = Non c'è due senza tre
reminder =
    Se un dado è la somma degli altri due, segnane
    il valore. Vince il totale più alto.
goal = Fai più punti di tutti con i lanci in cui un dado è la somma degli altri due.
turn =
    Al tuo turno lancia una volta i tre dadi. Se il più alto è uguale alla somma degli altri due, segna il suo valore.
    Altrimenti il lancio va a vuoto e non vale nulla.
end = Dopo { $rounds } giri vince il totale più alto. A parità prevale chi ha meno lanci a vuoto; se la parità resta, la vittoria è condivisa.
example-1 = Il 2 e il 4 di Anna fanno 6, ma 1 e 3 non fanno 5. Beat riesce due volte ed è in testa.
tip = Il colpo migliore è il più frequente: un successo su tre vale 6 punti.
    .more = In tutto, però, riescono solo { $any_hit } lanci su 100.
    .unit = Successi su 100 lanci
