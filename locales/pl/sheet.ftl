sheet-game = Partia
sheet-win = Wygrana
sheet-total = Suma
sheet-running = Dotąd
sheet-throw = Rzut
sheet-points = Punkty
sheet-cut = wytnij
sheet-house-rule = Zasada domowa
sheet-rule-on = tak
sheet-rule-off = nie

wrote-file = { $pages ->
    [one] { $path } ({ $pages } strona)
    [few] { $path } ({ $pages } strony)
   *[many] { $path } ({ $pages } stron)
}

param-coins = Żetony na początek
param-bonus = Premia
