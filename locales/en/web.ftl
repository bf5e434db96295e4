## What `spielheft serve` says in the terminal.

serve-started = Open this address in your browser. Ctrl-C ends the page.

## The frame of every page. A language is offered for the page once it has `web-games`.

web-games = Games
web-booklet = Booklet
web-evening = Game night
web-author = Workshop
web-skip = Skip to the content
web-sections = Sections
web-language = Language of this page
web-not-found = There is no such page
web-to-games = To the games

## Long work.

web-working = Working…
web-stop = Stop
web-server-gone = Spielheft does not answer. Start it again with “spielheft serve”.

## Downloads, commands and the preview.

web-download = Download { $format }
web-same-in-terminal = The same in a terminal
web-in-folder = In the folder { $folder }
web-copy = Copy
web-copied = Copied
web-apply = Apply
web-preview = Preview
web-show-preview = Show the preview
web-preview-stale = This is the last good preview, without your latest change.
web-page = Page { $number }
web-pages = { $count ->
    [one] { $count } page
   *[other] { $count } pages
}
web-pages-shown = shown here: { $count }

## Fields that several pages have.

web-names = Names
web-names-help = With commas between them: Lea, Noah, Mia
web-players = Players
web-languages = Languages
web-paper = Paper
web-style = Ink
web-style-colour = In colour
web-style-ink = Black, to save ink
web-large-print = Large print
web-style-laser = For a laser cutter
web-few-games = only a few games
web-no-language = With none ticked:
web-set-by-project = This is set in spielheft.toml.

## What a field takes, in answer to something else.

web-expected-number = Write a whole number here, in digits.
web-expected-range = Write a whole number from { $min } to { $max } here.
web-expected-length = Write a length with its unit, such as 40 cm or 14 mm, up to 3 m.
web-expected-alone = This clashes with another field. Leave one of the two empty.

## What leads a problem, whose own text is English. `web-problem-<code>` leads one of that code.

web-error = This does not work.
web-warning = Take note.
web-note = Note.
web-place = { $file }, line { $line }
web-problem-bad-players = The number of players does not fit.
web-problem-unknown-game = There is no such game.
web-problem-outside-project = The page keeps to its own folder.
web-problem-template-limit = A template did not come to an end.
