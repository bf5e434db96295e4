## The ranking of an evening or a season: its head and its columns.

standings-title = Classifica
standings-so-far = Provvisoria
standings-rank = Posto
standings-name = Nome
standings-total = Totale
standings-wins = Vittorie
standings-seconds = 2° posti
standings-scores = Risultati
standings-by-round = Punti per manche
standings-by-evening = Punti per serata
standings-if-tied = A pari punti

## The notes under the ranking.

standings-rounds = Manche
standings-evenings = Serate
standings-evening-number = Serata { $number }
standings-points = Punti
standings-place = { $place ->
    [1] vittoria al tavolo
    [2] secondo posto
    [3] terzo posto
   *[4] quarto posto
}
standings-further-places = altri posti
standings-shared-place = pari merito: la media
standings-bye = riposo: punti medi
standings-missed = assente
standings-open = in sospeso
standings-ties = Parità
standings-seconds-in-full = Secondi posti
standings-tie-rule = Precede chi ha più vittorie (anche condivise), poi più secondi posti, poi i risultati migliori nei giochi. I cerchi mostrano che cosa ha deciso. Se tutto è pari, il posto è condiviso.
standings-scores-rule = 70% significa: in media, meglio di 70 risultati su 100 di un computer negli stessi giochi.
standings-tie-mark = ha deciso a pari punti: prima le vittorie, poi i secondi posti, poi i risultati
standings-still-open = In sospeso: { $rounds }.
standings-round-numbers = { $count ->
   *[other] manche { $numbers }
}
standings-table-numbers = { $count ->
    [one] tavolo { $numbers }
   *[other] tavoli { $numbers }
}

## A certificate. Its sentence goes on from the person's name, and must fit anybody.

standings-certificate = Diploma
standings-event = Evento
standings-date = Data
standings-signature = Per l'organizzazione
certificate-rank = { $rank }º posto
# "Posizione numero" needs no article, which would be elided before 8, 11 or 80.
certificate-sentence = ha ottenuto { $rank ->
    [1] il primo posto
    [2] il secondo posto
    [3] il terzo posto
   *[other] la posizione numero { $rank }
}{ $people ->
    [one] {""}
   *[other] {" "}su { $people } partecipanti
}, con { $gains } { $span }.
certificate-points = { $points ->
    [one] un punto
   *[other] { $points } punti
}
certificate-wins = { $wins ->
    [one] una vittoria
   *[other] { $wins } vittorie
}
certificate-rounds = { $count ->
    [one] in una manche
   *[other] in { $count } manche
}
certificate-evenings = { $count ->
    [one] in una serata
   *[other] in { $count } serate
}
