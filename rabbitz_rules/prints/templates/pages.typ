// Puts finished pictures on pages, in millimetres. Nothing that a user wrote is read as markup.
#let job = json(bytes(sys.inputs.job))
#let picture(svg, width) = image(bytes(svg), format: "svg", width: width * 1mm)
#let faces = job.faces.map(svg => picture(svg, job.card_width))

#set document(title: job.title)
#for sheet in job.pages {
  page(width: sheet.width * 1mm, height: sheet.height * 1mm, margin: 0mm, fill: white, {
    for spot in sheet.spots { place(dx: spot.x * 1mm, dy: spot.y * 1mm, faces.at(spot.face)) }
    place(picture(sheet.overlay, sheet.width))
  })
}
