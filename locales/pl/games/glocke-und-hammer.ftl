title = Dzwon i młot
reminder =
    Kasa płaci za oczka: tobie albo karcie z obrazka.
    Gdy jest pusta, wygrywa najbogatszy.
goal =
    Gra pochodzi podobno z Wiednia, z około 1800 roku. Wylicytuj dobre karty i zakończ grę z największą liczbą żetonów.
setup =
    Każda kość ma pięć pustych ścianek; na szóstej jest liczba od 1 do 6, dzwon albo młot.
    Każdy bierze { $coins } { $coins ->
        [few] żetony
       *[many] żetonów
    } i wpłaca { $ante } do kasy.

    Gracz rozpoczynający bierze młotek i wystawia kolejno siwka, gospodę, dzwon, młot oraz dzwon z młotem. Licytują
    wszyscy, począwszy od jego sąsiada z lewej, podbijając co najmniej o jeden żeton. Kto spasuje, nie licytuje już tej
    karty. Najwyższa oferta trafia do kasy. Gdy nikt nie licytuje, kartę dostaje za darmo gracz rozpoczynający.
turn =
    Rzuć ośmioma kośćmi. Jeśli wypadnie dzwon, młot albo oba naraz, rzut liczy się właścicielowi tej właśnie karty, a w przeciwnym razie
    tobie. Ten gracz bierze z kasy żeton za każde oczko, a gdy oczek nie ma, płaci jeden żeton siwkowi.
    Gdy same puste ścianki wyrzuci siwek, dostaje po żetonie od każdego.
rule-inn =
    Jeśli oczek jest więcej niż żetonów w kasie, kasa nic nie płaci. Ten, komu liczy się rzut, płaci różnicę gospodzie;
    jej właściciel nie płaci nic. Odtąd gospoda jest otwarta: przy samych pustych ściankach płaci tylko siwek, jeden
    żeton gospodzie.
    .title = Gospoda
rule-broke =
    Płacisz najwyżej tyle, ile masz. Jeśli w swojej turze nie masz żetonów, wystawiasz swoje karty po kolei na licytację, aż któraś
    przyniesie ci żetony; bez ofert kartę bierze następny gracz. Jeśli nadal nie masz żetonów, odpadasz.
    .title = Plajta
end =
    Gdy kasa jest pusta albo został jeden gracz, wygrywa najbogatszy; przy remisie zwycięstwo jest wspólne. Jeśli
    gospody nie otwarto, każdy, kto ma karty, dolicza sobie { $bonus }.
example-1 = Anna ma siwka, Beat dzwon, a Chiara gospodę. Przy drugim dzwonie w kasie brakuje żetonów: Beat płaci 4 gospodzie. Anna wyrzuca 5 i opróżnia kasę.
label-horse = Siwek
label-inn = Gospoda
label-bell = Dzwon
label-hammer = Młot
label-both = Dzwon z młotem
item-special-die = { $count } kości z naklejkami
item-gavel = { $count } młotek licytatora
choice-bid = { $value ->
    [true] { $player } licytuje.
   *[false] { $player } pasuje.
}
choice-offer = { $player } daje { $value }.
say-auction = Licytacja: { $card ->
    [horse] siwek
    [inn] gospoda
    [bell] dzwon
    [hammer] młot
   *[both] dzwon z młotem
}.
say-sold = Kartę bierze { $who }.
say-inn = Gospoda się otwiera.
die-bell = dzwon
die-hammer = młot
name-bid = Licytacja
name-offer = Oferta
tip = Licytuj wysoko gospodę: przy czterech graczach daje zdecydowanie najwięcej.
    .unit = Średni zysk przy 40 żetonach w kasie
param-ante = Wpłata do kasy
