title = Due fanno uno
reminder =
    Se due dadi insieme fanno il terzo,
    segna il suo valore. Altrimenti è un lancio a vuoto.
goal = Ottieni più volte che puoi due dadi che insieme fanno il terzo.
turn = Al tuo turno lancia una volta i tre dadi. Se due di essi valgono insieme esattamente quanto il terzo, segna il valore di quest'ultimo. Ogni altro lancio va a vuoto e non vale nulla.
end = Dopo { $rounds } giri vince il totale più alto. A parità prevale chi ha meno lanci a vuoto; se la parità resta, la vittoria è condivisa.
example-1 = Il 2 e il 4 di Anna fanno 6, ma 1 e 3 non fanno 5. Beat riesce due volte ed è in testa.
