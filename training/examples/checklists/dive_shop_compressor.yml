title: Dive shop compressor
steps:
  - type: yes_no
    yes_is_ok: |
      Is the filter cartridge in date?
      Cartridge still within its life?
    yes_is_fault: |
      Is the filter cartridge overdue?
      Cartridge expired?
    described: |
      ok | good till next June
      ok | months left on it
      ok | I put a fresh one in today
      ok | Label's well within date.
      ok+ | in date, but the housing thread looks chewed
      fault | it's run out
      fault | should've been changed in August
      fault | date is finish already
      fault | three weeks over, oops
      fault+ | way past it and we've no spares, order some
      none | Marco thinks it's still good
      none | sticker's facing the wall
      none | the oil's not due yet
    to_yes_is_ok: |
      yes | yep, ages to go
      yes | si, is still valid
      no | no, lapsed on Sunday
      none | yes, we rent fins, one moment
    to_yes_is_fault: |
      no | nah, new this week
      yes | yeah, by a month
      yes | it is, sadly
      none | no, it expired in May
  - type: yes_no
    yes_is_ok: |
      Does the compressor shut off at full pressure?
      Auto stop working?
    yes_is_fault: |
      Does the compressor run on past full pressure?
      Auto stop failing?
    described: |
      ok | clicked off by itself
      ok | hit the mark and went quiet
      ok | it stop alone, no problem
      ok | Watched it top out and the motor died, as it's meant to.
      ok+ | cuts out fine, belt squeals something awful though
      fault | kept right on pumping
      fault | I had to kill it by hand
      fault | needle's past the red and it's still going
      fault | never tripped
      fault | only stops when you thump the switch
      none | still filling, not there yet
      none | it's designed to stop itself
      none | the engineer signed it off in spring
    to_yes_is_ok: |
      yes | yeah, right on cue
      yes | it does, just saw it
      no | no, carries on chugging
      none | it always used to
    to_yes_is_fault: |
      no | no, it knocked off
      yes | yes, is not cutting
      yes+ | it does and the head's getting scarily hot
      none | give it a minute and we'll see
  - type: yes_no
    yes_is_ok: |
      Is the air free of odour?
      Air smells clean?
    yes_is_fault: |
      Does the air have any odour?
      Any smell off the air?
    described: |
      ok | can't smell a thing
      ok | clean and sweet
      ok | no have smell
      ok | Cracked a tank and sniffed, nothing at all.
      ok | yesterday's was oily, today's is totally neutral
      fault | bit of an oily whiff
      fault | stinks of exhaust
      fault | kinda musty
      fault | Lovely, if you enjoy breathing diesel.
      fault+ | smells burnt, and the drain valve's stuck too
      none | my nose is no judge, ask Ana
      none | customer said it was fine
      none+ | the intake hose has a split in it
    to_yes_is_ok: |
      yes | yes, perfectly fresh
      yes | totally, dude
      no | no, it's rubbery
      none | haven't sniffed it yet
    to_yes_is_fault: |
      no | nope, not a whiff
      no+ | none, but this gauge glass is cracked
      yes | yeah, a faint one
      none | the wetsuits sure do
  - type: yes_no
    yes_is_ok: |
      Are the fill whips in good condition?
      Check the fill hoses. Are they OK?
    yes_is_fault: |
      Are any fill whips damaged?
      Check the fill hoses for damage. Any found?
    described: |
      ok | smooth end to end, all four
      ok | no kinks, no blisters
      ok | they look like new
      ok | Bent each one, not a crack.
      ok | the dodgy one's been replaced, all sound now
      fault | second one's got a bubble
      fault | braid's showing near the yoke
      fault | hose is cut little bit
      fault | left one's perished
      fault+ | one's kinked flat, and the rack's coming off the wall
      none | first two are good, haven't done the rest
      none | we got them from Germany
      none | do the nitrox ones count
    to_yes_is_ok: |
      yes | yeah, all mint
      yes | they are indeed
      no | no, one's frayed
      none | yes, one's split open
    to_yes_is_fault: |
      yes | yes, at the crimp
      no | no, they're all good
      no | not a single one
      none | no Sam, those are empties
  - type: number
    name: final fill pressure
    unit: bar
    said: |
      value | topped out at [232]
      value | [two twenty] on the panel
      value | we got [210] this fill
      value | [200], it's cooled off a bit
      value | is arrive to [225] bar
      value | {230}, make that [228]
      value | went in at {50}, finished at [215]
      value+ | [205] but something's hissing behind the panel
      value | a good [two hundred and thirty]
      value | hand gauge shows [218]
      value | pretty much [222]
      none | tank's stamped {232}
      none | safety valve lifts at {250}
      none | {200} from the fill book
      none | it's a {twelve} litre
      none | {210} at the very most
  - type: number
    name: compressor room temperature
    unit: °C
    said: |
      value | thermometer by the door says [31]
      value | it's [twenty six] in here
      value | [35], sun's on the roof
      value | here have [29] degree
      value | about [eighteen]
      value | {34} outside, [28] inside
      value+ | [39], I think the vent fan's packed up
      value | er {twenty}, [twenty-three]
      value | I'm seeing [24.5]
      value | only [fifteen], door's been open
      value | probe makes it [27]
      none | aircon's set on {22}
      none | sea's {26} today
      none | must be {thirty}, I haven't looked
      none | up {four} since breakfast
      none | it hit {41} last August
  - type: number
    name: time to fill a cylinder
    unit: minutes
    said: |
      value | took [eighteen]
      value | is take [twenty] minute
      value | [14] on my stopwatch
      value | empty to full in [sixteen and a half]
      value | [22], it was completely drained
      value | normally {15}, this time [19]
      value+ | [thirty], something's wrong with that third stage I reckon
      value | I clocked [17] flat
      value | {twelve}, no, I lie, [thirteen]
      value | [21] mins or thereabouts
      value | we did it in [eleven]
      none | brochure claims {ten}
      none | I've got {eight} more tanks to do
      none | {15} to {20}
      none | Lucy timed {sixteen}
      none | been going {five} and not done yet
  - type: choice
    name: oil level
    choices: empty, low, normal, overfilled
    said: |
      empty | I can't see any oil in the glass
      empty | dipstick's bone dry
      low | just under the min mark
      low | bit low, wants a splash
      low+ | below the bottom line, and there's a puddle by the crankcase
      normal | right between the marks
      normal | where it ought to be
      normal | was low, topped it up to the middle
      overfilled | way above max
      overfilled | someone's put far too much in
      none | it's not empty at least
      none | log says normal
