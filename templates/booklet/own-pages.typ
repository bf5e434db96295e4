// Sets the project's own pages, such as a foreword, and says what the contents list of them.
#import "../theme.typ": roomy, strokes
#import "fitting.typ": fitted-foot, rule-grade
#import "lengths.typ": tight-pitch
#import "measures.typ": book, spoken
#import "own-pages/blocks.typ": page-text
#import "own-pages/table.typ": least-table-width
#import "page.typ": across, depth, gutter, page-head, parts, share, tag, width
#import "prose.typ": languages-across

// No line is longer than this, since the eye would not find the start of the next.
#let longest-line = roomy(150mm)

// A column that is narrower than this takes the narrower face, and hyphens.
#let narrow-column = 50mm

// The space on each side of the line between two languages.
#let round-language-line = roomy(5mm)

// The project's own pages, in their order.
#let all-pages = book.own_pages

// Returns the label of the page at position `nth`, in the part whose first language is `first`.
#let own-place(first, nth) = label("own-page-" + str(first) + "-" + str(nth))

// Returns the pairs for a page's title.
#let own-titles(own, langs) = langs.map(lang => (own.titles.at(lang).lang, own.titles.at(lang).text))

// Returns the positions of the pages that stand at `place`, which is "front" or "back".
#let pages-at(place) = range(all-pages.len()).filter(nth => all-pages.at(nth).place == place)

// Returns the `titles` and the `target` of each page at `place`, for the contents of the part for
// `langs`. A page that has no text in that part's language is in another part.
#let own-entries(langs, place) = pages-at(place).map(nth => {
  let own = all-pages.at(nth)
  let (home,) = own.versions.find(version => langs.first() in version.serves)
  let part = parts.find(part => home in part)
  (titles: own-titles(own, langs), target: own-place(part.first(), nth))
})

// Returns how a text is set in a column of the width `room`.
#let style-for(room) = {
  let (size, pitch) = rule-grade
  let is-narrow = room < narrow-column
  (room: room, size: size, pitch: if is-narrow { tight-pitch } else { pitch }, is-narrow: is-narrow)
}

// Says whether all tables of these `versions` fit a column of the width `room`. Call it in a `context`.
#let tables-fit(versions, room) = {
  let blocks = versions.map(version => version.blocks).flatten()
  let tables = blocks.filter(part => part.kind == "table")
  tables.all(table => least-table-width(table, style-for(room)) <= room)
}

// Sets a version in a column of the width `room`. If it `has-others`, its language is marked.
#let column(version, room, has-others) = block(width: room, {
  if has-others { block(sticky: true, below: roomy(3mm), tag(version.lang)) }
  spoken(version.lang, page-text(version, style-for(room)))
})

// Sets the versions of one page, side by side as far as there is room for them and their tables.
#let all-versions(versions) = context {
  let count = languages-across(versions.len())
  if not tables-fit(versions, share(count)) { count = 1 }
  let room = share(count)
  if room > longest-line and tables-fit(versions, longest-line) { room = longest-line }

  for (band, group) in versions.chunks(count).enumerate() {
    if band > 0 { across(strokes.thin, above: round-language-line, below: round-language-line) }
    let cells = group.map(version => column(version, room, versions.len() > 1))
    if count > 1 { grid(columns: count, column-gutter: gutter, ..cells) } else { cells.first() }
  }
}

// Sets those pages at `place` that belong to the part for `langs`. Each begins a page of its own.
#let own-pages(langs, place) = for nth in pages-at(place) {
  let own = all-pages.at(nth)
  let versions = own.versions.filter(version => version.home in langs)
  if versions == () { continue }

  // The contents of other parts may lead here, so the head has their titles too.
  let served = versions.map(version => version.serves).flatten()
  let titles = own-titles(own, (langs + served).dedup())
  page(footer: fitted-foot(titles, titles.slice(0, 1)), {
    page-head(1 + depth, titles, target: own-place(langs.first(), nth))
    all-versions(versions)
    [#metadata(none)<printed-pages>]
  })
}
