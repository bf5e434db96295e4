title = Gianni il ghiottone
reminder =
    Casella vuota: metti un gettone. Piena: prendilo.
    Sul 7 paghi sempre. Vince l'ultimo con dei gettoni.
goal = Sii l'ultimo ad avere gettoni.
setup = Mettete al centro il tappeto con la figura di Gianni. Ognuno riceve { $coins } gettoni.
turn =
    Lancia i due dadi e cerca la casella della somma. Se è vuota, mettici un gettone. Se ce n'è già uno, prendilo. Solo
    sul 7 devi sempre metterne uno: ciò che Gianni ha ingoiato non lo restituisce più.
end = Chi mette il suo ultimo gettone è eliminato. Vince l'ultimo rimasto.
example-1 = Anna mette un gettone sul 9. Poi tutti e due sfamano Gianni con un 7. Beat fa 9 e prende il gettone di Anna.
label-belly = ingoiato
play-pay-pot = { $from } mette un gettone sulla casella.
play-take-pot = { $to } prende il gettone dalla casella.
tip = Cedi il passo: in quattro, chi lancia per ultimo vince più spesso.
    .more = Il primo trova solo caselle vuote e paga di sicuro.
    .unit = Vittorie su 100 partite in quattro
