// A small page for each character, set in whichever font has it.
#let job = json(bytes(sys.inputs.job))
#set page(width: 24pt, height: 24pt, margin: 4pt)
#for character in job.characters { page(character) }
