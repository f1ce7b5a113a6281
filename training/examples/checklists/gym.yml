title: Gym
steps:
  - type: yes_no
    yes_is_ok: |
      Does the treadmill emergency stop work?
      Pull the safety key. Is that OK?
    yes_is_fault: |
      Does the treadmill keep running with the safety key pulled?
      Treadmill stop faulty?
    described: |
      ok | yanked the cord, belt stopped dead
      ok | cuts out instantly
      ok | Killed it straight away, on all six machines.
      ok | new magnet's in and it halts like it should
      fault | key's in my hand and it's still going
      fault | someone's taped over the switch so it won't stop
      fault | had to pull the plug to stop it
      fault | works one time in three
      none | there's a bloke on it doing a marathon
      none | tech signed it off in May
      none | first two stop, four to go
      none | is that the red clip thing
      ok+ | stops fine, the belt's slipping underfoot though
      none | stair climber's stop works
    to_yes_is_ok: |
      yes | yep, on a dime
      no | nah it ignored me
      clash | yeah it keeps running
      none | no one's said otherwise
    to_yes_is_fault: |
      no | no, shuts right down
      yes | it does, that's scary
      none | about to find out
      no | doesn't, no, I tried at full speed
  - type: yes_no
    yes_is_ok: |
      Are the machine cables free of fraying?
      Cables in good nick?
    yes_is_fault: |
      Is there fraying on any machine cable?
      Cables chewed up?
    described: |
      ok | coating's smooth end to end
      ok | slid a cloth down all of them, no snags
      ok | Mint, bro.
      ok | no kinks and no wire showing on any
      fault | lat pulldown's got strands poking out
      fault | plastic's stripped and it's going hairy at the pulley
      fault | hanging by a thread on the crossover
      fault | good apart from the low row, that's unravelling
      none | part I can see is fine, rest is behind the shroud
      none | a member mentioned one was going
      none | we replace them yearly
      none+ | the bench upholstery's ripped open
      ok+ | cables are sweet but a selector pin's bent
      none | you mean the power leads?
    to_yes_is_ok: |
      yes | they are, every station
      no | not the tricep one
      none | left stack yes, right I haven't done
      yes | yeah no they're all good
    to_yes_is_fault: |
      no | zero fraying
      yes | just starting, by the ball stop
      none | there was last month
      none | no Tyler, put it on the other rack
  - type: yes_no
    yes_is_ok: |
      Are the free weights put away?
      Dumbbells racked?
    yes_is_fault: |
      Are there weights left on the floor?
      Loose weights lying around?
    described: |
      ok | all back on the rack, in order even
      ok | floor's empty
      ok | just reracked the lot myself
      ok | Not a plate out of place.
      fault | looks like a bomb went off, plates everywhere
      fault | some hero's left the forties in the walkway
      fault | kettlebells scattered across the mat
      fault | oh sure, because our members always tidy up, it's carnage
      none | closing shift's supposed to
      none | mats are put away
      none | upstairs is neat, not been down
      none | I'm at the front desk, hang about
      ok+ | everything's stowed, the mirror behind has cracked
      fault+ | barbell's on the ground and one dumbbell head's coming loose
    to_yes_is_ok: |
      yes | amazingly, yes
      no | some are
      clash | yes, all over the floor
      none | they were an hour ago
    to_yes_is_fault: |
      no | nope, all home
      yes | a couple, by the squat rack
      none | I bet there are
      no | none, I can see the whole floor
  - type: yes_no
    yes_is_ok: |
      Is the defibrillator showing ready?
      AED status OK?
    yes_is_fault: |
      Is the defibrillator showing a fault?
      Any warning on the AED?
    described: |
      ok | green tick in the window
      ok | little light's winking green
      ok | pressed the button and it said unit okay
      ok | It was chirping last week, new battery, all happy now.
      fault | big red X
      fault | keeps saying service required
      fault | low battery symbol's up
      fault | was green at open, flashing red now
      none | it tests itself every night
      none | Jade initialled the sheet
      none | cabinet glass is too scratched to see
      none | I did my defib course in June
      ok+ | shows ready, but the spare pads expired
      none+ | somebody's parked a rower in front of the fire exit
    to_yes_is_ok: |
      yes | it is, good to go
      no | no, spanner symbol
      none | must be, it's not been used
      yes | yes, steady green
    to_yes_is_fault: |
      no | no, just the tick
      yes | think so, yeah, it's red and beeping
      clash | nope, only the error light
      none | where would it show that
  - type: number
    name: sauna temperature
    unit: °C
    said: |
      value | toasty [eighty five]
      value | dial over the top bench, [90]
      value | dialled to {85}, actually [78]
      value | [eighty two], humidity {twelve}
      value | it's climbed from {60} to [80]
      value+ | [88], the guard round the heater's charred
      value | I'm seeing [seventy nine] through the door
      value | been on {two} hours and it's [84]
      none | steam room's {forty five}
      none | cuts out at {110}
      none | feels like a {hundred}
      none | guy inside says {80}
      none | {three} people in there
      none | upwards of {seventy}
      none | {86}, no wait, that's the timer
  - type: number
    name: machines out of service
    said: |
      value | [two] with signs on
      value | [zero], everything's running
      value | just [one], the leg press
      value | had {five} down, engineer fixed some, [three] now
      value | [4] out of {forty}
      value | {one} bike and {one} rower, that's [two]
      value+ | [three], and the water cooler's leaking as well
      value | I've counted [5] across both floors
      none | whiteboard lists {three}
      none | {two} in cardio, haven't seen the rest
      none | we own {thirty eight}
      none | treadmill {seven} is the newest
      none | engineer's coming at {two}
      none | {three} maybe {four}
      none | was it {two} I told you yesterday
  - type: choice
    name: changing room floor
    choices: dry, damp, flooded
    said: |
      dry | not a drop on it
      dry | you could walk round in socks
      dry | flooded earlier, mopped, it's dry
      damp | few wet footprints
      damp | slight film of moisture, no puddles
      damp | Bit damp near the showers.
      flooded | ankle deep
      flooded | it's a lake in here
      damp+ | a little moist, and a locker door's hanging off
      none | can't go in, it's the ladies
      none | it's not flooded at least
      none | cleaner said dry
