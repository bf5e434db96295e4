title = Il 6 gioca per primo!
reminder =
    Con un 6 fai entrare una pedina e rilanci.
    Una pedina catturata ricomincia da capo.
setup = Le tue quattro pedine aspettano nel tuo cortile. In due vi sedete di fronte.
turn =
    Lancia il dado e avanza una pedina del valore uscito; dopo ogni 6 rilanci. Non puoi fermarti su una tua pedina. Un
    lancio è perso solo se nessuna pedina può usarlo. Senza pedine sulla pista hai tre tentativi per un lancio utile.
rule-enter =
    Finché ci sono pedine nel cortile, due mosse hanno la precedenza, se sono possibili: con un 6 metterne una sulla
    tua freccia, e far avanzare la tua pedina che occupa la freccia.
    .title = Entrata
rule-capture = Se ti fermi su una pedina altrui, questa torna nel suo cortile.
    .title = Cattura
end =
    Le caselle d'arrivo numerate richiedono il lancio esatto, e lì non puoi sorpassare. Vince chi le occupa per primo
    tutte e quattro.
example-1 = Al secondo tentativo Anna fa 6. Entra, libera la freccia con un 3 e cattura.
example-2 = Con un 4 Anna porta una pedina all'arrivo. Più avanti non potrebbe andare: l'altra le sbarra la strada.
