title = La torre di Babele
reminder =
    Impilate dal lancio più alto; un crollo costa un
    dado. Vince chi somma più piani con i suoi dadi.
goal = Questa torre è opera di un mago maldestro. Porta i tuoi dadi più in alto che puoi nella torre comune.
setup = Ognuno prende { $share } dadi di un colore. Chi comincia riceve il sacchetto.
turn =
    A ogni giro ognuno lancia uno dei suoi dadi non ancora impilati. Poi li mettete sulla torre, dal valore più alto al
    più basso, con la faccia uscita in su. A parità si va in senso orario, partendo da chi ha il sacchetto. Finito il
    giro, il sacchetto passa a chi ha il dado in cima.
rule-collapse =
    Se cade anche un solo dado, chi ha costruito per ultimo mette uno dei suoi nel sacchetto: quel dado è perso. Con
    tutti gli altri cominciate una torre nuova. Lo stesso accade se la torre finita crolla mentre contate i punti.
    .title = Crollo
end =
    Quando la torre contiene tutti i dadi rimasti, ogni dado dà punti al suo proprietario: uno al primo piano dal basso,
    due al secondo e così via. Vince il totale più alto; in caso di parità la vittoria è condivisa.
example-1 = Restano due dadi a testa. Beat fa meno e costruisce dopo: i piani 2 e 4 gli danno 6 punti.
row-floors = Piani
item-tower-die = { $count } dadi dello stesso colore (meglio se irregolari)
attempt-stack = { $success ->
    [true] { $player } costruisce, e la torre regge.
   *[false] { $player } costruisce, e la torre crolla.
}
tip = Costruisci con calma: in due perde sempre chi alla fine ha meno dadi.
param-share = Dadi a testa
