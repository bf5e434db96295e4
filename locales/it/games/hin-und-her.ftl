title = Qua e là
reminder =
    Copri il numero uscito.
    Già coperto? Scoprilo.
    Vince chi li ha coperti tutti.
goal = Copri per primo tutti i tuoi numeri.
setup = Ognuno ha davanti a sé i numeri da 1 a 6 e prende sei gettoni.
turn =
    Lancia il dado una volta. Se da te il numero uscito è libero, mettici sopra un gettone. Se è già coperto, devi
    togliere il gettone. Si può giocare anche senza gettoni, cancellando i numeri e riscrivendoli.
end = Chi ha tutti e sei i numeri coperti nello stesso momento vince subito.
example-1 = Anna copre il 2 e il 5. Poi fa un altro 2 e deve scoprire di nuovo quel numero.
play-strike = { $side } copre il numero { $fields }.
play-restore = { $side } scopre il numero { $fields }.
