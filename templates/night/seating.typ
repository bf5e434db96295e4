// The seating plan of a whole evening.

// This passes names on to templates that were exported from release 1, which expect them here.
#import "seating-plan.typ": across, indent, one-table, pitch, round-bands, table-head, width

// This is the name that this file itself uses.
#import "seating-plan.typ": seating-plan

// Sets the seating plan. Call it in a `context`.
#let seating(night) = seating-plan(night)
