title = La torre di Babele
reminder =
    Il lancio più alto costruisce prima. Un crollo
    costa un dado. Ogni dado vale il suo piano.
goal = Porta i tuoi dadi più in alto che puoi nella torre comune.
setup = Ognuno prende { $share } dadi dello stesso colore. Chi comincia riceve il sacchetto.
turn =
    A ogni giro ognuno lancia un suo dado libero. Va sulla torre prima il lancio più alto, poi via via gli altri, con il valore
    uscito in su. A parità si va in senso orario, partendo da chi ha il sacchetto.
    Finito il giro, il sacchetto passa a chi ha il dado in cima.
rule-collapse =
    Se cade anche un solo dado, chi ha costruito per ultimo ne perde uno dei suoi, che va nel sacchetto. Con tutti gli altri
    cominciate una torre nuova. Vale anche mentre contate.
    .title = Crollo
end =
    Quando la torre contiene tutti i dadi rimasti, ognuno vale tanti punti quanto il suo piano, contando dal basso.
    Vince il totale più alto; in caso di parità la vittoria è condivisa.
example-1 = Dopo qualche crollo restano due dadi a testa. Beat fa entrambe le volte meno di Anna e costruisce dopo: i piani 2 e 4 gli danno 6 punti.
row-floors = Piani
item-tower-die = { $count } dadi dello stesso colore (meglio se irregolari)
attempt-stack = { $success ->
    [true] { $player } costruisce, e la torre regge.
   *[false] { $player } costruisce, e la torre crolla.
}
