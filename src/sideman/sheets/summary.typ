// The rules in brief and the rulings in force, in the largest type that fits one page.
#import "/sideman.typ": *

#let rules(c) = balanced(c.summary.pairs().map(((title, rules)) => {
  section(title)
  list(marker: text(fill: muted)[•], spacing: 0.7em, ..rules)
}))

#let rulings(c, reasons) = if c.rulings.len() > 0 {
  let row(ruling) = (
    if ruling.changed [▸],
    [#ruling.name = #strong(ruling.value)],
    emph(ruling.origin),
    {
      if ruling.changed [*Changed from #ruling.default.* ]
      if ruling.meaning == "" { ruling.reason } else [#ruling.meaning #if reasons { small(ruling.reason) }]
    },
  )
  section[Rulings at this table]
  small[
    A _ruling_ settles what the text leaves unclear; what is _supplied_ is not in the text at all.
    One marked ▸ has been changed, and holds over anything above.
  ]
  set text(size: 0.92em)
  block(above: 0.6em, table(
    columns: (auto, auto, auto, 1fr), stroke: (top: hairline, rest: none), inset: (left: 0pt, right: 0.8em, y: 0.4em),
    ..c.rulings.values().map(row).flatten(),
  ))
}

#let whole(c, size, reasons) = {
  set text(size: size)
  let title = { show heading: set text(size: 22pt); heading(c.game.name) }
  masthead(title, above: [The rules in brief], below: c.game.about)
  rules(c)
  rulings(c, reasons)
}

// The reasons for rulings are left out before the type gets small.
#let settings = (11, 10.5, 10, 9.5).map(size => (size * 1pt, true)) + range(20, 11, step: -1).map(half => (half * 0.5pt, false))

#let sheet(c) = credited(c, layout(room => {
  let fits(setting) = measure(whole(c, ..setting), width: room.width).height <= room.height
  let setting = settings.find(fits)
  whole(c, ..if setting == none { settings.last() } else { setting })
}))
