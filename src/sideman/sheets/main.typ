// The document: each part is drawn by its own design.
#import "/sideman.typ": breaking-long-words, hairline

#let job = json(bytes(sys.inputs.job))

#set document(title: job.title, date: none)
#set page(paper: job.paper, margin: (x: 16mm, top: 15mm, bottom: 21mm))
#set text(font: "Libertinus Serif", size: 10.5pt, lang: "en")
#set par(leading: 0.55em, spacing: 0.9em)
#set line(stroke: hairline)
#set table(stroke: hairline)
#show: breaking-long-words

#for (design, data) in job.parts {
  import design: sheet
  pagebreak(weak: true)
  sheet(data)
}
