title: Water treatment works
steps:
  - type: yes_no
    yes_is_ok: |
      Is the coagulant pump dosing?
      Alum feed running?
    yes_is_fault: |
      Has the coagulant pump stopped dosing?
      Alum feed lost?
    described: |
      ok | ticking along and the calibration tube's dropping
      ok | I can see it going in at the mixer.
      ok | drop test came out spot on
      ok | it airlocked earlier, bled it and it's delivering again
      fault | stroking away but moving nothing
      fault | It's tripped out.
      fault | lost its prime
      fault | not a drip at the injection point
      none | the day sheet's ticked for it
      none | lime pump is going fine
      none | heading down to the dosing room now
      ok+ | pumping okay but the delivery tube's gone brittle, it'll split soon
      none | I'd have had a call if it wasn't
    to_yes_is_ok: |
      yes | it is, steady pulse
      no | No, sat there idle.
      clash | yes, only nothing is coming out of it
      none | Priya says yes
    to_yes_is_fault: |
      no | no still chugging it in
      yes | it has, line's empty
      none | it did overnight I believe
      yes+ | Yeah, and the standby's in bits too.
  - type: yes_no
    yes_is_ok: |
      Are there enough test reagents in stock?
      Reagents stocked?
    yes_is_fault: |
      Are we short of any test reagents?
      Reagents running out?
    described: |
      ok | cupboard's chocka
      ok | Plenty of everything.
      ok | delivery came, I've counted it and we're set for months
      ok | no gaps on the shelf
      fault | down to the last strip of DPD
      fault | pH seven buffer is finished
      fault | Got the lot apart from the iron sachets.
      fault | we'll be fine once the order actually turns up
      none | tablets are okay, haven't looked at the liquids
      none | the lab looks after that
      none | How many's enough?
      ok+ | loads in, but the reagent fridge isn't getting cold
      none+ | lab sink's blocked
    to_yes_is_ok: |
      yes | more than enough
      no | not to see the week out
      clash | yes, we've run out
      none | there were at stocktake
    to_yes_is_fault: |
      yes | we are, total chlorine ones
      no | Nope, well supplied.
      none | not of gloves
      none | dunno, I don't have the key
  - type: yes_no
    yes_is_ok: |
      Is the reservoir vent mesh intact?
      Vent screens sound?
    yes_is_fault: |
      Are there holes in the reservoir vent mesh?
      Vent screens torn?
    described: |
      ok | a gnat couldn't get through
      ok | Been round every cowl, all perfect.
      ok | no tears, no gaps at the edges
      ok | new stainless stuff, fits a treat
      fault | I can put my thumb through it
      fault | rusted away on the north vent
      fault | Something's pecked it open.
      fault | corner has peeled back a little
      none | two done, four to go, good so far
      none | the auditor passed them in June
      none | too dark up here to see
      ok+ | mesh is all there, there's rabbits burrowing into the embankment though
      fault+ | ripped, plus the hatch seal's hanging out
    to_yes_is_ok: |
      yes | Yes on all the vents.
      no | mostly, one's got a slit
      clash | yeah there's a big hole in it
      none | no reason it wouldn't be
    to_yes_is_fault: |
      no | only the ones that are meant to be there
      yes | one, size of a coin
      none | not this side of the cowl
      no | none, I went over it with a torch
  - type: yes_no
    yes_is_ok: |
      Is sample water flowing to the analysers?
      Sample flow present?
    yes_is_fault: |
      Has sample flow to the analysers stopped?
      Analysers starved of sample?
    described: |
      ok | ball's floating mid tube
      ok | good stream going to the tundish
      ok | Every cell's getting water.
      ok | trickling through just as it ought
      fault | rotameter's on the bottom
      fault | the cell has run dry
      fault | Somebody shut the sample tap.
      fault | was running at nine, it's dried up since
      none | the first one's got flow, not seen the others
      none | instrument tech said he'd restored it
      none | go back to the last question
      ok+ | flowing well, and the pH probe's cracked by the way
      none+ | there's a strong whiff of chlorine in this corridor
    to_yes_is_ok: |
      yes | yup, see it bubbling through
      no | it's not, line's blocked
      none | must be if there's a reading
      yes | It is, to all of them.
    to_yes_is_fault: |
      yes | yes, dry as a bone
      no | hasn't, it's gushing
      clash | no, there's just no water coming
      none | hold on, phone's going
  - type: number
    name: free chlorine residual
    unit: mg/L
    said: |
      value | getting [0.8] on the handheld
      value | [point six five]
      value | Free is [0.72], total {0.9}.
      value | first vial was smudged and gave {1.1}, redo is [0.7]
      value | analyser's on [one point two] milligrams
      value | we aim for {0.5} and I have [0.55]
      value | it comes to [0.9] ppm
      value+ | [0.3], I'm worried the hypo's gone off
      none | needs to be above {0.2}
      none | lab got {0.68} on Monday's sample
      none | pH is {7.4}
      none | going by the pink I'd guess {0.5} to {1}
      none | takes {two} minutes to develop
      none | It's down {0.1}.
      none+ | the photometer won't switch on
  - type: number
    name: filtered water turbidity
    unit: NTU
    said: |
      value | lovely, [0.06]
      value | [Zero point one two] NTU.
      value | filter {four} outlet, [0.09]
      value | peaked at {0.4} after the wash, it's [0.11] at the minute
      value | bench meter gives me [point oh eight]
      value | raw is {14} and filtered is [0.15]
      value | Tom had {0.1} and I get [0.1] too
      value+ | [0.35] and I can see sand boiling in the bed, that needs investigating
      value+ | it's [0.2], lamp warning's flashing on the meter
      none | less than {one}
      none | shutdown is at {0.5}
      none | river's {30} after that rain
      none | Was {0.07} at handover.
      none | {0.02}, oh no that's the standard in there
      none | what units do you want it in
  - type: choice
    name: floc size
    choices: fine, medium, large
    said: |
      fine | tiny pinpoints, like dust
      fine | Very small, you have to squint.
      medium | middling sort of size
      medium | not fine, not large, in between
      medium | I'd put it at medium today
      large | big fat snowflakes
      large | was fine at dawn, it's large now
      large+ | great clumps, and one of the paddles has stopped turning
      none | certainly not large
      none | small to medium, hard to call
      none | I'm fine thanks, just catching my breath
      none | jar test's still stirring
