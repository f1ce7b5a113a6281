title: Cheese dairy
steps:
  - type: yes_no
    yes_is_ok: |
      Are all the curd knife wires intact?
      Curd harp wires OK?
    yes_is_fault: |
      Any broken wires on the curd knife?
      Curd harp damaged?
    described: |
      ok | all there and taut
      ok | plucked each one, sound
      ok | Not a strand out of place.
      ok | restrung last week and still perfect
      ok+ | wires are good, the vat paddle's got a crack in it
      fault | one's pinged off
      fault | there's a gap where a wire should be
      fault | outer one's dangling
      fault | two string is broken
      none | it's down in the whey, can't see
      none | Ellen checked them she says
      none | top half look okay so far
      none | yes pet, rennet's in
    to_yes_is_ok: |
      yes | yes, full set
      yes | they are, every one
      no | no, one's gone
      none | I expect so
    to_yes_is_fault: |
      no | no, all whole
      no | non, is perfect
      yes | yeah, near the handle
      none | we had one go in spring
  - type: yes_no
    yes_is_ok: |
      Is the maturing room free of cheese mite?
      No mite on the shelves?
    yes_is_fault: |
      Any sign of cheese mite?
      Mite in the maturing room?
    described: |
      ok | haven't found any
      ok | no dust under any of the truckles
      ok | Been through every rack, clean.
      ok | lens shows nothing moving
      fault | brown powder all round the old cheddars
      fault | top shelf's crawling
      fault | they're back
      fault | little patch of them in the corner
      fault+ | riddled, and that rack's leaning dangerously
      ok+ | not a trace, but the ceiling's dripping
      none | we had it bad last autumn
      none | what does it look like
      none | young stock's clear, haven't turned the old
    to_yes_is_ok: |
      yes | yep, none anywhere
      yes | it is, for once
      no | no, they're in the cloth
      none | yes, lots of them
    to_yes_is_fault: |
      no | no, nothing at all
      yes | yes, on the rinds
      yes | a touch, yeah
      none | the grader thought so
  - type: yes_no
    yes_is_ok: |
      Is the boot dip filled with sanitiser?
      Footbath topped up?
    yes_is_fault: |
      Does the boot dip need filling?
      Footbath low or empty?
    described: |
      ok | up to the line
      ok | just mixed a fresh lot, it's full
      ok | Well over my ankles.
      ok | plenty in it
      fault | dry as a crust
      fault | barely wets the soles
      fault | we're out of sanitiser so it's empty
      fault | somebody tipped it and never refilled
      ok+ | it's full, the hand dryer's dead though
      none | that's the apprentice's job
      none | gets done each morning in theory
      none | I'll see on my way out
      none+ | my wellies have split
    to_yes_is_ok: |
      yes | yes, nice and deep
      yes | yeah I did it
      no | no, just a dribble
      no | no is empty
    to_yes_is_fault: |
      no | no, it's brimful
      no | doesn't, there's loads
      yes | yep, nearly gone
      none | no Tom, whey tank first
  - type: yes_no
    yes_is_ok: |
      Is the CIP complete light green?
      Wash cycle light showing green?
    yes_is_fault: |
      Is the CIP complete light anything other than green?
      Wash cycle light failing to show green?
    described: |
      ok | bright green
      ok | green and steady
      ok | Just flicked over to green.
      ok | lamp is green colour
      ok+ | green, but there's caustic dripping off the return pipe
      fault | it's red
      fault | flashing amber
      fault | not lit at all
      fault | was green, gone red now
      none | tanker driver saw green
      none | goes green when it's finished, usually
      none | panel's round the corner
      none | the pasteuriser one's green
    to_yes_is_ok: |
      yes | yep, lit up
      yes | it is, looking at it now
      no | no, orange
      none | yes, bright red
    to_yes_is_fault: |
      no | no, green as grass
      yes | yeah, red one's on
      yes | yes, it's yellow
      none | come again
  - type: number
    name: whey acidity
    unit: "%"
    said: |
      value | went pink at [0.22]
      value | [point one eight], starter's slow today
      value | acidimeter gives [0.45]
      value | I've titrated [point three]
      value | about [0.6] at the mill
      value | acidity is come [0.25]
      value | {0.14} at cutting, now [0.19]
      value | {point two}, well, [point two one]
      value+ | [0.12], I'm worried we've got phage
      value | Reads [0.35] on the burette.
      value | we're at [0.5]
      none | we mill at {0.55} as a rule
      none | pH is {6.1}
      none | make sheet from Monday says {0.2}
      none | risen by {0.03}
      none | other vat's {0.28}
  - type: number
    name: brine strength
    unit: °Bé
    said: |
      value | hydrometer's floating at [twenty]
      value | [17], we added water yesterday
      value | bobbing on [nineteen]
      value | I read [21] Baumé
      value | salt bath has [18.5]
      value | near enough [twenty two]
      value | {sixteen}, sorry, [eighteen]
      value+ | [19] and it smells off
      value | Up from {17}, it's [20] today.
      value | spindle says [20.5]
      value | [19] at the deep end
      none | like to keep it {twenty}
      none | put {four} bags in
      none | {18}, Jean-Luc told me
      none | not less than {seventeen}
      none+ | hydrometer's smashed, we need another
  - type: number
    name: press pressure
    unit: bar
    said: |
      value | gang press is on [three]
      value | [1.5], they've only just gone in
      value | clock on the ram shows [4]
      value | squeezing at [two and a half]
      value | roughly [3.2]
      value | press give [five] bar
      value | began at {one}, she's at [four] now
      value+ | [3.5] but the cylinder's blowing air
      value | {two}, uh, [two point eight]
      value | Needle's at [4.5].
      value | I've got [3.8] here
      none | overnight we go to {five}
      none | {twelve} moulds in it
      none | relief lifts at {six}
      none | chalkboard says {3}
      none | {three} point something
  - type: choice
    name: curd set
    choices: liquid, soft, firm
    said: |
      liquid | still just milk
      liquid | hasn't set at all
      liquid+ | totally runny, I think the rennet's gone off
      soft | sloppy, like thin yoghurt
      soft | bit soft yet
      soft | very delicate, mushy on the finger
      firm | lovely clean break
      firm | good and solid
      firm | was soft, it's firmed right up
      none | should be firm by now
      none | not liquid anyway
      none | let me wash my hands and try it
