title: Glassworks
steps:
  - type: yes_no
    yes_is_ok: |
      Is the furnace sidewall free of hot spots?
      No hot spots on the sidewall?
    yes_is_fault: |
      Any hot spots on the furnace sidewall?
      Sidewall glowing anywhere?
    described: |
      ok | dark the whole way round
      ok | thermal camera shows it all even
      ok | Not a glimmer on any block.
      ok | patch has held, nothing glowing now
      ok+ | none found, but a tie rod nut has worked loose
      fault | cherry red by the doghouse
      fault | there's an orange patch size of my hand
      fault | one block is shining red
      fault | Bright streak down a joint.
      none | north wall's good, south still to do
      none | refractory bloke found one last year
      none | camera's battery is flat
      none+ | I keep getting dizzy down here
    to_yes_is_ok: |
      yes | yes, uniform all over
      yes | it is, walked the lot
      no | no, one near the throat
      none | yeah all good, big glowing patch there
    to_yes_is_fault: |
      no | no, couldn't find any
      no | nope, black as coal
      yes | yes, at the metal line
      none | how hot counts as hot
  - type: yes_no
    yes_is_ok: |
      Does the inspection machine reject the test bottle?
      Test bottle kicked out?
    yes_is_fault: |
      Does the inspection machine miss the test bottle?
      Test bottle getting through?
    described: |
      ok | booted it straight off the line
      ok | it's in the reject bin
      ok | Caught it every pass.
      ok | machine is throw the sample out, correct
      fault | sailed right past
      fault | I had to grab it at the palletiser
      fault | pusher never fired
      fault | catches it sometimes, misses it others
      fault+ | went on through, and the conveyor rail's bent as well
      ok+ | blew it off fine, the cullet chute's overflowing though
      none | can't find the sample bottle
      none | QC tell me it passed
      none | just about to put it on
    to_yes_is_ok: |
      yes | yep, pinged it off
      yes | it did, first try
      no | no, let it by
      none | yes Maria, I'll be there
    to_yes_is_fault: |
      no | no, nabbed it
      no | nah, spat it out
      yes | yeah, missed it twice
      none | it did on nights apparently
  - type: yes_no
    yes_is_ok: |
      Is the hot end floor clear of broken glass?
      Floor free of cullet?
    yes_is_fault: |
      Any broken glass on the hot end floor?
      Cullet lying about?
    described: |
      ok | not a shard
      ok | freshly brushed, all of it
      ok | You could walk it barefoot.
      ok | had a smash earlier but it's all picked up
      fault | crunching with every step
      fault | pile of necks by the stacker
      fault | bits all under the cross conveyor
      fault | spotless except for the smashed jars
      fault | too much broken bottle is lying here
      ok+ | no glass about, it's slick with swab oil mind you
      none | cold end's been swept
      none | cleaner's usually been by now
      none | hold on, ear defenders
    to_yes_is_ok: |
      yes | aye, clean as a pin
      yes | yes, all gone
      no | no, it's littered
      no | far from it
    to_yes_is_fault: |
      no | no, we swept it
      yes | yeah, a few splinters
      yes | yes, behind the shears
      none | none this end, haven't been down the other
  - type: yes_no
    yes_is_ok: |
      Is the throat cooling fan running?
      Throat fan on?
    yes_is_fault: |
      Has the throat cooling fan stopped?
      Throat fan off?
    described: |
      ok | blowing a gale
      ok | roaring away as usual
      ok | I can feel the draught off the nozzles.
      ok | tripped overnight, reset it, spinning fine
      ok+ | it's going but the bearing sounds like gravel
      fault | blades aren't moving
      fault | no air at all
      fault | It's tripped out.
      fault | belt's snapped so it's stood still
      none | it's supposed to run round the clock
      none | combustion fan's going
      none | no Pete, don't switch it
      none | I've not been down there
    to_yes_is_ok: |
      yes | yep, whirring away
      yes | yes fan is go
      no | no, silent
      no | it isn't, isolator's off
    to_yes_is_fault: |
      no | no, still turning
      no | hasn't, it's flat out
      yes | yes, stone dead
      none | ask the control room
  - type: number
    name: forehearth temperature
    unit: °C
    said: |
      value | thermocouple's giving [1165]
      value | [eleven fifty] on the optical
      value | [1180], we've just job changed
      value | she's holding [eleven forty two]
      value | Wall display has [1158].
      value | {1130}, no, [1136]
      value | about [twelve hundred]
      value | glass temperature is [1172] degree
      value+ | [1145] but a burner keeps popping
      value | was {1190} at handover and it's [1175]
      value | zone {three} reads [1161]
      none | setpoint's {1160}
      none | crown's at {1580}
      none | {1150} off the job card
      none | dropped {twenty} degrees
      none | north of {1100}
  - type: number
    name: gob weight
    unit: g
    said: |
      value | scales say [three forty]
      value | weighed in at [412]
      value | [205], touch heavy
      value | I got [338] grams
      value | this {one} he weigh [290]
      value | near as dammit [350]
      value | card wants {300} and I have [301]
      value | {two ten}, excuse me, [two twelve]
      value+ | [344], the shears are leaving a nasty mark
      value | Just put it on the balance, [198.5].
      value | comes to [415]
      none | nominal is {340}
      none | operator called out {336}
      none | {three} grams light
      none | we're making {750} mil bottles
      none | anywhere from {335} to {345}
  - type: number
    name: moulds rejected this shift
    said: |
      value | we pulled [four] today
      value | just [two]
      value | [seven], they're an old set
      value | counted [five] on the trolley
      value | I've tagged [3]
      value | {six}, hang on there's another, [seven]
      value | [zero] for once
      value | total [nine] mould is reject
      value+ | [eight] and the mould hoist is slipping
      value | yesterday {ten}, this shift [six]
      value | Makes [eleven] all told.
      none | at least {five}
      none | nights lost {twelve}
      none | Colin thinks {four}
      none | it's a {ten} section machine
      none | I'll tally up at {two} o'clock
  - type: choice
    name: polariscope strain result
    choices: pass, borderline, fail
    said: |
      pass | barely any strain, well inside
      pass | sailed through
      pass | last one failed, this one's a clean pass
      borderline | right on the limit
      borderline | marginal, that
      borderline+ | it's borderline and the lehr belt's tracking off
      fail | way over, that's a reject
      fail | flunked it
      fail | badly out of spec
      none | lab told me it passed
      none | still too hot to test
      none | not a fail, I'll say that much
