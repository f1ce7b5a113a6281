title: Car park
steps:
  - type: yes_no
    yes_is_ok: |
      Does the barrier stop when something is under it?
      Barrier safety sensor working?
    yes_is_fault: |
      Does the barrier come down on an obstruction?
      Barrier safety sensor faulty?
    described: |
      ok | saw the cone and went back up
      ok | arm froze when I broke the beam
      ok | wouldn't drop with the van there
      ok | stopped well short
      ok | boom gate backs off nicely
      ok+ | it stops, the intercom's dead though
      fault | whacked the cone flat
      fault | beam's blocked and it's still lowering
      fault | didn't even hesitate
      fault | it is hitting the test box
      fault | sensor's doing nothing
      none | too much traffic to try
      none | a driver claims it clipped him
      none | yes pal, straight on and left
    to_yes_is_ok: |
      yes | yep, bounces back
      yes | it does, tried both lanes
      no | no, came right down
      none | entry does, exit's not tested
    to_yes_is_fault: |
      no | no, stays up
      yes | yeah, with a bang
      yes | it does, every time
      none | it used to
  - type: yes_no
    yes_is_ok: |
      Is the pay machine printing tickets?
      Tickets printing?
    yes_is_fault: |
      Is the pay machine failing to print tickets?
      Ticket printer down?
    described: |
      ok | spat one straight out
      ok | test ticket's in my hand
      ok | crisp and readable
      ok | cleared the jam, printing again
      ok | ticket is come no problem
      fault | we're out of paper
      fault | they come out blank
      fault | took my quid and gave me nowt
      fault | chewing them up
      fault+ | no ticket, and someone's had a crowbar at the cash door
      none | control room says it's online
      none | there's a queue, I'll wait
      none | was okay at seven
      ok+ | prints, but the card reader's kaput
    to_yes_is_ok: |
      yes | yeah, just got one
      yes | it is, new roll in
      no | no, it's jammed
      none | I guess, no one's moaned
    to_yes_is_fault: |
      no | nah, they're coming out
      yes | yes, whirrs and nothing
      yes | yep, error on the screen
      none | no love, it's coins only
  - type: yes_no
    yes_is_ok: |
      Is the surface free of potholes?
      Tarmac sound?
    yes_is_fault: |
      Any potholes?
      Holes in the tarmac?
    described: |
      ok | smooth as a billiard table
      ok | never found one
      ok | all been filled, dead level now
      ok | covered every row, it's fine
      ok | no holes, no dips
      fault | crater by the entrance
      fault | you could lose a wheel in this one
      fault | broken up into holes near the trolleys
      fault | one big pit is there
      fault+ | two potholes, and a lamp post's leaning
      none | snow's covering it all
      none | none so far, only done row A
      none | road outside is full of them
      none+ | there's a drain cover missing
    to_yes_is_ok: |
      yes | yes, just resurfaced
      yes | yeah, good throughout
      no | no, there's a few
      none | it was in the autumn
    to_yes_is_fault: |
      no | no, not one
      yes | yeah, a deep one
      yes | yes, foot of the ramp
      none | how big counts?
  - type: yes_no
    yes_is_ok: |
      Is there grit in the bin?
      Grit bin stocked?
    yes_is_fault: |
      Is the grit bin empty?
      Out of grit?
    described: |
      ok | heaped up
      ok | enough for the winter
      ok | plenty
      ok | tipped five bags in myself
      ok | three quarters full
      fault | scraped clean
      fault | nothing but crisp packets in it
      fault | used the last this morning
      fault | salt is all finished
      fault+ | none at all, and the ramp's like a sheet of glass
      none | delivery's meant to have come
      none | lid's frozen shut
      none | shovel's here
      ok+ | lots, but the lid's hinge has snapped
    to_yes_is_ok: |
      yes | aye, loads
      yes | there is, to the top
      no | no, it's been pinched
      none | Stu said there was
    to_yes_is_fault: |
      no | no, well stocked
      yes | it is, needs filling
      yes | yeah, not a grain
      none | no, there's none in it
  - type: number
    name: carbon monoxide level
    unit: ppm
    said: |
      value | panel on the wall says [twelve]
      value | [8] on my clip-on
      value | [25], it's rush hour
      value | nice and low, [three]
      value | sensor is showing [15] ppm
      value | spiked to {40}, settled at [18]
      value+ | [28] and a jet fan isn't turning
      value | {sixty}, sorry, [sixteen]
      value | about [ten] down here
      value | sniffer's got [6]
      value | big fat [zero]
      none | fans ramp up at {30}
      none | I'm on level {two}
      none | under {twenty}
      none | nights logged {9}
      none | {14} at the other site
  - type: number
    name: free spaces
    said: |
      value | sign at the entrance shows [84]
      value | I counted [seventeen] empty
      value | only [four], market day
      value | [120] free out of {300}
      value | {nine}, a car's just pulled in, [eight]
      value | we have [35] vacant sir
      value+ | [50], and there's an abandoned van that wants shifting
      value | tons, [two hundred]
      value | walked it and got [62]
      value | [twenty six] going spare
      value | live count's [141]
      none | capacity's {450}
      none | it's {three} quid an hour
      none | there'll be {100} by {six}
      none | a few {hundred}
      none | Kofi radioed {40}
  - type: number
    name: barrier opening time
    unit: seconds
    said: |
      value | up in [three]
      value | stopwatch says [4.2]
      value | is take [five] second
      value | flat to upright took [3.5]
      value | [six], it's slow in the cold
      value | spec's {3}, I timed [4]
      value+ | [seven] and it shudders all the way
      value | {two}, no, [two and a half]
      value | roughly [four] secs
      value | that go was [3.8] by my phone
      value | brisk, [two] seconds
      none | stays open for {ten}
      none | brochure claims {1.5}
      none | arm's {three} metres
      none | {five} at worst
      none | {two} seconds slower than it was
  - type: choice
    name: bay markings
    choices: clear, faded, gone
    said: |
      clear | bright white and sharp
      clear | freshly painted
      clear | they were faded, been redone and look great
      faded | getting faint
      faded | can just about make them out
      faded+ | washed out, and there's oil all over bay ten
      gone | worn away completely
      gone | no paint left whatsoever
      gone | bare tarmac, no lines
      none | they aren't clear
      none | cars are parked over them
      none | being repainted in April
