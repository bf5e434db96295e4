// The legend under a table, which explains its signs and the shapes of its cells.
#import "../theme.typ": roomy, strokes
#import "parts.typ": legend-icon

// The height of a cell's picture in the legend, and its width if it is for points.
#let sample-height = 2.8mm
#let sample-width = 4mm

// Draws a cell in small, for the legend.
#let sample-cell(width, ..look) = box(
  width: roomy(width),
  height: roomy(sample-height),
  baseline: 0.5mm,
  stroke: 0.5pt,
  ..look,
)

// Returns the legend for a table of these `rows`.
#let table-legend(rows) = {
  let legend = ((legend-icon("flag"), "game"), (legend-icon("crown"), "win"))
  if rows.any(row => row.throws > 0) {
    legend.push((sample-cell(sample-height, radius: 0.6mm), "throw"))
    legend.push((sample-cell(sample-width), "points"))
  }
  if rows.any(row => row.shape == "running") {
    legend.push((sample-cell(sample-width, stroke: strokes.field), "running"))
  }
  legend
}
