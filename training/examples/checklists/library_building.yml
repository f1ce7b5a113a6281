title: Library building
steps:
  - type: yes_no
    yes_is_ok: |
      Are the bookcases fixed to the wall?
      Shelving anchored?
    yes_is_fault: |
      Are any bookcases loose from the wall?
      Any shelving unanchored?
    described: |
      ok | all bolted back
      ok | pulled on each, rock solid
      ok | brackets on every one
      ok | wouldn't shift in an earthquake
      ok | joiner refixed the wobbly one, all firm now
      ok+ | they're secure, the kick stool's cracked though
      fault | large print one rocks
      fault | screws have pulled out of the plaster
      fault | tips towards you when you touch it
      fault | one shelf unit is not fix
      fault+ | bracket's off, and the carpet's torn beside it
      none | fiction's fine, not done reference
      none | the fitters said they were
      none | yes, returns go in the slot
    to_yes_is_ok: |
      yes | yep, screwed in
      yes | they are, top and bottom
      no | no, the children's one isn't
      none | one would hope so
    to_yes_is_fault: |
      no | no, none of them move
      yes | yes, by local history
      yes | yeah, the tall one
      none | I can't see behind them
  - type: yes_no
    yes_is_ok: |
      Is the ceiling free of leaks?
      Roof keeping the rain out?
    yes_is_fault: |
      Any leaks from the ceiling?
      Rain getting in?
    described: |
      ok | chucking it down and we're dry
      ok | every tile's dry
      ok | no stains, no drips
      ok | nothing coming through anywhere
      ok | put the buckets away, the repair's holding
      fault | dripping on the atlases
      fault | skylight's letting water in
      fault | wet patch spreading over the desk
      fault | water is falling from roof
      fault | only when it rains
      none | it leaked two winters back
      none | upstairs is locked
      none+ | the lift's stuck on the first floor again
      ok+ | dry, but there's a big crack over the stairs
    to_yes_is_ok: |
      yes | yes, looked all over
      yes | it is, thankfully
      no | no, we've got a bucket out
      none | yes, it's pouring through
    to_yes_is_fault: |
      no | no, quite dry
      yes | yes, a steady drip
      yes | yeah, in the study room
      none | caretaker says no
  - type: yes_no
    yes_is_ok: |
      Do the automatic doors open as you approach?
      Auto doors working?
    yes_is_fault: |
      Do the automatic doors stay shut as you approach?
      Auto doors not opening?
    described: |
      ok | slid right open
      ok | pick me up from both sides
      ok | open sesame, no trouble
      ok | folk are walking through them as I watch
      ok | door is opening by itself nicely
      fault | nearly walked into the glass
      fault | had to prise them apart
      fault | waving my arms and nothing
      fault | they're stuck closed
      fault+ | won't open, and the mat's a trip hazard
      none | we've not unlocked yet
      none | fine on Saturday
      none | front or side?
      ok+ | they open, but the motor's squealing terribly
    to_yes_is_ok: |
      yes | yes, straight away
      yes | they do, smoothly
      no | no, they just sit there
      none | they're meant to
    to_yes_is_fault: |
      no | no, they open fine
      yes | they do, sensor's dead
      yes | yeah, won't move
      none | no, sorry, we shut at five
  - type: yes_no
    yes_is_ok: |
      Has the book drop been emptied?
      Returns bin empty?
    yes_is_fault: |
      Are there still books in the book drop?
      Returns bin need emptying?
    described: |
      ok | cleared it myself
      ok | not one book left
      ok | all out and on the trolley
      ok | just looked, nothing in it
      ok | that's done
      fault | stuffed to the flap
      fault | whole weekend's worth in there
      fault | haven't got round to it
      fault | few paperbacks still at the bottom
      fault+ | it's full, and the flap's got a razor sharp edge
      none | Maureen might have
      none | I emptied it Thursday
      none | off to look now
      none+ | my wrist's been aching from all the shelving
    to_yes_is_ok: |
      yes | yes, first job I did
      yes | it has, all checked in
      no | no, not today
      none | it's ticked on the rota
    to_yes_is_fault: |
      no | nope, all gone
      yes | yes, dozens
      yes | there are, a handful
      none | there usually are
  - type: number
    name: reading room temperature
    unit: °F
    said: |
      value | [sixty eight] by the periodicals
      value | wall unit's reading [71]
      value | {seventy}, [seventy-three]
      value | [64], heat just came on
      value | comfortable [seventy]
      value+ | [78] and the vent's rattling like crazy
      value | set at {70}, it's actually [67]
      value | here is [69] degrees
      value | I've got about [72]
      value | my thermometer makes it [66]
      value | warmed up to [74]
      none | {seventy} something
      none | basement's {60}
      none | facilities keeps it at {68}, supposedly
      none | {75}, a patron told me
      none | we open at {nine}
  - type: number
    name: visitor counter reading
    said: |
      value | we did [312] today
      value | gate shows [208]
      value | [ninety four], it's been dead
      value | [450], rhyme time was on
      value | {163}, no I misread, [168]
      value | clicker's on [two seventy]
      value+ | [331], the security gate keeps false alarming mind
      value | {290} yesterday, [305] today
      value | counter have [187]
      value | let me squint, [226]
      value | stands at [519]
      none | we average {300}
      none | {140} loans
      none | branch library had {88}
      none | {two hundred} plus
      none | Ian jotted down {250}
  - type: number
    name: working public computers
    said: |
      value | [ten] booted up
      value | all [twelve] are going
      value | [seven] out of {eight}
      value | logged into [nine] okay
      value | {five}, oh another's woken up, [six]
      value | [eleven] machines is working
      value+ | [eight], and the printer's broken again
      value | I make it [fourteen]
      value | [four], the others are updating
      value | had {6} on Monday, back to [10]
      value | a full [sixteen]
      none | {two} are down
      none | IT's list says {12}
      none | sessions are {sixty} minutes
      none | use number {three}, dear
      none | should have {ten}
  - type: choice
    name: hearing loop indicator
    choices: green, red, off
    said: |
      green | steady green glow
      green | sort of lime coloured
      green | flashed red, then settled on green
      red | glowing crimson
      red | it's gone to red
      red+ | red, and the mic's been snapped off
      off | no light at all
      off | completely dark
      off | nothing's lit
      none | it isn't green
      none | should be green, shouldn't it?
      none | it's under the desk, I can't bend down there
