## The cover and the last page.

booklet-title = Spielheft
booklet-subtitle = { $games ->
    [one] Jedna gra
    [few] { $games } gry
   *[many] { $games } gier
} na kuchenny stół
booklet-credit = { $name }: { $games }.
booklet-method = Każdą wskazówkę udowodnił komputer. Liczby są dokładne albo pochodzą z tylu partii próbnych, że ostatnia cyfra najpewniej różni się najwyżej o jeden.
booklet-colophon =
    Komputer rozegrał przykłady i wyliczył szanse według zapisanych tu zasad.

    Wbudowane teksty zasad napisał model językowy; nie sprawdził ich żaden rodzimy użytkownik języka.

    Wykonano programem spielheft. Złożono krojami Source Sans i Source Serif.

# Polish has no articles.
booklet-articles = { "" }
booklet-lead = { $lead }:
booklet-variants = { $count ->
    [one] Wariant
   *[other] Warianty
}

chapter-all = Gry
chapter-dice = { $dice ->
    [0] Gry losowe
    [1] Jedna kość
    [2] Dwie kości
    [3] Trzy kości
   *[other] Cztery kości i więcej
}

## The fact strip.

fact-players-from = { $min ->
    [one] od { $min } osoby
   *[other] od { $min } osób
}
fact-minutes = { $count } min
fact-minutes-for = { $minutes } dla { $players } os.
fact-board = plansza
fact-mat = mata
fact-age = od { $count } lat

## Templates use these as `words.<name>`.

word-tagline = Zasady, przykłady, wskazówki
word-tagline-compact = Zasady i przykłady
word-owner = Właściciel zeszytu
word-cover-key = Jeden znak na każdą grę. Oczka mówią, ile kości potrzeba; szóstka oznacza też więcej.
word-contents = Spis treści
word-general = Zanim zaczniecie
word-terms = Pojęcia
word-signs = Znaki
word-equipment = Potrzebne
word-setup = Na starcie
word-example = Przykład
word-odds = Szanse
word-tip = Wskazówka
word-choose = Która gra?
word-index = Indeks
word-notes = Notatki
word-credits = Autorzy
word-game = Gra
word-page = Strona
word-players = Gracze
word-dice = Kości
word-minutes = Minuty
word-age = Wiek
word-skill = Los czy głowa
word-skill-1 = czysty los
word-skill-2 = los i głowa
word-skill-3 = sama głowa
word-picked = zachowana lub wybrana
word-held = z poprzedniego rzutu
word-secret = rzucona w ukryciu
word-choice = decyzja
word-counters = żetony lub pula
word-total = suma
word-wins = wygrywa
word-loses = przegrywa lub odpada
word-mean = średnia
word-about = szacunek
word-search = Szukaj
word-nothing-found = Żadna gra nie pasuje.
word-parameters = Zasady domowe

word-mark-counts = liczy się lub zostaje
word-mark-new = nowe
word-mark-gone = zabrane lub jeszcze wolne
word-mark-moves = przechodzi tam
word-mark-lost = stracone
word-mark-out = poza grą
word-mark-secret = tajne
word-mark-new-die = właśnie obrócona lub położona
word-mark-grey-die = szara kostka
word-mark-said = powiedziane
word-mark-written = zapisane
word-mark-struck = skreślone
word-mark-order = kolejność
word-mark-skipped = pominięte ruchy
word-mark-loses = przegrywa
word-mark-symbol = pole lub strona
word-sign-counter = żeton
word-sign-pot = pula
word-sign-bank = bank
word-sign-cup = rzut
word-sign-eye = widoczne
word-sign-turn = obrót kostki
word-sign-tick = tak, udane
word-sign-sum = suma
word-sign-shield = bezpiecznie
word-sign-round = runda
word-sign-sun = dzień
word-sign-house = dom
word-sign-flag = partia
word-sign-pause = traci kolejkę
word-sign-strike = skreśl
word-sign-tally = kreski
word-sign-pencil = zapisz, punkty
word-sign-stop = koniec rzutów
word-sign-match = zapałka
word-sign-left = w lewo
word-sign-right = w prawo lub do
word-sign-up = w górę
word-sign-down = w dół
word-sign-wolf = wilk
word-sign-sheep = owca
word-sign-sword = miecz
word-sign-tower = wieża

pictogram-pawn = gracz
pictogram-crown = wygrywa
pictogram-sad = przegrywa
pictogram-cross = nie
pictogram-heart = serce
pictogram-square = kwadrat
pictogram-star = gwiazda
pictogram-clover = koniczyna
pictogram-other = obrazek

## The page of general rules.

general-order =
    Usiądźcie w kręgu i rzućcie po kości: zaczyna najwyższy wynik. Gra toczy się w lewo. Następną partię niech zacznie ktoś inny.
    .title = Kto zaczyna
general-dice =
    Kością, która spadła ze stołu albo stanęła krzywo, rzuca się ponownie. Zachowane kości leżą tak, by wszyscy je widzieli.
    .title = Kości
general-ties =
    Jeśli zasady nie mówią inaczej, przy remisie zwycięstwo jest wspólne. Nikt nie płaci więcej żetonów, niż ma. Warianty ustalcie przed grą.
    .title = W razie wątpliwości
term-throw = Jedno turlanie, bez względu na liczbę kości.
    .title = Rzut
term-turn = Wszystko, co robisz, zanim zagra następna osoba.
    .title = Tura
term-round = Po jednej turze dla każdego.
    .title = Runda
term-double = Dwie kości z tą samą liczbą oczek.
    .title = Dublet
term-counter = Krążek, fasolka albo guzik. Kasa to żetony na środku stołu.
    .title = Żeton

## The tips of games that have none of their own.

plain-tip-wins = Zaczynajcie na zmianę, bo gracz na miejscu { $seat } wygrywa najczęściej.
    .unit = Wygrane w 100 partiach { $players } osób
plain-tip-losses = Zaczynajcie na zmianę, bo gracz na miejscu { $seat } przegrywa najczęściej.
    .unit = Przegrane w 100 partiach { $players } osób

## For the terminal.

fold-bundles = { $bundles ->
    [one] Złóż arkusze w jedną składkę i zszyj ją.
   *[other] Złóż składki ({ $bundles }; arkusze: { $sheets }) i zepnij je w tej kolejności.
}
fold-cut = Po złożeniu przytnij wzdłuż przerywanych linii.
fold-flip = Drukuj dwustronnie w skali 100%, z obrotem wzdłuż krótszej krawędzi.

screen-found = { $found } z { $games ->
    [one] { $games } gry
   *[other] { $games } gier
}
screen-word-list = Lista gier
screen-word-clear = Pokaż wszystkie
screen-word-language = Język
screen-word-print = Drukuj
screen-word-font-licence = Licencja krojów pisma
