#import "/sideman.typ": *

#let blue = rgb("#1c4587")
#let tiers = ((3, "best"), (2, "better"), (1, "good"))
#let edges = (0%, 48%, 74%, 100%) // the pyramid's width at its peak, and under each tier

#let trait(each) = if each == none {
  block(inset: (x: 2mm), small[#write-in() \ #v(1.5mm) (#write-in())])
} else {
  set text(size: 7.5pt) if (each.name + each.focus).clusters().len() > 70
  text(size: 1.25em, weight: "bold", each.name)
  if each.focus != "" [\ #emph(each.focus)]
}

// A tier is as tall as keeps the sides straight, unless its words need more.
#let tier(level, traits) = layout(room => {
  let (bonus, word) = tiers.at(level)
  let (upper, lower) = edges.slice(level, count: 2)
  let stones = range(level + 1).map(place => trait(traits.at(place, default: none)))
  let columns = (room.width * 25%,) * (level + 1)
  let words = grid(columns: columns, inset: (x: 1.5mm, y: 3.5mm), align: center + horizon, ..stones)
  let height = calc.max((lower - upper) / 100% * 80mm, measure(words).height * if level == 0 { 2 } else { 1 })
  block(width: 100%, height: height, breakable: false, {
    place(polygon(
      stroke: (paint: blue, thickness: 1.1pt, join: "round"),
      (50% - upper / 2, 0pt), (50% + upper / 2, 0pt), (50% + lower / 2, height), (50% - lower / 2, height),
    ))
    for joint in range(1, level + 1) {
      place(dx: 50% + (joint - (level + 1) / 2) * 25%, line(angle: 90deg, length: height))
    }
    place(dx: 50% - lower / 2, dy: if level == 0 { height / 2 - 5mm } else { 0mm }, text(fill: blue, stack(
      spacing: 1.5mm, text(size: 17pt, weight: "bold", signed(bonus)), caps(word),
    )))
    align(center + if level == 0 { bottom } else { horizon }, words)
  })
})

#let pyramid(traits) = {
  let left-over = traits.filter(each => each.bonus not in (1, 2, 3))
  for (level, (bonus, _)) in tiers.enumerate() {
    let here = traits.filter(each => each.bonus == bonus)
    block(spacing: 0pt, tier(level, here))
    left-over += here.slice(calc.min(here.len(), level + 1))
  }
  if left-over != () {
    section[Traits outside the pyramid]
    let row(each) = ([#each.name #emph(each.focus)], strong(signed(each.bonus)))
    ruled(columns: (1fr, auto), ..left-over.map(row).flatten())
  }
}

#let health(c) = {
  let usual = c.rulings.health
  let full = if c.blank { (value: usual.value, rulings: (usual,)) } else { facts(c, "Health").first() }
  section[Health]
  block(above: 0.9em)[#text(size: 17pt, weight: "bold", shown(full)) #h(0.4em) #small[At 0 you are unconscious.]]
  boxes(amount(full), size: 5.2mm, most: 60)
  parbreak()
  small[Cross a box for damage; half-cross it if the damage is temporary.]
}

#let plot-points(c) = {
  let start = c.rulings.plot-points
  section[Plot points]
  block(above: 0.9em)[#pips(calc.max(5, int(start.value)), size: 4.2mm, most: 10) #h(1fr) Start with *#start.value*#mark(start)]
  small[After seeing the roll, spend one to raise a success by a level.]
}

#let levels = {
  let level(total, name, meaning) = (text(size: 1.2em, weight: "bold", fill: blue, total), strong(name), meaning)
  section[Roll 2d6 + trait or gear]
  ruled(
    columns: (7mm, 13mm, 1fr), align: (right + horizon, left + horizon, left + horizon),
    ..level[6][Costly][The bare minimum, at a cost],
    ..level[9][Good][What the effort deserves],
    ..level[12][Better][One pick],
    ..level[15][Best][Three picks, which may repeat],
  )
  small[Picks: *bigger*, 10 more targets; *better*, a higher bonus; *faster*, a tenth of the time; *more*, +1d6.]
}

#let sheet(c) = frame(c, accent: blue, {
  pyramid(c.sheet.traits.filter(each => each.name + each.focus != ""))
  v(3mm)
  side-by-side(health(c), plot-points(c))
  v(2mm)
  side-by-side(
    {
      section[Signature gear]
      fact-table(facts(c, "Signature gear"), rows: 4)
      small[+3 in all. Use the better of trait and gear, never both.]
    },
    levels,
  )
})
