title: Escalator
steps:
  - type: yes_no
    yes_is_ok: |
      Does the stop button halt the escalator?
      Stop button working?
    yes_is_fault: |
      Does the escalator keep moving after you press stop?
      Stop button failed?
    described: |
      ok | pulled up sharp
      ok | everything came to a standstill
      ok | tripped top and bottom
      ok | one jab and she stopped
      ok | drive dropped out at once
      ok+ | stops okay but there's an awful grinding when it restarts
      fault | button's in and the steps are still travelling
      fault | sailed right on
      fault | bottom one does nothing
      fault | I am pressing but it not stop
      fault | had to kill it at the isolator, button's useless
      none | people on it, can't test yet
      none | top one stops it, bottom's not been tried
      none | yes mate, use the stairs
    to_yes_is_ok: |
      yes | yep, dead stop
      yes | it does, both ends
      no | no, it ignored me
      none | security say it does
    to_yes_is_fault: |
      no | no, cuts out lovely
      yes | yes, doesn't even slow
      yes | yeah it's still rolling
      none | it did that once in June
  - type: yes_no
    yes_is_ok: |
      Are the comb teeth all intact?
      Combs OK?
    yes_is_fault: |
      Any broken comb teeth?
      Combs damaged?
    described: |
      ok | full set of gnashers
      ok | none missing at either landing
      ok | every tooth's there
      ok | new segment's in and they're all perfect
      ok | straight and whole
      fault | two snapped off side by side
      fault | lower one's lost a tooth
      fault | pram's taken a bite out of it
      fault | teeth is broken in middle
      fault+ | few sheared, and the floor plate rocks
      none | upper's fine, on my way down
      none | spare combs are in the van
      none | barrier's blocking my view
      none+ | balustrade glass has a crack in it
    to_yes_is_ok: |
      yes | yeah, not a chip
      yes | they are, top and bottom
      no | no, one's gone
      none | yes, three snapped
    to_yes_is_fault: |
      no | no, all present
      yes | yes, left hand edge
      yes | yeah, only the one
      none | none on the last report
  - type: yes_no
    yes_is_ok: |
      Is it running quietly?
      Free of unusual noise?
    yes_is_fault: |
      Any unusual noise when it runs?
      Running noisy?
    described: |
      ok | purring
      ok | just the normal hum
      ok | sweet as a nut
      ok | can barely hear it
      ok | squeak's gone since we oiled the chain
      fault | clonks every time that step comes round
      fault | sounds like a bag of spanners
      fault | screeching at the newel
      fault | too much khat khat sound is coming
      fault | quiet, is it? I can't hear myself think over it
      none | it's switched off just now
      none | a customer mentioned a squeal
      ok+ | nice and quiet, handrail's getting hot though
      none | let me ride it and listen
    to_yes_is_ok: |
      yes | yes, like a whisper
      yes | it is, very smooth
      no | no, there's a knock
      none | the other one is
    to_yes_is_fault: |
      no | nope, nothing odd
      yes | yeah, a scraping
      yes | only under load
      none | can't tell over the music
  - type: yes_no
    yes_is_ok: |
      Are the safety signs in place?
      Hold the handrail signs up?
    yes_is_fault: |
      Are any safety signs missing?
      Signs gone from either end?
    described: |
      ok | stuck on at both ends
      ok | all there, plain as day
      ok | each pictogram's where it belongs
      ok | put new ones up, full set now
      ok | signage is complete
      fault | top one's been peeled off
      fault | only the glue's left
      fault | no buggies sign has vanished
      fault | there aren't any
      fault+ | bottom sticker's gone and the skirt brush is hanging out
      none | there's supposed to be four
      none | I saw them last visit
      none | what signs do you need?
      ok+ | signs are up, but the step gap light's dead
    to_yes_is_ok: |
      yes | yep, riveted on
      yes | yes all is there
      no | no, kids have had one
      none | I'd have thought so
    to_yes_is_fault: |
      no | no, they're all up
      yes | yes, the dogs one
      yes | yeah, at the entry
      none | no Gaz, other spanner
  - type: number
    name: stopping distance
    unit: mm
    said: |
      value | she ran on [350]
      value | tape says [four hundred]
      value | pulled up in [280] mil
      value | [520], going down empty
      value | is take [300] millimetre
      value | {430}, misread, [340]
      value+ | [900], those linings want changing
      value | last service {310}, today [380]
      value | about [450] between my chalk marks
      value | we got [260] that go
      value | I measure [610]
      none | code allows {1000}
      none | took {two} seconds
      none | {350} on the up unit
      none | well under {500}
      none | Lee had it at {400}
  - type: number
    name: step to skirt gap
    unit: mm
    said: |
      value | feeler takes [three]
      value | [2.5] at the widest
      value | gap is having [four] mm
      value | I'd say [3] on the taper gauge
      value | {two}, no, [three and a half]
      value | allowed {4}, it's [2]
      value+ | [five] and the panel flexes when I lean on it
      value | nice and tight, [1.5]
      value | [3.2] with the vernier
      value | it's opened up to [four]
      value | [two] mil, we shimmed it last week
      none | {four} is the max
      none | I'm on step {38}
      none | {two} to {three} ish
      none | drawing shows {3}
      none | it's grown by {one}
  - type: number
    name: handrail speed
    unit: m/s
    said: |
      value | tacho's reading [0.5]
      value | doing [point five one]
      value | [0.65] with the wheel on it
      value | steps {0.5}, handrail [0.49]
      value | clocked it at [0.52]
      value+ | [0.46] but it's jerking
      value | {0.7}, scratch that, [0.75]
      value | controller screen has it live at [0.5]
      value | [0.2], it's in crawl mode
      value | speed is come [0.64]
      value | pretty much [point five]
      none | nameplate's {0.5}
      none | within {two} percent is the rule
      none | ought to be {0.65}
      none | it was {0.51} at commissioning
      none | the rise is {six} metres
  - type: choice
    name: direction of travel
    choices: up, down, stopped
    said: |
      up | climbing
      up | taking people to the floor above
      up | was going down, they've reversed it
      down | descending
      down | heading from ground to the basement
      down+ | going down, with a nasty judder
      stopped | not moving at all
      stopped | it's stationary
      stopped | parked and switched off
      none | runs up in the mornings as a rule
      none | well it's not going up
      none | I'm not at it yet
