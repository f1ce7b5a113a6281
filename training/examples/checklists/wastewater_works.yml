title: Wastewater works
steps:
  - type: yes_no
    yes_is_ok: |
      Is the inlet screen clear of rag?
      Inlet screen clear?
    yes_is_fault: |
      Is the inlet screen blinded with rag?
      Rag build-up on the screen?
    described: |
      ok | bars are clean, flow's sailing through
      ok | Raked it off just now so it's grand.
      ok | nothing hanging on it
      ok | no wipes for a change
      fault | solid wall of wet wipes
      fault | matted up and backing up the channel
      fault | Bottom third is plastered.
      fault | you could knit a jumper with what's on there
      none | it was bad after the storm
      none | top's clean but I can't see below the cover
      none | skip's getting collected Thursday
      ok+ | screen's clean, the rake chain's jumping its sprocket though
      none+ | handrail here's wobbling something shocking
    to_yes_is_ok: |
      yes | 'tis, yeah
      no | is it hell
      clash | yes it's bunged up
      none | Donal said it was
    to_yes_is_fault: |
      yes | completely
      no | No, it's keeping itself clean.
      none | I'd imagine not
      yes+ | it is, and the wash water pipe's burst
  - type: yes_no
    yes_is_ok: |
      Is the clarifier bridge rotating?
      Scraper going round?
    yes_is_fault: |
      Has the clarifier bridge stalled?
      Scraper stopped?
    described: |
      ok | creeping round same as ever
      ok | It's just come past me.
      ok | chalked the wall and it's moved on a good yard
      ok | I'm stood on it and we're moving
      fault | hasn't shifted since I got here
      fault | wheel's spinning on the spot
      fault | Torque trip's out, it's parked.
      fault | goes only when you push it
      none | too slow to tell from the office
      none | the trickling filter arms are turning
      none | It stuck in the frost.
      ok+ | travelling okay but the tyre's in shreds
      none | let me watch it a minute
    to_yes_is_ok: |
      yes | slowly but surely, yes
      no | no, dead still
      clash | yeah it's stood still
      yes+ | yes, gearbox is dripping oil in the tank though
    to_yes_is_fault: |
      no | nah she's trundling
      yes | It has, over by the steps.
      none | no, not you, I'm talking to the tablet
      none | hope not
  - type: yes_no
    yes_is_ok: |
      Is the lifebuoy in place at the aeration tank?
      Life ring present?
    yes_is_fault: |
      Is the lifebuoy missing from the aeration tank?
      Life ring gone?
    described: |
      ok | hanging on its post with the line
      ok | Right here in the housing.
      ok | it had walked but it's back now
      ok | got my hand on it
      fault | empty bracket
      fault | somebody's nicked it
      fault | It's lying in the workshop, not out here.
      fault | only rope is there, ring is not there
      none | there's one at the storm tank
      none | safety rep's list shows it
      none | Where's it supposed to hang?
      ok+ | on the hook, but the throw line's rotten
      fault+ | no sign of it and there's a grating loose on this walkway
    to_yes_is_ok: |
      yes | present and correct
      no | not that I can find, and I've looked all round
      none | it always is
      clash | yes, the holder's empty
    to_yes_is_fault: |
      no | no it's there
      yes | Yep, vanished.
      none | can't see round the blower house
      no | it isn't, big orange thing right in front of me
  - type: yes_no
    yes_is_ok: |
      Is the outfall free of foam and solids?
      Look at the outfall. All OK?
    yes_is_fault: |
      Any foam or solids at the outfall?
      Carry-over at the outfall?
    described: |
      ok | gin clear
      ok | Can count the pebbles, no froth.
      ok | cleaner than the river it's going in
      ok | no scum no bits
      fault | looks like a bubble bath
      fault | brown flecks going out with it
      fault | There's a raft of suds heading downstream.
      fault | it's not without solids, put it that way
      none | a fisherman phoned in about foam
      none | not been down the bank yet
      none | bit of foam on the aeration lane as usual
      ok+ | running crystal, the headwall's collapsing into the stream though
      none | was spotless on my last visit
    to_yes_is_ok: |
      yes | It is, sparkling.
      no | no there's sludge going over
      clash | yeah loads of foam
      none | no foam, can't see yet about solids
    to_yes_is_fault: |
      no | neither one
      yes | a little froth, yes
      none | shouldn't be
      no+ | None. The sampler's stopped working, can you report that?
  - type: number
    name: dissolved oxygen
    unit: mg/L
    said: |
      value | DO's [2.1]
      value | probe is steady on [one point eight]
      value | Lane {two}, [2.4] milligrams a litre.
      value | read {0.5} till I wiped it, [1.9] now
      value | [three] exactly, bit generous
      value | target {2}, reading [2.2]
      value | dunked the portable and got [1.6]
      value+ | [0.4], a blower's down and it's starting to stink
      none | blowers ramp up under {1.5}
      none | water's {14} degrees
      none | swinging from {1} to {4}
      none | Niamh wrote down {2.3}
      none | it'll be about {two}, always is
      none+ | probe's cable has been strimmed through
      none | still counting down, {ten} seconds
  - type: number
    name: sludge blanket depth
    unit: feet
    said: |
      value | [Two] feet in the judge.
      value | core shows [three and a half]
      value | I pulled [2.5] at the midpoint
      value | yesterday {four}, this morning [three]
      value | number {1} clarifier has [1.5] feet
      value | about [five], kinda thick
      value | make that [4] not {3}
      value+ | [six] feet and the return pump's clogged again
      none | tank's {twelve} deep
      none | we like it below {3}
      none | gained a foot, maybe {two}
      none | Second shift logged {2}.
      none | wasted for {forty} minutes
      none | a few feet
      none | hey Ray, you get {three} on yours?
  - type: choice
    name: odour at the boundary
    choices: slight, moderate, strong
    said: |
      slight | faintest whiff now and then
      slight | You'd barely notice it.
      slight | was strong at dawn, only slight now
      moderate | noticeable but bearable
      moderate | middle of the road really
      strong | would knock a dog off a gut wagon
      strong | Absolutely reeks.
      strong+ | overpowering, and the scrubber fan's not running
      moderate | moderate I'd say, down by the gate
      none | woman at the farm says it's strong
      none | I've a cold, can't smell a thing
      none | not strong as such
