title = Senza resto
reminder =
    Lancia due dadi, poi uno: se divide la somma,
    fai un punto. Vince chi arriva per primo a { $target }.
goal = Arriva per primo a { $target } punti con divisioni esatte.
turn =
    Lancia i due dadi e tieni a mente la somma. Poi lancia un dado solo. Se la somma è divisibile per il suo valore,
    senza resto, fai un punto e cancelli un cerchio sul foglio. Con un 1 riesce sempre.
end = Chi ha { $target } punti vince subito.
example-1 = Il 3 e il 5 di Anna fanno otto, che è divisibile per 4: un punto. Il nove di Beat non è divisibile per 2.
play-strokes = Un punto per { $side }.
tip = La somma migliore è 12: solo il 5 non la divide.
    .more = Con 7 o 11, invece, ti salva solo l'uno.
    .unit = Facce del dado che dividono la somma
