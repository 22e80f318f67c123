// The rules in brief and the rulings in force, in the largest type that fits one page.
#import "/sideman.typ": *

// Where room is short, a section may run on from one column into the next.
#let rules(c, roomy) = {
  let item(rule) = block(spacing: 0pt, inset: (bottom: 0.68em), list(marker: text(fill: muted)[•], rule))
  let blocks((title, rules)) = {
    let items = rules.map(item)
    let glued = if roomy { items.len() } else { calc.min(2, items.len()) }
    (block(spacing: 0pt, inset: (top: 0.9em), section(title) + items.slice(0, glued).join()), ..items.slice(glued))
  }
  v(-0.5em)
  balanced(c.summary.pairs().map(blocks).flatten())
  v(-0.6em)
}

#let rulings(c, roomy) = if c.rulings.len() > 0 {
  let row(ruling) = (
    if ruling.changed [▸],
    block(width: if ruling.value.len() > 30 { 16em } else { auto })[#ruling.name = #strong(ruling.value)],
    emph(ruling.origin),
    {
      if ruling.changed [*Changed from #ruling.default.* ]
      if ruling.meaning == "" { ruling.reason } else [#ruling.meaning #if roomy { small(ruling.reason) }]
    },
  )
  section[Rulings at this table]
  small[
    A _ruling_ settles what the text leaves unclear; what is _supplied_ is not in the text at all.
    One marked ▸ has been changed, and holds over anything above.
  ]
  set text(size: 0.92em)
  block(above: 0.6em, table(
    columns: (auto, auto, auto, 1fr), stroke: (top: hairline, rest: none),
    inset: (left: 0pt, right: 0.8em, y: 0.4em),
    ..c.rulings.values().map(row).flatten(),
  ))
}

#let whole(c, size, roomy) = {
  set text(size: size)
  let title = { show heading: set text(size: 22pt); heading(c.game.name) }
  masthead(title, above: [The rules in brief], below: c.game.about)
  rules(c, roomy)
  rulings(c, roomy)
}

// The reasons for rulings are left out before the type gets small.
#let settings = (
  ..(11pt, 10.5pt, 10pt, 9.5pt).map(size => (size, true)),
  ..range(20, 11, step: -1).map(halves => (halves * 0.5pt, false)),
)

#let sheet(c) = credited(c, layout(room => {
  let fits(setting) = measure(whole(c, ..setting), width: room.width).height <= room.height
  let setting = settings.find(fits)
  whole(c, ..if setting == none { settings.last() } else { setting })
}))
