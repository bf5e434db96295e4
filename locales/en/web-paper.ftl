## A game's sheet, rule card and board.

web-variant = Variant
web-for-players = { $min } to { $max }
web-with-card = With a rule card
web-more-options = More options
web-own-title = Your own title
web-copies = Copies
web-plays = Games on a sheet
web-plays-help = Or else as many as fit
web-per-table = Players at a table
web-per-table-help = Splits a crowd, such as 4 or 4-5

## House rules.

web-house-rules = House rules
web-rule-usual = Usually { $usual }
web-rule-range = Usually { $usual }, from { $min } to { $max }

## The size of a board.

web-board-files = Where the pieces are a file of their own, you get both in a ZIP archive.
web-board-pages = Sheets of paper
web-board-pages-help = Several make a large board to glue together
web-exact-size = Exact size
web-board-size = Longest edge
web-board-size-help = Such as 40 cm. A large board comes on several sheets to glue together.
web-board-piece = Or: the diameter of your pieces
web-board-piece-help = Such as 14 mm
web-holes = Holes for pegs or marbles
web-holes-help = Their diameter, such as 6 mm
web-kerf = Kerf
web-kerf-help = The width that the beam burns away, such as 0.15 mm
web-hairline = Line width in the SVG
web-hairline-help = As your cutter asks, such as 0.01 mm

## What a field says in place of a problem's own text.

web-advice-commas = This is printed as a single name. Put commas between the names.
web-advice-names = At most { $max } play at one table. Split a larger group under “More options”.
web-advice-more-names = There are more names than players. Empty the field “Players”.
web-advice-players = Write a number from { $min } to { $max }. Split a larger group under “More options”.

## What leads a problem.

web-problem-bad-parameter = This house rule is not possible.
web-problem-no-board = This game needs no board.
web-problem-too-many-pages = That would be too many pages.
web-problem-unknown-variant = There is no such variant.
web-problem-fallback = Not everything is translated into this language.
web-problem-missing-glyph = A character cannot be printed, and appears as a box.
web-problem-small-type = Some of the type stays small.
web-problem-bad-holes = The holes do not fit.
web-problem-no-room-beside-holes = Some numbers or marks have no room beside the holes.
