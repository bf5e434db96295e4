title = I grattacieli di Dubai
reminder =
    Lanciate e impilate: un trattino alla prima torre
    che regge. Vince chi arriva per primo a { $target }.
goal = Dai dadi nasce un'intera città. Alza più in fretta degli altri una torre che non cada.
setup = Ognuno prende cinque dadi di un colore.
turn =
    Tutti lanciano i dadi nello stesso momento e ognuno impila i suoi più in fretta che può. L'ordine è libero, ma la
    faccia uscita deve restare in su. Chi ha finito conta ad alta voce fino a dieci. La prima torre che regge fino ad allora vale un trattino a chi l'ha
    costruita.

    Se la tua torre cade, in questo giro non puoi rifarla. Se cadono tutte, nessuno segna.
end = Vince chi arriva per primo a { $target } trattini.
example-1 = Beat finisce per primo, ma la sua torre si rovescia. Quella di Chiara regge e le vale il trattino.
item-tower-die = { $count } dadi dello stesso colore (meglio se irregolari)
lot-quickest = { $value } ha finito.
attempt-stack = { $success ->
    [true] La torre di { $player } regge.
   *[false] La torre di { $player } crolla.
}
