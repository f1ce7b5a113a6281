title: Compressor house round
steps:
  - type: yes_no
    yes_is_ok: |
      Oil showing in the sight glass?
      Oil level OK?
    yes_is_fault: |
      Oil low?
      Oil below the mark?
    described: |
      ok | half a glass
      ok | between the lines
      ok | in the green
      ok | plenty
      ok | topped up
      ok | where it should be
      ok | level's good
      ok+ | level's fine, cooler's leaking
      fault | glass is empty
      fault | none showing
      fault | dropped out of sight
      fault | drained dry
      fault | below the glass
      fault | no oil visible
      fault | all gone
      fault+ | empty, running hot too
      none | glass too dirty
      none | let it settle
      none | fine yesterday
      none | Pete checked it
      none | pressure's okay
      none+ | mount's cracked
    to_yes_is_ok: |
      yes | yep, midway
      no | no, nothing
      yes | clearly, yes
      clash | yes, it's empty
    to_yes_is_fault: |
      no | no, bang on
      yes | a tad
      yes | yeah, needs a litre
      none | was last time
  - type: yes_no
    yes_is_ok: |
      Airtight?
      No air leaks?
    yes_is_fault: |
      Any air leaks?
      Hear any hissing?
    described: |
      ok | no hiss
      ok | soaped it, no bubbles
      ok | holding pressure
      ok | all sealed
      ok | every joint tight
      ok | none found
      ok | silent, nothing escaping
      ok+ | tight, belt's flapping
      fault | hissing
      fault | blowing at the elbow
      fault | pinhole
      fault | bubbling up
      fault | same old leak
      fault | pissing out air
      fault | slight whistle
      fault | tight apart from the drain
      none | too noisy to tell
      none | no new ones
      none | outlet side's tight
      none | survey's next week
      none | oil's fine
      none+ | guard's rattling loose
    to_yes_is_ok: |
      yes | yes, sealed
      no | no, blowing
      no | almost, one fitting
      clash | yeah, hissing loads
    to_yes_is_fault: |
      no | not that I can find
      yes | yep, the coupler
      no+ | no, dryer's tripped though
      none | not at this joint
  - type: yes_no
    yes_is_ok: |
      Safety valve lifts?
      Relief valve frees on test?
    yes_is_fault: |
      Safety valve stuck?
      Relief valve seized?
    described: |
      ok | popped fine
      ok | lifts and reseats
      ok | blew off nicely
      ok | free
      ok | pulled the ring, whoosh
      ok | moves easy
      ok | test passed
      ok+ | lifts, receiver's rusty though
      fault | seized solid
      fault | won't lift
      fault | painted shut
      fault | wired down
      fault | no air came out
      fault | gummed up
      fault | only with a hammer
      fault | wouldn't shift
      none | never been tested
      none | insurer does that
      none | can't reach the ring
      none | lifted in June
      none | drain works
      none+ | gauge needle's off
    to_yes_is_ok: |
      yes | it does, cleanly
      no | nope, frozen
      yes | yeah, first pull
      none | it's supposed to
    to_yes_is_fault: |
      no | no, free
      yes | yes, solid
      no | nah, she pops
      clash | no, won't move
  - type: yes_no
    yes_is_ok: |
      Run light green?
      Is the healthy lamp showing green?
    yes_is_fault: |
      Run light off or the wrong colour?
      Is the healthy lamp failing to show green?
    described: |
      ok | green and steady
      ok | glowing green
      ok | green's on
      ok | back to green
      ok | nice bright green
      ok | green, no red
      ok | it is green only
      ok+ | green, but she's vibrating badly
      fault | showing red
      fault | it's amber
      fault | no light
      fault | blinking red
      fault | green's out
      fault | turned orange
      fault | unlit
      fault | red, not green
      none | ought to be green
      none | sun's on it, can't tell
      none | dryer's lamp is green
      none | green at handover
      none | walking over now
      none+ | vent fan's stopped
    to_yes_is_ok: |
      yes | green it is
      no | no, red
      no | not any more
      clash | yeah, amber
    to_yes_is_fault: |
      no | nope, green
      yes | yes, it's off
      yes | yeah, yellow
      none | what colour's right
  - type: number
    name: receiver pressure
    unit: bar
    said: |
      value | [7.5] loaded
      value | tank's at [eight]
      value | [six point nine] currently
      value | unloads at {8}, reading [7.4]
      value | pretty much [7]
      value | come up from {5} to [7.2]
      value | dial, [6.6]
      value+ | [6], never stops running, something's wrong
      none | cuts in at {6.5}
      none | {six} to {eight}
      none | stamped {11}
      none | {500} litres
      none | days wrote {7}
      none | not even {five}
      none | {7}, no, wrong gauge
  - type: number
    name: running hours
    unit: hours
    said: |
      value | [12450] hours
      value | counter's [8821]
      value | [three thousand] on the nose
      value | total [9100], loaded {6200}
      value | {4510}, rather [4516]
      value | machine {one}, [15032]
      value | clocked [760]
      value+ | [20110], service is way overdue
      none | {500} to next service
      none | {40} more than last week
      none | {nine thousand} and something
      none | serial {44817}
      none | book has {8790}
      none | built {2016}
      none+ | error {4} keeps flashing
  - type: choice
    name: oil colour
    choices: clear, dark, milky
    said: |
      clear | like honey
      clear | see right through it
      clear | clear, not milky
      dark | black
      dark | like treacle
      dark+ | gone dark, filler's weeping
      milky | mayonnaise
      milky | creamy white
      milky | emulsified
      none | not clear
      none | too dark in here
      none | last lot was milky
