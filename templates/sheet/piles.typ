// Deals slips and small sheets out over pages that are cut as one stack.

// Returns the `items` of each page, which has room for `places` of them. Cutting the stack gives a
// pile for each place, and these piles, one after the other, have the items in their order.
#let dealt-in-piles(items, places) = {
  let pages = calc.ceil(items.len() / places)
  range(pages).map(page => range(page, items.len(), step: pages).map(at => items.at(at)))
}
