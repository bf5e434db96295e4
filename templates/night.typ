// An evening: programme, seating plan, rule cards, the sheets in the order they are handed out, and standings.
#import "theme.typ": setup
#import "night/programme.typ": programme
#import "night/standings.typ": standings
#import "sheet/pages.typ": sheet-pages
#import "sheet/rules.typ": rule-cards

#let night = json("/document.json")
#let sheets = night.remove("sheets")
#let first = night.heads.programme.texts.first()
#show: setup.with(title: first.title, lang: first.lang)

#context programme(night)
#if night.seated != () {
  import "night/seating.typ": seating
  pagebreak(weak: true)
  context seating(night)
}
#pagebreak(weak: true)
#context rule-cards(night.rule_cards)
#for sheet in sheets { sheet-pages(sheet) }
#pagebreak(weak: true)
#context standings(night)
