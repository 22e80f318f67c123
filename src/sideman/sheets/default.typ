// The sheet of a game that has no design of its own: its facts, section by section.
#import "/sideman.typ": *

#let sheet(c) = frame(c, balanced(c.facts.map(each => each.section).dedup().map(title => {
  let listed = facts(c, title).filter(each => each.label + each.value + each.why != "")
  section(title)
  fact-table(listed, spare: if listed == () { 4 } else { 0 })
})))
