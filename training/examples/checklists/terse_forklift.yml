title: Forklift pre-use check
steps:
  - type: yes_no
    yes_is_ok: |
      Seat switch cuts the drive?
      Seat interlock works?
    yes_is_fault: |
      Drives with the seat empty?
      Seat interlock faulty?
    described: |
      ok | cuts out
      ok | stood up, it stopped
      ok | won't move without me
      ok | drops drive instantly
      ok | trips every time
      ok | interlock's good
      ok | dead once I'm off
      ok+ | cuts out, belt's torn
      fault | keeps driving
      fault | bridged out
      fault | doesn't cut
      fault | switch is taped
      fault | still creeps
      fault | works when it fancies
      fault | unplugged
      fault+ | no cut-out, beacon's dead too
      none | never tried
      none | think it has one
      none | other driver says so
      none | seat's comfy
      none | testing it now
      none+ | mast chain's slack
    to_yes_is_ok: |
      yes | yep, straight off
      no | no, rolls on
      no | half the time
      clash | yes, still drives
    to_yes_is_fault: |
      no | no, stops
      yes | it does, worryingly
      no | not an inch
      none | how do I test that
  - type: yes_no
    yes_is_ok: |
      Hydraulics dry?
      Rams and hoses free of leaks?
    yes_is_fault: |
      Hydraulic leaks?
      Oil on the rams or hoses?
    described: |
      ok | clean and dry
      ok | no drips
      ok | rag came off clean
      ok | dry top to bottom
      ok | not leaking
      ok | resealed, no oil
      ok | dusty but dry
      ok+ | dry, tyre's chunked
      fault | sweating a bit
      fault | tilt ram's wet
      fault | oily
      fault | hose is spraying
      fault | drips when lifting
      fault | patch on the floor
      fault | no worse, still weeps
      fault | seal's blown
      none | left ram's dry
      none | mast's down, can't see
      none | used to leak
      none | forks are straight
      none | lemme raise it
      none+ | horn's dead
    to_yes_is_ok: |
      yes | yeah, totally
      no | no, weeping
      no | not the sideshift
      clash | yes, bit wet
    to_yes_is_fault: |
      no | nada
      yes | small one, yeah
      no+ | no, lift's jerky though
      none | none reported
  - type: yes_no
    yes_is_ok: |
      Handbrake holds?
      Park brake OK?
    yes_is_fault: |
      Handbrake slipping?
      Rolls with the park brake on?
    described: |
      ok | holds firm
      ok | didn't roll
      ok | solid on the slope
      ok | stays put
      ok | grips well
      ok | adjusted, holding
      ok | three clicks, locked
      ok+ | holds, steering's heavy
      fault | rolls back
      fault | weak
      fault | cable's snapped
      fault | drove through it
      fault | pops off
      fault | needs a chock
      fault | barely
      fault | lever's floppy
      none | on the flat, can't say
      none | footbrake's fine
      none | held last week
      none | no one's complained
      none | yet to try
      none+ | overhead guard's bent
    to_yes_is_ok: |
      yes | like a rock, yes
      no | not loaded
      yes | does, yeah
      none | probably does
    to_yes_is_fault: |
      no | nope, holds
      yes | slightly
      yes | yeah, on the ramp
      clash | no, it rolls
  - type: yes_no
    yes_is_ok: |
      Fork pins in?
      Both locking pins present?
    yes_is_fault: |
      Fork pins missing?
      Either locking pin gone?
    described: |
      ok | both in
      ok | seated
      ok | present, both sides
      ok | clicked home
      ok | pair's there
      ok | neither's missing
      ok | new ones fitted
      ok+ | in, heel's cracked though
      fault | left's missing
      fault | only one
      fault | no pins
      fault | sheared off
      fault | bolt instead of a pin
      fault | dropped out
      fault | empty hole
      fault | both gone
      none | right one's in
      none | load's in the way
      none | ticked on the sheet
      none | what pins
      none | lights okay
      none+ | gas bottle's loose
    to_yes_is_ok: |
      yes | yep, the pair
      no | not the right
      no | nope, lost
      none | yes this side
    to_yes_is_fault: |
      no | no, both there
      yes | one is
      yes+ | yes, backrest's broken too
      none | can't see them
  - type: number
    name: battery charge
    unit: "%"
    said: |
      value | [eighty] percent
      value | she's on [65]
      value | full, [100]
      value | [forty five] left
      value | {30} at lunch, [90] now
      value | truck {6} has [55]
      value | erm {70}, no [75]
      value+ | [50], plug's melted a bit
      none | {three} bars
      none | {48} volt
      none | under {20}
      none | charge it at {30}
      none | should be {100}
      none | lost {15} already
      none | Marek said {60}
  - type: number
    name: fork heel thickness
    unit: mm
    said: |
      value | [38] on the caliper
      value | [forty] mil
      value | new {40}, now [37]
      value | measures [39.5]
      value | thinnest's [thirty six]
      value | I got [44]
      value | [42], both forks
      value+ | [35], tip's bent
      none | scrap at {36}
      none | {1200} long
      none | worn {two} mil
      none | {thirty} something
      none | cert says {39}
      none | {2} tonne rated
      none+ | roller {two} is seized
  - type: choice
    name: tyre condition
    choices: good, worn, damaged
    said: |
      good | loads of rubber
      good | mint
      good | good all four
      worn | bald
      worn | down to the line
      worn+ | worn, seat's loose too
      damaged | chunk missing
      damaged | sliced open
      damaged | big gouge
      none | not damaged
      none | fronts good, rears unseen
      none | worn or damaged, unsure
