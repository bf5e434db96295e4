title = Punti e quadrati
reminder =
    Traccia una linea. Se chiude un quadrato, è tuo
    e ne tracci un'altra. Vince chi ha più quadrati.
goal = Chiudi più quadrati degli altri.
setup =
    Serve una griglia di punti che formi { $size } quadrati per { $size }. Ognuno sceglie un segno. Sorteggiate chi
    comincia.
turn =
    A turno, unite due punti vicini con una linea orizzontale o verticale. Le linee non sono di nessuno. Non si può
    passare.
rule-box =
    Se tracci il quarto lato di un quadrato, mettici il tuo segno. Poi devi tracciare un'altra linea. Se una linea
    chiude due quadrati, li prendi entrambi, ma rigiochi una volta sola. Nessuno è obbligato a chiudere un quadrato.
    .title = Quadrati
end = Quando tutte le linee sono tracciate, vince chi ha più quadrati. Chi è alla pari condivide la vittoria.
example-1 = Anna traccia il terzo lato, Beat il quarto. Lui deve giocare ancora.
choice-stroke = { $player } traccia la linea { $value }.
tip = Se restano solo catene lunghe, lascia gli ultimi due quadrati di quella che stai prendendo.
    .more = Traccia la linea in fondo alla catena. Chi prende quei due deve aprirti la successiva.
param-size = Quadrati per lato
