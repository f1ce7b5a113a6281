title: Abattoir
steps:
  - type: yes_no
    yes_is_ok: |
      Is the carcass rail clean?
      Rail free of dirt?
    yes_is_fault: |
      Any dirt on the carcass rail?
      Carcass rail dirty?
    described: |
      ok | gleaming
      ok | white cloth came back white
      ok | No fat, no grease, whole run.
      ok | they redid it and it's spotless now
      ok+ | rail's clean but a hanger bolt's loose
      fault | dried blood at the bend
      fault | black gunk along the top
      fault | still have fat on it
      fault | Manky by the points.
      none | hygiene crew say it's done
      none | chiller stretch is good, not seen the rest
      none | I'd need steps to see
      none | yes boss, apron's on
    to_yes_is_ok: |
      yes | yeah, scrubbed up well
      yes | it is, top and sides
      no | no, it's filthy
      none | yes, covered in muck
    to_yes_is_fault: |
      no | no, we foamed it
      no | nah, she's shining
      yes | yes, near the scale
      none | there was before washdown
  - type: yes_no
    yes_is_ok: |
      Does the splitting saw stop when you let go of the trigger?
      Saw trigger release OK?
    yes_is_fault: |
      Does the splitting saw keep going after you let go?
      Saw running on?
    described: |
      ok | finger off, blade stops
      ok | dies the second I release
      ok | Brakes straight away.
      ok | I leave button and it finish quick
      fault | trigger's sticking in
      fault | hands off and it's still whizzing round
      fault | had to pull the plug to stop it
      fault | it won't shut off
      fault+ | runs on for ages, and the balancer wire's frayed
      ok+ | stops fine, my fingers go numb using it though
      none | brisket saw stops okay
      none | Marek's used it, ask him
      none | power's not on yet
    to_yes_is_ok: |
      yes | yep, dead stop
      yes | yes, no delay
      no | no, keeps spinning
      no | only if you flick it back
    to_yes_is_fault: |
      no | no, cuts clean out
      yes | yeah, a good while
      yes | it does, trigger's jammed
      none | shouldn't do, they're braked
  - type: yes_no
    yes_is_ok: |
      Do all the lairage pens have drinking water?
      Water in every pen?
    yes_is_fault: |
      Is any lairage pen without water?
      Any dry troughs?
    described: |
      ok | troughs are all brimming
      ok | pressed each drinker, all flowing
      ok | Every pen's got plenty.
      ok | thawed the pipe and they've all filled
      fault | back pen's trough is empty
      fault | ballcock's stuck, nothing coming in
      fault | sheep side's got none
      fault | all but the isolation pen
      ok+ | water everywhere it should be, there's a sharp edge on the race gate
      none | front row's full, I'm still walking
      none | stockman filled them, so he says
      none | get on, go on, no, this way
      none+ | floor's that slippy the cattle can't grip
    to_yes_is_ok: |
      yes | aye, the lot of them
      yes | yes all have
      no | no, one's run dry
      none | normally they do
    to_yes_is_fault: |
      no | no, all topped up
      no | not one, they're grand
      yes | yeah, the end one
      none | haven't been out the back
  - type: yes_no
    yes_is_ok: |
      Are the floor drains running freely?
      Drains clear?
    yes_is_fault: |
      Are any floor drains blocked?
      Drains backing up?
    described: |
      ok | water's gone in seconds
      ok | hosed each one, all swallowing it
      ok | No pooling anywhere.
      ok | baskets emptied, flowing lovely
      fault | I'm stood in a lake
      fault | gut room one's chocka
      fault | bubbling back up at me
      fault | water no go down
      fault | takes forever to clear
      ok+ | draining well but a grate's snapped
      none | jetting firm came last month
      none | nothing's been run down them to tell
      none | hand basin's emptying okay
    to_yes_is_ok: |
      yes | yep, gurgling away
      yes | they are now I've rodded them
      no | no, plugged with fat
      no | not the middle one
    to_yes_is_fault: |
      no | nope, all running
      yes | yes, under the hide puller
      yes | one is, yeah
      none | no Shane, the red hose
  - type: number
    name: knife steriliser temperature
    unit: °C
    said: |
      value | pot's at [eighty four]
      value | [79], just been topped up with cold
      value | my probe reads [83.5]
      value | water is [85] degree
      value | little dial on the side says [82]
      value | needs {82} and we've got [86]
      value | {seventy}, pardon me, [eighty seven]
      value+ | [74], element's on its way out
      value | round about [eighty three]
      value | Sitting on [88].
      value | [81] at the legging stand
      none | has to be {eighty two}
      none | vet got {84}
      none | over {eighty}
      none | hand wash is {42}
      none | I've {three} knives in it
  - type: number
    name: blast freezer temperature
    unit: °C
    said: |
      value | readout over the door, [minus thirty]
      value | just [minus eighteen], they're loading it
      value | she's down to [-32]
      value | I make it [minus twenty eight]
      value | is show [minus 35]
      value | [-26] give or take
      value | {minus twenty} at dawn, [minus thirty one] now
      value+ | [minus 22] and the evaporator's a block of ice
      value | {minus thirteen}, no, [minus thirty]
      value | Air probe has [-29.5].
      value | [minus twenty four] mate
      none | stat's set to {minus thirty five}
      none | security logged {-30}
      none | holding store is {minus twenty}
      none | warmed up {four} degrees
      none | colder than {minus 25}
  - type: number
    name: carcasses on the detained rail
    said: |
      value | [three] hanging there
      value | we've only [one]
      value | [six], it was a rough mob
      value | I count [4]
      value | there is [two] piece
      value | had {five}, vet released some, [two] left
      value | {seven}, no, [eight] with the far end
      value+ | [five] and the cage won't lock
      value | [zero] at the minute
      value | Looks like [nine] bodies.
      value | got [3] tagged up
      none | it takes {ten}
      none | we killed {240}
      none | inspector mentioned {four}
      none | {two} or {three}, can't see round
      none | last Friday we had {twelve}
  - type: choice
    name: hygiene swab result
    choices: pass, caution, fail
    said: |
      pass | big tick on the meter, all good
      pass | came up clean
      pass | reswabbed and it passed
      caution | in the warning band
      caution | amber, that one
      caution+ | caution, and the cutting board's badly scored
      fail | miles over the limit
      fail | bombed it
      fail | that's a fail I'm afraid
      none | still counting down
      none | didn't pass as such
      none | yesterday's was a fail
