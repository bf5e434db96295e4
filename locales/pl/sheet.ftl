sheet-game = Partia
sheet-win = Wygrana
sheet-total = Suma
sheet-running = Dotąd
sheet-throw = Rzut
sheet-points = Punkty
sheet-cut = wytnij
sheet-house-rule = Zasada domowa

wrote-file = { $pages ->
    [one] { $path } ({ $pages } strona)
    [few] { $path } ({ $pages } strony)
   *[many] { $path } ({ $pages } stron)
}
