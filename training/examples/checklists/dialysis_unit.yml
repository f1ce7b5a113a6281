title: Dialysis unit
steps:
  - type: yes_no
    yes_is_ok: |
      Does the blood pump stop when you open its cover?
      Pump cover interlock working?
    yes_is_fault: |
      Does the blood pump keep running with its cover open?
      Pump cover interlock failed?
    described: |
      ok | cut straight out
      ok | rollers stopped dead
      ok | lifted the lid and it halted
      ok | it is stopping immediately
      ok | won't turn at all with the cover up
      ok+ | stops as it should, but the screen keeps freezing
      fault | cover's open and it's still turning
      fault | it didn't stop
      fault | carries on regardless
      fault | only stops about one time in three
      fault | I open, pump is continue
      none | biomed tested it in March
      none | it's supposed to cut out
      none | yes sister, I'm coming
    to_yes_is_ok: |
      yes | yes, instantly
      yes | it does, tried it twice
      no | no, still spinning
      none | yes it just keeps going
    to_yes_is_fault: |
      no | no, it pulls up at once
      yes | yeah, round and round
      yes | it does, I've tagged it out
      none | can't try, it's mid rinse
  - type: yes_no
    yes_is_ok: |
      Are the acid concentrate cans in date?
      Concentrate in date?
    yes_is_fault: |
      Are any acid concentrate cans out of date?
      Any expired concentrate?
    described: |
      ok | good till next autumn, all of them
      ok | months left on every can
      ok | nothing's expired
      ok | read each label, all current
      ok | binned the old ones, what's here is well in date
      fault | back row's gone over
      fault | this jug ran out last month
      fault | two are past it
      fault | expiry is crossed already
      fault+ | found an expired one, and the shelf is buckling
      none | front ones are okay, can't reach the others
      none | stores say they rotate it
      none | the saline's in date
      none | I need my glasses for this
    to_yes_is_ok: |
      yes | yep, ages yet
      yes | yes all are valid
      no | not the bottom crate
      none | must be, they only came Monday
    to_yes_is_fault: |
      no | no, all fresh stock
      no+ | no, but one's leaking on the floor
      yes | yes, a couple
      none | where's the date printed?
  - type: yes_no
    yes_is_ok: |
      Are the treatment chairs clean?
      Chairs free of stains?
    yes_is_fault: |
      Are any treatment chairs soiled?
      Any stains on the chairs?
    described: |
      ok | gleaming, the whole row
      ok | not a mark on them
      ok | just wiped every one down
      ok | no blood, no crumbs
      ok | you could eat off them
      ok+ | all spotless, chair six won't recline though
      fault | dried blood on an armrest
      fault | end one's filthy
      fault | tea spilt down the side
      fault | sticky brown marks in bay two
      none | cleaner's about to start
      none | done three out of twelve, okay up to now
      none | the floor's clean
      none+ | call bell in the side room isn't working
    to_yes_is_ok: |
      yes | yeah, we scrubbed them
      yes | yes ma'am, every last one
      no | no, one's got splashes
      none | night shift ticked yes
    to_yes_is_fault: |
      no | nope, fresh as a daisy
      yes | yes, by the window
      yes | one is, iodine all over it
      none | no Mr Khan, stay sitting down
  - type: yes_no
    yes_is_ok: |
      Is the RO plant status light green?
      RO showing green?
    yes_is_fault: |
      Is the RO plant status light anything other than green?
      RO green light off?
    described: |
      ok | solid green
      ok | green as grass
      ok | was amber during start-up, gone green now
      ok | I am seeing green colour
      ok | little green lamp's glowing away
      fault | it's red
      fault | flashing orange
      fault | no lights on it whatsoever
      fault | green earlier, just flipped to amber
      fault+ | red, and there's water coming under the door
      none | plant room's locked
      none | Marco saw it green
      none | green means it's okay, right?
      ok+ | it's green but the booster's squealing
    to_yes_is_ok: |
      yes | yes, nice and steady
      yes | it is, I'm looking at it
      no | no, yellow
      none | it was at six
    to_yes_is_fault: |
      no | no, green as usual
      yes | yeah, it's gone red
      yes | yes, amber today
      none | one sec, walking over
  - type: number
    name: dialysate conductivity
    unit: mS/cm
    said: |
      value | handheld gives [13.9]
      value | [fourteen] on the nose
      value | screen's showing [fourteen point one]
      value | it is coming [13.8]
      value | {13.2}, wait, it's settled, [13.7]
      value | target {14}, actual [14.2]
      value+ | [13.6] but it keeps drifting, needs looking at
      value | [14.3], fresh can's just gone on
      value | from the sample port I get [13.9]
      value | reading's [thirteen point five] doctor
      value | I think that's [14.1] on the meter
      none | alarms at {15}
      none | {14.1} on the machine next door
      none | prescription says {14}
      none | flow's {500}
      none | between {13} and {14}
  - type: number
    name: total chlorine after the carbon tank
    unit: ppm
    said: |
      value | strip looks like about [0.02]
      value | [zero], no colour at all
      value | colorimeter came back [0.04]
      value | just tested, [point oh three]
      value | is having [0.01] ppm
      value | {0.5}, sorry, [0.05]
      value+ | [0.08], I'm worried that carbon's on its way out
      value | morning was {0.01}, this sample's [0.03]
      value | matches the [0.02] square
      value | [0.06], I'll repeat it after lunch
      value | we got [0.01] this time
      none | has to be below {0.1}
      none | logbook's got {0.02}
      none | town water's {1.2}
      none | needs {thirty} seconds to develop
      none+ | we've run out of strips, order {two} tubs
  - type: number
    name: RO loop pressure
    unit: bar
    said: |
      value | gauge over the sink has [three]
      value | running at [2.8]
      value | [three point two] on the return
      value | call that [2.5]
      value | only [two], all the machines are drawing
      value+ | [3.1] and the pipes are banging like mad
      value | erm {four}, no, [three point four]
      value | pointer stay on [2.9]
      value | usually {3}, today [2.6]
      value | a healthy [3.5] bar
      value | I'd say [2.7] looking at it
      none | pump's rated for {six}
      none | {3}, according to the engineer
      none | it's dropped by {0.5}
      none | we've {twelve} stations on the loop
      none | would've been {3.2} last night
  - type: choice
    name: softener salt level
    choices: full, half, low, empty
    said: |
      full | right up to the lid
      full | couldn't get another tablet in
      full | was low, I've filled it to the brim
      half | midway up the bin
      half | about fifty percent
      low | just a thin layer left
      low | nearly gone
      low+ | running low and the bin's got a crack
      empty | I can't see any salt in there
      empty | not a grain
      none | not full, put it that way
      none | lid's got boxes on, can't look
