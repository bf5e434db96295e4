// An evening's own pages. What the tables are handed, which `night/handouts.typ`, `sheet.typ` and
// `board.typ` set, goes between the opening and the standings.
#import "theme.typ": setup

#let (part, night) = json("/document.json")
#let first = night.heads.programme.texts.first()
#show: setup.with(title: first.title, lang: first.lang)

#if part == "opening" {
  import "night/programme.typ": programme
  import "sheet/rules.typ": rule-cards
  context programme(night)
  if night.seated != () {
    import "night/seating.typ": seating
    pagebreak(weak: true)
    context seating(night)
  } else if night.rule_cards != () {
    pagebreak(weak: true)
    context rule-cards(night.rule_cards)
  }
} else {
  import "night/standings.typ": standings
  context standings(night)
}
