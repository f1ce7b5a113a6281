title: CNC machining centre
steps:
  - type: yes_no
    yes_is_ok: |
      Does the emergency stop kill the spindle and axes?
      E-stop good?
    yes_is_fault: |
      Does anything keep moving after the emergency stop is pressed?
      E-stop defective?
    described: |
      ok | smacked it and the whole thing died
      ok | Drives dropped out instantly.
      ok | pendant and panel both stop her cold
      ok | latched in, all motion ceased
      fault | spindle carried on regardless
      fault | mushroom's jammed, won't push in
      fault | Took three whacks before it did anything.
      fault | table's still feeding with it pressed
      none | not hitting it mid cut, that's a two grand part
      none | Gary tests them Mondays
      none | the one on the lathe works
      ok+ | stops fine, the head sinks a bit after, Z brake must be going
      none | Do I need to home it afterwards?
    to_yes_is_ok: |
      yes | it does, the lot
      no | axes yes, spindle no
      clash | yep, keeps on spinning
      none | never had to use it
    to_yes_is_fault: |
      no | nothing, all still
      yes | Yeah the X axis does.
      none | it had better not
      no+ | no, though the door switch is hanging by its wires
  - type: yes_no
    yes_is_ok: |
      Is the way lube tank above minimum?
      Slideway oil OK?
    yes_is_fault: |
      Is the way lube tank below minimum?
      Slideway oil low?
    described: |
      ok | three quarters full
      ok | Filled it before I came over.
      ok | good couple of inches over the line
      ok | no need to add any
      fault | just a smear in the bottom
      fault | float's sat on the floor of the tank
      fault | A hair under the mark.
      fault | pump's sucking air
      none | apprentice was told to fill it
      none | coolant's right up
      none | tank's so stained I can't see a level
      ok+ | it's full, too full, hasn't used any in weeks so the pump's suspect
      none+ | the way cover's buckled
    to_yes_is_ok: |
      yes | comfortably
      no | no, wants topping up
      clash | yes it's empty
      none | no alarm so I guess
    to_yes_is_fault: |
      yes | it is, just
      no | Nah, loads in.
      none | was on Friday
      yes+ | yes and there's a split lube line behind the column
  - type: yes_no
    yes_is_ok: |
      Is the spindle taper clean?
      Wipe the taper. Is it OK?
    yes_is_fault: |
      Is there swarf or dirt in the spindle taper?
      Taper dirty?
    described: |
      ok | mirror finish up there
      ok | Wiper came out white.
      ok | no chips no gunk
      ok | had a bit of muck, I've cleaned it and it's gleaming
      fault | ali chips mashed into it
      fault | sticky brown film all round
      fault | Feels gritty on my finger.
      fault | clean except for a curl of swarf by the drive dog
      none | there's a tool in it at the moment
      none | air blast normally keeps it good
      none | the holders are clean
      ok+ | spotless, but the drawbar's not gripping like it should
      fault+ | full of crud and the bearings feel notchy
    to_yes_is_ok: |
      yes | as a whistle
      no | not very
      clash | Yes, lot of chips inside.
      none | day shift left it clean, they say
    to_yes_is_fault: |
      no | nope, had the light up it
      yes | there is some, yes
      none | where's my rag gone
      no | There isn't, it's fine.
  - type: yes_no
    yes_is_ok: |
      Is the chip conveyor running freely?
      Swarf conveyor OK?
    yes_is_fault: |
      Is the chip conveyor jammed?
      Swarf conveyor stuck?
    described: |
      ok | chucking chips in the bin like a good un
      ok | Belt's going round nice and even.
      ok | forward and reverse, no snags
      ok | dug the bar end out and off it went
      fault | birds nest has locked it up
      fault | motor hums, belt stays put
      fault | Goes a foot then trips.
      fault | only runs backwards
      none | it's switched off for this job
      none | bin's about half full
      none | it jammed twice last week
      ok+ | runs okay, dragging coolant out all over the walkway
      none+ | my hands have come up in a rash from this coolant
    to_yes_is_ok: |
      yes | yeah no bother
      no | It's not, it's juddering and stalling.
      clash | yes, stuck fast
      none | I'll switch it on and see
    to_yes_is_fault: |
      yes | well and truly
      no | not now, no
      none | Steve thinks so
      none | no ta, I've just had one
  - type: number
    name: coolant concentration
    unit: "%"
    said: |
      value | refractometer's showing [seven]
      value | [8.5] percent
      value | Line's right on the [six].
      value | was {4}, put some neat in, now it's [7.5]
      value | want {eight}, got [nine], bit rich
      value | I make that [five and a half]
      value | VF {2} sump is [6.5]
      value+ | [5] and it stinks of rotten eggs
      none | drum says mix at {7}
      none | blurry, {six} to {eight}
      none | pH strip's {9}
      none | oil rep measured {8} on his visit
      none | I added {twenty} litres
      none+ | somebody's dropped the refractometer and broken it
      none | Looks like about the usual.
  - type: number
    name: spindle runout
    unit: microns
    said: |
      value | clock moves [three] microns
      value | [5] total on the test bar
      value | I'm getting [four], near the nose.
      value | {twelve} first go, reseated it, [six]
      value | limit's {10} and it measures [7]
      value | just [two], that's tidy
      value | indicator sweep is [8] microns, boss
      value+ | [25], it's not been right since the crash
      value+ | [nine], and the nose is getting awfully hot
      none | better than {five}
      none | factory cert gives {2}
      none | It's a {300} mil bar.
      none | grown by {three} since spring
      none | I'd bet it's {four}, not clocked it
      none | has anyone seen the {one} micron dial
  - type: choice
    name: first-off inspection result
    choices: pass, rework, scrap
    said: |
      pass | every dimension's in tolerance
      pass | Bang on drawing.
      pass | thought it'd be scrap but it gauges fine
      rework | bore's tight, another skim will save it
      rework | needs to go back on for the thread
      rework | it's a rework, left metal on
      scrap | undersize, that's one for the bin
      scrap | Can't be saved.
      scrap+ | junk, the vice jaw's cracked and let it move
      none | it's not a pass
      none | still on the CMM
      none | yesterday's was scrap
