// Lengths and limits on which several parts of the booklet must agree.

// A booklet of at most this many games is thin: its lists share their pages, in smaller type.
#let most-thin-games = 12

// On a page whose text area is lower than this, figures and the legend may break across pages.
#let low-page = 170mm

// Titles are measured once in this size, from which their width in any other follows.
#let trial-size = 100pt

// The distance between baselines in small type and in narrow columns, as a share of the type size.
#let tight-pitch = 1.22

// The thickness of the line over a game's figures, and of that round its odds.
#let figure-line = 0.7pt

// The type size of the sentences about a game's odds.
#let odds-size = 8.5pt

// The gap between diagrams that stand side by side.
#let diagram-gap = 3mm
