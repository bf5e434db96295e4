title = Si parte col sei
reminder =
    Col 6 entri e rilanci; chi è catturato ricomincia.
    Vince chi porta tutte le sue pedine all'arrivo.
setup = Le tue quattro pedine aspettano nel tuo cortile. Se giocate in due, sedetevi uno di fronte all'altro.
turn =
    Lancia il dado e fai avanzare una pedina di altrettante caselle; dopo ogni 6 rilanci. Non puoi fermarti su una tua
    pedina. Un lancio è perso solo se nessuna pedina può usarlo. Se non hai pedine sulla pista, hai tre tentativi per
    ottenere un lancio che ti permetta di muovere.
rule-enter =
    Finché hai pedine nel cortile, con un 6 devi metterne una sulla tua freccia. Se la freccia è occupata da una tua
    pedina, devi prima far avanzare quella. Solo se queste mosse sono impossibili ne scegli un'altra.
    .title = Entrata
rule-capture = Se ti fermi su una pedina altrui, questa torna nel suo cortile.
    .title = Cattura
end =
    Per entrare nelle caselle d'arrivo serve il lancio esatto, e lì non puoi superare le tue pedine. Vince chi
    occupa per primo tutte e quattro le sue caselle.
example-1 = Al secondo tentativo Anna fa 6. Entra, libera la freccia con un 3 e cattura.
example-2 = Con un 4 Anna porta una pedina all'arrivo. Più avanti non potrebbe andare: l'altra le sbarra la strada.
tip = Anche con tre tentativi, il 6 esce solo { $enters } volte su 100.
    .more = In { $stuck } partite su 100, dopo tre turni sei ancora nel cortile.
