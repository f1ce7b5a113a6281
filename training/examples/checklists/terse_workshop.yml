title: Workshop round
steps:
  - type: yes_no
    yes_is_ok: |
      E-stop works?
      Emergency stop kills the machine?
    yes_is_fault: |
      E-stop faulty?
      Does it keep running with the stop pressed?
    described: |
      ok | stopped dead
      ok | cuts the power
      ok | hit it, everything died
      ok | instant
      ok | latches and stops
      ok | does its job
      ok | all three trip
      ok+ | stops fine, flex is split
      fault | kept spinning
      fault | button's stuck
      fault | does nothing
      fault | takes two hits
      fault | bypassed
      fault | won't latch
      fault | hit and miss
      fault | mushroom's snapped off
      none | not pressed it
      none | mid job, can't test
      none | apprentice tried it
      none | front one works, two to go
      none | bench is tidy
      none+ | chuck guard's missing
    to_yes_is_ok: |
      yes | yeah, first press
      no | nope, ran on
      no | only sometimes
      none | yes I'll try it
    to_yes_is_fault: |
      no | no, good as gold
      yes | it is, jammed
      no+ | no, but the vice is cracked
      none | wasn't last week
  - type: yes_no
    yes_is_ok: |
      Tool rest tight?
      Grinder rest secure?
    yes_is_fault: |
      Tool rest loose?
      Any play in the grinder rest?
    described: |
      ok | tight, no play
      ok | rock solid
      ok | doesn't move
      ok | nipped up, firm now
      ok | no wobble
      ok | not loose
      ok | snug
      ok+ | firm, wheel's chipped though
      fault | loose, needs a spanner
      fault | wobbly
      fault | finger tight
      fault | bit of movement
      fault | thread's stripped
      fault | flopping about
      fault | slips when you lean
      fault+ | slack, and the visor's gone
      none | left one's tight
      none | haven't touched it
      none | I'd imagine so
      none | where's the spanner
      none | extractor's on
      none+ | socket's hanging out
    to_yes_is_ok: |
      yes | aye, very
      no | not very
      no | nah, rocks
      clash | yes, rattles about
    to_yes_is_fault: |
      no | no, tight
      yes | a touch
      yes | yep, bolt's backed out
      none | on which grinder
  - type: yes_no
    yes_is_ok: |
      Extinguishers present?
      All extinguishers in place?
    yes_is_fault: |
      Any extinguishers missing?
      Any empty extinguisher brackets?
    described: |
      ok | all present
      ok | on their hooks
      ok | four of four
      ok | none missing
      ok | all accounted for
      ok | where they belong
      ok | full set
      ok+ | all there, one's out of date
      fault | one short
      fault | bracket's empty
      fault | CO2's gone
      fault | been nicked
      fault | two out of three
      fault | only the foam's here
      fault | taken away, not replaced
      fault+ | one missing, exit's blocked too
      none | this one's here
      none | still counting
      none | meant to be three
      none | first aid kit's there
      none | there last I looked
      none+ | oil all over the floor
    to_yes_is_ok: |
      yes | yep, the lot
      no | not by the door
      yes | they are indeed
      none | yes this end
    to_yes_is_fault: |
      no | no, all up
      yes | just the one
      yes | yeah, welding bay
      none | how many should there be
  - type: yes_no
    yes_is_ok: |
      Floor clear?
      Walkways tidy?
    yes_is_fault: |
      Any trip hazards?
      Clutter in the walkways?
    described: |
      ok | spotless
      ok | swept and clear
      ok | nothing lying about
      ok | neat as a pin
      ok | pretty good actually
      ok | no clutter
      ok | all put away
      ok+ | tidy, strip light's flickering
      fault | cables everywhere
      fault | bomb site
      fault | pallet in the aisle
      fault | bit of a mess
      fault | airline across it
      fault | offcuts underfoot
      fault | lovely, if you like climbing over junk
      fault | clear besides the jack
      none | okay by the lathe
      none | cleaner says it's done
      none | not been through
      none | was a tip Friday
      none | compressor's on
      none+ | drill's sparking
    to_yes_is_ok: |
      yes | it is now
      no | far from it
      no | no, boxes
      clash | yeah, junk everywhere
    to_yes_is_fault: |
      no | can't find any
      yes | one lead, yeah
      no | nope, clean run
      none | not in bay one
  - type: number
    name: tool rest gap
    unit: mm
    said: |
      value | [two] mil
      value | feeler says [1.5]
      value | gap's [3]
      value | was {5}, set to [2] now, measured
      value | a neat [one point six]
      value | [4], bit wide
      value | max {3}, I've got [2.5]
      value+ | [2], spindle's rumbling
      none | under {three}
      none | {150} wheel
      none | supposed to be {1.5}
      none | {2} or {3} by eye
      none | grinder {one} or {two}?
      none | card shows {2}
      none+ | {one} eye shield's broken
  - type: number
    name: airline pressure
    unit: psi
    said: |
      value | [ninety] at the reg
      value | gauge on [100]
      value | I'm seeing [85]
      value | [95], same as the {95} yesterday
      value | {eighty}, oops, [eighty eight]
      value | around [110] bud
      value | bay {3} reads [92]
      value+ | [70], hose is split
      none | max {150}
      none | {ninety} plus
      none | dropped {20}
      none | {200} litre tank
      none | likely {90}
      none | turn it to {80}, Sam
      none | had {100} first thing
  - type: choice
    name: grinding wheel condition
    choices: good, worn, cracked
    said: |
      good | brand new
      good | nothing wrong with it
      good | good, not cracked
      worn | nearly down to the label
      worn | ground right down
      worn | bit worn
      worn+ | well used up, switch sticks too
      cracked | split across
      cracked | hairline fracture
      none | not cracked
      none | old one was worn
      none | still spinning, wait
