// The paper that games need: scoresheets, slips, mats, cards and rule cards.
#import "theme.typ": setup
#import "sheet/pages.typ": sheet-pages

#let sheets = json("/document.json").sheets
#let first = sheets.first().head.texts.first()
#show: setup.with(title: sheets.map(sheet => sheet.head.texts.first().title).dedup().join(", "), lang: first.lang)

#for sheet in sheets { sheet-pages(sheet) }
