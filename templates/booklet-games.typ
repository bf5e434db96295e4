// The games' own pages of the booklet, without its cover, its lists and its general rules.
#import "booklet/chapters.typ": chapters
#import "booklet/measures.typ": language, spoken
#import "booklet/page.typ": pages, parts, titled
#import "theme.typ": setup

#show: setup.with(title: language(0).title, lang: language(0).lang)
#show: pages

#for langs in parts {
  let (lang, name) = language(langs.first())
  show: spoken.with(lang)

  // Bookmarks and screen readers need a heading for each language. It takes no room.
  let part-head = if parts.len() > 1 { place(titled(1, ((lang, name),), none)) }
  chapters(langs, in-spreads: false, part-head: part-head)
}
