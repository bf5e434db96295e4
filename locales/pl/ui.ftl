## Polish has only the shared messages that Dzwon i młot needs.

language-name = Polski
list-and = { $rest } i { $last }
seat-names = Anna, Beat, Chiara, Dario, Elsa, Fritz, Gina, Hugo, Ida, Jonas, Kim, Lena

item-die = { $count ->
    [one] { $count } kość
   *[other] { $count } kości
}
item-counter = { $count ->
    [one] { $count } żeton
    [few] { $count } żetony
   *[many] { $count } żetonów
}
item-card = { $count ->
    [one] { $count } karta
    [few] { $count } karty
   *[many] { $count } kart
}
item-each = { $item } na osobę

part-goal = Cel
part-setup = Początek
part-turn = Przebieg
part-end = Koniec
