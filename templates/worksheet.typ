// A worksheet for a lesson on chance. Each run sets one part: a pupil's pages, or the class's.
#import "head.typ": foot
#import "theme.typ": grey, sans, setup
#import "worksheet/columns.typ": plan-columns

#let (part, worksheet) = json("/document.json")
#let plan = plan-columns(worksheet.scores)

// The foot's type size, and its distance from the text area.
#let foot-words = sans(8pt, worksheet.foot, fill: grey)
#let over-foot = 3mm

#show: setup.with(title: worksheet.title, lang: worksheet.lang)
#set page(
  flipped: plan.is-sideways,
  footer: context foot(plan.width) + place(right + top, foot-words),
  footer-descent: over-foot,
)

#if part == "pupil" {
  import "worksheet/pupil.typ": pupil-pages
  context pupil-pages(worksheet, plan)
} else {
  import "worksheet/pooling.typ": pooling-pages
  context pooling-pages(worksheet, plan)
}
