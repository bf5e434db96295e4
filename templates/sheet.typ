// The paper that games need: scoresheets, slips, mats, cards and rule cards.
#import "sheet/pages.typ": sheet-pages
#import "theme.typ": setup

#let sheets = json("/document.json").sheets
#let first = sheets.first().head.texts.first()
#let titles = sheets.map(sheet => sheet.head.texts.first().title)
#show: setup.with(title: titles.dedup().join(", "), lang: first.lang)

#for sheet in sheets { sheet-pages(sheet) }
