// The seating plan of one round that is printed alone. What its tables are handed follows it.
#import "../theme.typ": setup
#import "seating-plan.typ": seating-plan

#let night = json("/document.json")
#let first = night.heads.programme.texts.first()
#show: setup.with(title: first.title, lang: first.lang)

#context seating-plan(night)
