// A designer's SVG on a page of its own shape, as large as a card can show it.
#let job = json(bytes(sys.inputs.job))
#let picture = image.with(bytes(job.svg), format: "svg")

#set page(width: auto, height: auto, margin: 0mm, fill: none)
#context {
  let own = measure(picture())
  picture(width: calc.min(job.width, job.height * (own.width / own.height)) * 1mm)
}
