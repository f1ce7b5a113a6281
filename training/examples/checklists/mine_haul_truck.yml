title: Mine haul truck pre-start
steps:
  - type: yes_no
    yes_is_ok: |
      Does the emergency steering work?
      Secondary steering test OK?
    yes_is_fault: |
      Did the emergency steering fail its test?
      Any fault on the secondary steering?
    described: |
      ok | engine off and I still got lock to lock
      ok | wheels came round no worries
      ok | Accumulators gave me full turns both ways.
      ok | fitters recharged it and it steers beaut now
      fault | wheel went rock hard straight away
      fault | quarter of a turn and she's done
      fault | goes left, won't come back
      fault | it's cactus mate
      none | normal steering's fine
      none | waiting on the ute to clear before I try
      none | cross shift ticked it
      none | do I shut down for this one
      ok+ | steers good, there's a big clunk in the front strut but
      none+ | I've barely slept, I'm not right to drive
    to_yes_is_ok: |
      yes | yeah nah works a treat
      no | yeah nah, nothing there
      none | did last swing
      yes | it does, just ran the test
    to_yes_is_fault: |
      no | no, passed easy
      yes | it did, alarm and all
      clash | no, it just wouldn't turn
      none | haven't run it
  - type: yes_no
    yes_is_ok: |
      Are the rear duals free of rocks?
      Duals clear?
    yes_is_fault: |
      Any rocks lodged between the rear duals?
      Check between the duals. Anything stuck?
    described: |
      ok | can see clean through both sets
      ok | nothing wedged either side
      ok | ejectors have done their job, all empty
      ok | Had one in there, tyre crew got it out, clear now.
      fault | boulder the size of an esky in there
      fault | one jammed tight between five and six
      fault | got a passenger in the left pair
      fault | just a smallish rock, wedged though
      none | on side's clear
      none | lighting plant's off, can't see a thing
      none | picked one up on Tuesday
      none | heaps of rocks on the haul road
      ok+ | no rocks, but there's a bubble in the sidewall
      fault+ | big slab stuck and the final drive's leaking too
    to_yes_is_ok: |
      yes | they are, left and right
      no | nope, got a beauty stuck in there
      none | copy that dispatch, yes
      yes | yep, only a bit of dust
    to_yes_is_fault: |
      no | not even a pebble
      yes | yeah, off side, well in
      none | none in the set I've looked at
      no | nah all clear both sides
  - type: yes_no
    yes_is_ok: |
      Is the fire suppression system armed and charged?
      Suppression system ready?
    yes_is_fault: |
      Is the fire suppression system isolated or discharged?
      Any faults on the suppression system?
    described: |
      ok | needle in the green, panel says armed
      ok | bottles are up and the healthy light's on
      ok | pressure's good, seals on, system live
      ok | Not isolated, not discharged, good to go.
      fault | gauge is on the peg at zero
      fault | workshop's left it isolated
      fault | panel's chirping with a low cylinder light
      fault | bottle's been taken off altogether
      none | hand extinguisher's charged
      none | contractor serviced it so presumably
      none | gauge is under an inch of mud
      none | heading up the stairs to the panel
      ok+ | armed and full, the access ladder's cracked at the hinge though
      none+ | oily rags stuffed next to the turbo, that needs sorting
    to_yes_is_ok: |
      yes | yes on both counts
      no | charged but not armed
      clash | yep, reads empty
      yes | sure is, solid green
    to_yes_is_fault: |
      no | no it's live with full pressure
      yes | isolated, yeah, tag's still on
      none | wouldn't think so
      yes | it is, it's dumped its foam
  - type: yes_no
    yes_is_ok: |
      Is the two-way radio working?
      Radio check OK?
    yes_is_fault: |
      Any trouble with the two-way radio?
      Radio down?
    described: |
      ok | control's got me loud and clear
      ok | five by five both ways
      ok | called the digger and he came straight back
      ok | new handpiece, sending and receiving fine
      fault | I hear them, they can't hear me
      fault | nothing but static
      fault | Works if I hold the cord at an angle.
      fault | aerial's snapped and I can't raise anyone
      none | dispatch, two one four, radio check
      none | channel's busy, waiting for a gap
      none | FM's picking up the footy
      none | it was crackly last week
      ok+ | comms are good, aircon's blowing hot though
      fault+ | dead as, and the rear camera's black
    to_yes_is_ok: |
      yes | it is, just got a copy
      no | on and off, mostly off
      none | the last operator said yes
      no | negative, won't power up
    to_yes_is_fault: |
      no | none, clear as a bell
      yes | bit, yeah, keeps dropping out
      clash | nah, just can't transmit
      no | no dramas with it
  - type: number
    name: front strut exposed chrome
    unit: mm
    said: |
      value | [two forty] of chrome showing
      value | measured [225] empty
      value | spec's {230}, I've got [228]
      value | sitting low, [160]
      value | On truck {312} it's [235].
      value+ | [190] and oil's running down the rod
      value | after regassing it's up from {150} to [245]
      value | round about [two hundred] on the stick
      none | rears are {120}
      none | {thirty} lower than the other side
      none | shift card has {220}
      none | width of my hand, maybe
      none | anything under {180} is a tag-out
      none | got {200} tonne on so I can't measure
      none+ | mounting bolts look sheared
  - type: number
    name: fuel level
    unit: "%"
    said: |
      value | [seventy] percent in her
      value | dash has [45]
      value | just left the fuel bay, [98]
      value | took over at {60}, now showing [38]
      value | call-up's at {25} and I'm on [thirty one]
      value+ | [55], breather's spewing diesel when I corner though
      value | Fuel is [82], over.
      value | {fifteen}, I mean [fifty]
      none | they put {3000} litres in
      none | good for {six} more loads
      none | better than {50}
      none | dispatch reckons I'm on {40}
      none | used {20} since crib
      none | will {thirty} get me through the shift
      none+ | sender's stuffed, gauge flicks all over, book it in
  - type: choice
    name: hoist lever position
    choices: raise, hold, float, lower
    said: |
      float | in float for travelling
      float | the free detent, tray's resting under its own weight
      float | knocked it from hold into float
      hold | parked in the stop position, tray's staying where it is
      hold | On hold.
      hold+ | hold, but the body's creeping down by itself
      raise | pulled right back, tray's going up
      raise | in the tipping position
      lower | pushed forward, powering down
      none | hold on a sec
      none | procedure says float
      none | either hold or float, detents are vague
