title: Boiler room round
steps:
  - type: yes_no
    yes_is_ok: |
      No leaks?
      Pipework dry?
    yes_is_fault: |
      Any leaks?
      Pipework leaking?
    described: |
      ok | bone dry
      ok | no new leaks, no old ones
      ok | not a drip
      ok | all dry
      ok | nothing on the floor
      ok | tight as a drum
      ok | fixed, dry now
      ok+ | dry, lagging's hanging off
      fault | bit wet
      fault | slight weep
      fault | dripping at the union
      fault | puddle underneath
      fault | just a small one
      fault | still seeping
      fault | dry except the flange
      fault+ | dripping, and the fan's screeching
      none | dry this side
      none | leaked last month
      none | no new leaks
      none | haven't looked
      none | lights are fine
      none+ | door won't lock
    to_yes_is_ok: |
      yes | correct, none
      yes | yep, all dry
      no | there is one actually
      clash | yeah it's pouring
    to_yes_is_fault: |
      no | nope, dry
      yes | a couple, yeah
      yes | tiny one
      none | none up top
  - type: yes_no
    yes_is_ok: |
      Low water cut-out trips?
      Does the burner stop on low water?
    yes_is_fault: |
      Low water cut-out fail to trip?
      Does the burner keep firing on low water?
    described: |
      ok | tripped straight away
      ok | cut out fine
      ok | burner stopped
      ok | locked out, as it should
      ok | killed the flame
      ok | tested, works
      ok | shuts right down
      ok+ | tripped, gauge glass is cracked
      fault | didn't trip
      fault | kept firing
      fault | nothing happened
      fault | float's stuck
      fault | it's been linked out
      fault | sort of works
      fault | only on the third go
      fault | burner never stopped
      none | hasn't been tested
      none | should do
      none | tripped last week
      none | Mick says it works
      none | pump's running
      none+ | blowdown valve's seized
    to_yes_is_ok: |
      yes | it does, instantly
      no | no, carried on
      no | not today
      none | yes, in theory
    to_yes_is_fault: |
      no | no, tripped fine
      yes | yep, failed
      no+ | no, but the flue's rattling
      none | which cut-out
  - type: yes_no
    yes_is_ok: |
      Is the status light green?
      Green lamp showing?
    yes_is_fault: |
      Status light anything other than green?
      Green lamp missing?
    described: |
      ok | it's green
      ok | solid green
      ok | showing green
      ok | green as grass
      ok | was red, green now
      ok | lit up green
      ok | steady green, boss
      ok+ | green, panel's hot though
      fault | it's red
      fault | amber
      fault | flashing orange
      fault | not lit
      fault | gone dark
      fault | was green, now red
      fault | yellow at the minute
      fault+ | red, and water on the floor
      none | usually green
      none | can't see it
      none | green yesterday
      none | which lamp
      none | valve's open
      none+ | belt's frayed
    to_yes_is_ok: |
      yes | it is, yeah
      no | nope, amber
      no | no it's off
      clash | yes, red
    to_yes_is_fault: |
      no | no, green
      yes | yeah, red
      yes | afraid so
      none | no idea
  - type: yes_no
    yes_is_ok: |
      Air vents clear?
      Louvres unobstructed?
    yes_is_fault: |
      Air vents blocked?
      Anything covering the louvres?
    described: |
      ok | wide open
      ok | nothing in the way
      ok | both clear
      ok | good draught through them
      ok | can see daylight
      ok | just cleared them
      ok | free and clean
      ok+ | clear, extinguisher's gone walkabout
      fault | full of leaves
      fault | taped over
      fault | boxes against them
      fault | half choked
      fault | one's covered
      fault | clogged solid
      fault | clear-ish, cardboard over the bottom
      fault | not clear
      none | top one's clear
      none | probably alright
      none | going there next
      none | drain's clear
      none | give us a sec
      none+ | pump's leaking
    to_yes_is_ok: |
      yes | they are
      no | not the low one
      yes+ | yes, mesh is rusting through though
      clash | yeah, boarded up
    to_yes_is_fault: |
      no | nah, all open
      yes | partly
      yes | yes, with fluff
      none | not this one
  - type: number
    name: boiler pressure
    unit: bar
    said: |
      value | [seven] bar
      value | sitting on [6.5]
      value | bang on [eight]
      value | {6}, sorry, [7]
      value | number {two} boiler, [7.2]
      value | needle says [five point eight]
      value | was {4}, now [6]
      value+ | [9], safety valve's dribbling
      none | over {six}
      none | set for {7}
      none | log says {6.8}
      none | {eighty} degrees
      none | down {one} bar
      none | {5} or {6}
      none+ | gauge {two} is smashed
  - type: number
    name: flow temperature
    unit: °C
    said: |
      value | [82] degrees
      value | about [seventy five]
      value | flow [80], return {65}
      value | reads [78] steady
      value | [sixty nine], bit low
      value | wants {80}, got [79]
      value | display has [84.5]
      value+ | [91] and it's kettling badly
      none | return's {60}
      none | {seventy} something
      none | normally {82}
      none | {76} this morning
      none | is {85} too high
      none | {two} secs
      none | must be {80}
  - type: choice
    name: water level in the sight glass
    choices: low, normal, high
    said: |
      normal | halfway up
      normal | on the mark
      normal | was low, normal now
      normal | mid glass
      low | barely showing
      low | under the line
      low+ | low, feed pump's noisy
      high | right up top
      high | overfull
      none | not high
      none | can't make it out
      none+ | bottom cock's leaking
