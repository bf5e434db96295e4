// Lengths on which the kinds of sheet, and an evening's pages, must agree.
#import "../theme.typ": roomy

// The room between two slips or small sheets on one page, with the cut in its middle.
#let cut-clearance = 10mm

// The width of the margin beside a table or a tally on a narrow page.
#let narrow-sheet-margin = 30mm

// The gap between the boxes within one cell of a table.
#let box-gap = 0.5mm

// The gap between the circles of a tally.
#let circle-gap = 0.9mm

// The gap between a slip's lines of circles, between its tallies, and round its figures.
#let field-gap = 2.3mm

// Names and signs in the head of a column stand this far over its line.
#let head-lift = roomy(1.8mm)

// The pawn that marks a line without a name has its top this far over the line.
#let nameless-lift = 4.6mm

// The gap between a row's key, or a round's number, and the words after it.
#let key-gap = 2.6mm

// The side of a pictogram in the legend.
#let legend-icon-side = roomy(3mm)

// What goes on to a further page fills at least this share of it, so that none is nearly empty.
#let least-page-share = 0.25

// Allows for rounding where one length is to fit exactly into another.
#let tolerance = 0.01mm
