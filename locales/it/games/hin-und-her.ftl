title = Copri e scopri
reminder =
    Copri il numero uscito; se è già coperto, scoprilo.
    Vince chi li copre tutti per primo.
goal = Copri per primo tutti i tuoi numeri.
setup = Ognuno prende sei gettoni e un tappeto con i numeri da 1 a 6.
turn =
    Lancia il dado una volta. Cerca il numero uscito tra i tuoi: se è scoperto, coprilo con un gettone. Se è già
    coperto, devi togliere il gettone. Si può giocare anche senza gettoni, cancellando i numeri e riscrivendoli.
end = Chi ha tutti e sei i numeri coperti nello stesso momento vince subito.
example-1 = Anna copre il 2 e il 5. Poi fa un altro 2 e deve scoprire di nuovo quel numero.
example-2 = Anna copre il 2 e il 5. Poi fa un altro 2 e deve scoprire di nuovo quel numero.
play-strike = { $side } copre il numero { $fields }.
play-restore = { $side } scopre il numero { $fields }.
tip = Non cantare vittoria: anche con cinque numeri coperti la meta è lontana.
    .more = In media ti servono ancora { $last } lanci; all'inizio erano { $first }.
    .unit = Lanci che mancano, in media
