## Choosing the games of a booklet.

web-booklet-title = A booklet of rules
web-booklet-games = Which games?
web-booklet-search = Search for a game
web-booklet-nothing-found = No game fits this search.
web-booklet-found = Games found:
web-booklet-choose-all = Choose all
web-booklet-all-of-chapter = All of these
web-booklet-chosen = In the booklet
web-booklet-choose-none = Remove all
web-booklet-sort = Sort by chapter
web-booklet-up = Move up: { $game }
web-booklet-down = Move down: { $game }
web-booklet-remove = Remove: { $game }
web-booklet-place = Place of { $game }
web-booklet-all-games = Until you choose, the booklet has all { $count } games.
web-booklet-publication = Until you choose, the booklet has the games of this project:
web-booklet-to-printing = On to the printing

## How the booklet is printed.

web-booklet-printing = How is it printed?
web-booklet-layout = Layout
web-booklet-layout-usual = Automatic
web-booklet-layout-parallel = Side by side
web-booklet-layout-parallel-help = All read the same page, each in their own language.
web-booklet-layout-sequential = One after another
web-booklet-layout-sequential-help = Each game starts a page, and one language follows another.
web-booklet-layout-compact = Compact
web-booklet-layout-compact-help = The fewest pages: two columns, and no tips.
web-booklet-paper-usual = To suit the layout
web-booklet-no-tips = Without tips on how to win
web-booklet-fold = To fold and staple at home
web-booklet-shop = For a print shop
web-booklet-trim = Finished size
web-booklet-trim-help = Width and height in millimetres, such as 148x210
web-booklet-bleed = Bleed
web-booklet-bleed-help = The edge that is cut off, such as 3mm. Not for folding at home.
web-booklet-crop-marks = Crop marks
web-booklet-colour = Colours
web-booklet-colour-help = With CMYK, black is on the black plate alone.
web-booklet-signature = Pages in a bundle
web-booklet-signature-help = Only for folding: a multiple of 4, such as 16
web-booklet-creep = Thickness of a sheet
web-booklet-creep-help = Only for folding, such as 0.1mm

## Its downloads and its preview.

web-booklet-formats = The PDF is for printing, HTML for a phone, and Markdown (MD) for a wiki.
web-booklet-sample = This is a sample with { $games } of the { $all } games. A download has them all.
web-booklet-whole = Preview all games and count the pages
web-booklet-sheets = { $pages } pages on { $sheets ->
    [one] { $sheets } sheet
   *[other] { $sheets } sheets
}, in the order for folding.
web-booklet-flip = Print on both sides at 100%, and flip on the short edge.
web-booklet-bundles = { $bundles ->
    [one] Fold the sheets as one bundle, and staple it.
   *[other] Fold { $bundles } bundles, of { $sheets } sheets, and bind them in that order.
}

## What leads a problem.

web-problem-bad-size = This size is not possible.
web-problem-idle-flag = This has no effect here.
