// Lengths and proportions on which several kinds of document must agree.
#import "theme.typ": roomy

// A text area that is wider than this has room for a wide margin column.
#let wide-area = 160mm

// The widths of a wide and of a narrow margin column, each with the gap after it.
#let wide-margin-column = 42mm
#let narrow-margin-column = 24mm

// A margin column counts as wide if it is wider than this.
#let wide-margin-threshold = 30mm

// The room that an emblem leaves free at the right of the margin column.
#let emblem-clearance = 4.5mm

// The side of an emblem's dice where it stands beside a small title.
#let small-emblem-side = 10.4mm

// The radius of a die's corners, as a share of its side. Boxes for throws have the same corners.
#let die-rounding = 0.19

// The distance between neighbouring pips and their radius, as shares of the die's side.
#let pip-pitch = 0.235
#let pip-radius = 0.0925

// The distance of a control point from its end of a quarter circle, as a share of the radius.
#let circle-handle = 0.5523

// Titles are set slightly tighter than running text.
#let title-tracking = -0.01em

// The type size of the wordmark and of the legend at the foot of a page.
#let foot-size = 8pt

// The type size of a fact, such as the number of players, and the side of its pictogram.
#let fact-size = 9.5pt
#let fact-icon-side = roomy(4mm)
