// The results of an evening or a season: the ranking, and then the certificates.
#import "standings/certificate.typ": certificate
#import "standings/foot.typ": with-foot
#import "standings/ranking.typ": ranking
#import "theme.typ": setup

#let standings = json("/document.json")
#show: setup.with(title: standings.words.title.first(), lang: standings.langs.first())

#context with-foot((standings.title, standings.days), room => ranking(standings, room))

// A certificate has the event's title and date in its own lines.
#if standings.certificates != () {
  context with-foot((), room => {
    let pages = standings.certificates.map(own => certificate(standings, own, room))
    pages.join(pagebreak())
  })
}
