#import "/sideman.typ": *

#let teal = rgb("#14605c")
#let bands = ("Close", "Short", "Medium", "Long")
#let levels = ("minor", "standard", "major", "critical", "catastrophic")
#let numbers(ruling) = ruling.value.matches(regex("[0-9]+")).map(each => each.text)

// The bands as rings, shaded as far as this fighter's zone of control goes.
#let rings(c) = {
  let reach = if c.blank { -1 } else { (unarmed: 1, short: 1, medium: 2, long: 3).at(c.sheet.reach) }
  let yards = numbers(c.rulings.reach-yards)
  align(center, box(width: 50mm, height: 50mm, for rank in (3, 2, 1, 0) {
    let radius = 7mm + rank * 6mm
    let fill = if rank <= reach { teal.lighten(88% - 6% * (reach - rank)) }
    place(center + horizon, circle(radius: radius, fill: fill, stroke: if rank == reach { 1.2pt + teal } else { hairline }))
    place(center + horizon, dy: if rank == 0 { 0mm } else { 3.3mm - radius }, text(size: 7.5pt)[#bands.at(rank) *#yards.at(rank)*])
  }))
  align(center, small[The far edge of each band, in yards#mark(c.rulings.reach-yards)])
}

#let track(c, label, default) = {
  let count = amount(fact(c, label, section: "Numbers"), default: default)
  if count == 0 { () } else { (caps(label), boxes(count, size: 3.9mm, most: 45)) }
}

#let costs(c) = {
  let cost(ruling) = [#ruling.value#mark(ruling)]
  section[REA to spend each round]
  ruled(
    columns: (1fr, auto), align: (left, right),
    [Dodge, or a Short action], strong(cost(c.rulings.short-action)),
    [Retreat with a dodge], strong[+#cost(c.rulings.retreat-rea)],
    [Step, attack, or a Medium action], [*5*],
    [Long action], [*8*],
  )
  small[Make Init by 5 or more for a free Step with an attack.]
}

#let effects(c) = {
  let margins = c.rulings.effect-margins
  let resisted = c.sheet.attacks.filter(each => each.intensity != none)
  section[Effects of resisted attacks]
  set text(size: 9pt)
  ruled(
    columns: (1fr,) * 5 + (1.25fr,), rows: 2,
    header: ([Attack], ..levels.zip(numbers(margins)).map(((level, margin)) => [#level #margin+])),
    ..resisted.map(each => (strong(each.name), ..levels.map(level => each.effects.at(level)))).flatten(),
  )
  small[Each level begins at the margin shown.#mark(margins)]
}

#let attacks(c) = {
  let row(each) = (
    [#strong(each.name) #if each.ranged { small[ranged] }],
    if each.skill == none [no roll] else [#each.skill],
    ..if each.intensity == none { ([],) * 3 } else { ([#each.intensity], [#each.power], if each.psionic [WIL] else [CON]) },
  )
  section[Attacks: 4d6 at or under the skill, each 6 counting as 0]
  ruled(
    columns: (3fr,) + (1fr,) * 4, header: ([Attack], [Skill], [Intensity], [Power], [Against]), rows: 4,
    ..c.sheet.attacks.map(row).flatten(),
  )
}

#let sheet(c) = frame(c, accent: teal, {
  side-by-side(gutter: 3mm, ..facts(c, "Numbers").map(each => stat(each, why: false)))
  side-by-side(
    widths: (1.6fr, 1fr),
    {
      section[Damage: ADP goes first]
      grid(columns: (9mm, 1fr), row-gutter: 3mm, ..track(c, "ADP", 15), ..track(c, "DP", 30))
      costs(c)
    },
    { section[Reach and footwork]; rings(c); fact-table(facts(c, "Footwork"), why: false) },
  )
  attacks(c)
  effects(c)
})
