// Tells the tests, which look for one drawing over another, where that is meant.

// Marks `body` as meant to lie on other things. Only tests see the label, since it slows the layout.
#let overlay(body) = if "labels" in sys.inputs [#block(body)<overlay>] else { block(body) }
