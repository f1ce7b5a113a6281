title: Rooftop air handler
steps:
  - type: yes_no
    yes_is_ok: |
      Is the fan belt in good order?
      Check the belt. Is that OK?
    yes_is_fault: |
      Is the fan belt worn or slack?
      Anything wrong with the belt?
    described: |
      ok | half inch of give and no cracks
      ok | turned it inside out, looks new
      ok | tension's spot on, no glazing
      ok | Old one was shredded, I've fitted this and it's running true.
      fault | flapping about like a skipping rope
      fault | it's in the bottom of the cabinet in two pieces
      fault | shiny and cracked all along the inside
      fault | you can slip it off with one finger
      none | waiting for the fan to run down
      none | it's an SPA twelve fifty
      none | tag says changed in June
      none | no one's complained so it's likely fine
      ok+ | belt's good, motor bearing's growling
      fault+ | loose as anything and an anti-vibe mount's collapsed
    to_yes_is_ok: |
      yes | yeah plenty of life in it
      no | no, it's had it
      clash | yes, it's snapped
      none | the extract one is, this one I've not opened
    to_yes_is_fault: |
      no | neither, it's a good belt
      yes | tad slack
      none | it was last visit
      no | nope, nice and tight
  - type: yes_no
    yes_is_ok: |
      Is the condensate drain flowing?
      Drain pan emptying?
    yes_is_fault: |
      Is the condensate drain blocked?
      Water standing in the pan?
    described: |
      ok | tipped a bottle in and it ran straight out
      ok | steady trickle from the trap, tray's empty
      ok | blew it through and away it went
      ok | No ponding, no sludge.
      fault | pan's brimming
      fault | trap's full of green snot, nothing gets by
      fault | you could keep goldfish in it
      fault | drains when the fan's off, not when it's on
      none | not cooling today so there's nothing to see
      none | tenant says there was a drip
      none | roof gully's clear
      none | gotta go get some water
      ok+ | runs free, the tray's rusting thin though
      none+ | the edge rail's loose up here
    to_yes_is_ok: |
      yes | sure is, all over my boot
      no | barely a drip and the pan's full
      none | I'd guess so
      clash | yeah it's plugged
    to_yes_is_fault: |
      no | no, clear run
      yes | solid, yep
      none | it blocks every August
      no | not now I've rodded it
  - type: yes_no
    yes_is_ok: |
      Are all the access panels fastened?
      Doors latched?
    yes_is_fault: |
      Are any access panels loose?
      Any panel unlatched or off?
    described: |
      ok | every handle turned and tight
      ok | pulled on each, none shifted
      ok | buttoned up both sides
      ok | All screws in, for a change.
      fault | filter door's banging in the wind
      fault | one's held on with duct tape
      fault | found a panel halfway across the roof
      fault | last guy left two screws out of twelve
      none | this side's shut
      none | I'll check as I pack up
      none | roof hatch is locked
      none | apprentice says he did them up
      ok+ | all secure, pigeons are nesting in the intake hood
      none | wind's too loud, what was that
    to_yes_is_ok: |
      yes | they are, walked right round
      no | all except the coil section
      none | they'd better be
      yes+ | yep, though the isolator cover's cracked and letting rain in
    to_yes_is_fault: |
      no | no, nothing rattles, tried them all
      yes | one is, latch is busted
      clash | no, one's just hanging off
      none | not the ones facing me
  - type: yes_no
    yes_is_ok: |
      Does the fresh air damper stroke fully?
      Damper actuator working?
    yes_is_fault: |
      Is the fresh air damper sticking?
      Damper seized or not responding?
    described: |
      ok | shut to wide open and back, smooth
      ok | blades follow the signal exactly
      ok | powered down and it sprang closed, opened again after
      ok | Tightened the clamp and it goes the whole way now.
      fault | actuator turns, blades don't
      fault | hangs up around thirty percent
      fault | somebody's wedged it with a two by four
      fault | rusted in place
      none | controls guy says it's modulating
      none | Sanjay, send it to a hundred for me
      none | takes ninety seconds, it's on its way
      none | return damper's fine
      ok+ | full stroke, bird screen's torn off
      none | worked at commissioning
    to_yes_is_ok: |
      yes | end to end, yes
      no | only with a helping hand
      none | it's meant to
      no | doesn't move at all
    to_yes_is_fault: |
      no | no, swings freely
      yes | at the closed end it is
      none | can't drive it without the laptop
      clash | nah it's just frozen solid
  - type: number
    name: filter pressure drop
    unit: Pa
    said: |
      value | magnehelic's at [one twenty]
      value | [185] pascals across the bags
      value | dirty set was {260}, new ones [70]
      value | change at {250}, we're on [140]
      value | manometer gives [ninety five]
      value+ | [210], {one} of the gauge tubes is perishing
      value | AHU {two}, [160]
      value | Zeroed it first, then got [110].
      none | clean they're rated {sixty}
      none | duct static is {400}
      none | gauge is pegged past {250}
      none | pencilled on the door, {130}
      none | there's {six} filters in the bank
      none | crept up {forty} since spring
      none | {100} to {150}, wind's messing with it
  - type: number
    name: supply fan motor current
    unit: A
    said: |
      value | clamp says [seven point two]
      value | plate's {8.5}, drawing [7.9]
      value | [eleven] amps at {fifty} hertz
      value | kicks to {30} and settles at [6.4]
      value | drive display, [9.3]
      value+ | [12.1] and the casing's too hot to hold
      value | {five point six}, uh, make that [six point five]
      value | she's taking about [8]
      none | full load's {9.6}
      none | {415} volts
      none | overload is dialled to {ten}
      none | previous tech wrote {7.4}
      none | exhaust fan pulls {four}
      none | gimme {five} minutes to get the cover off
      none+ | terminal {three} looks burnt
  - type: choice
    name: hand-off-auto switch
    choices: hand, off, auto
    said: |
      hand | forced on locally
      hand | someone's overridden it to manual
      hand | should be auto but it's in hand
      off | centre position, zero
      off | I've switched it out to work on it
      off | it's sitting at off
      auto | under BMS control
      auto | following the time schedule by itself
      auto+ | in automatic, the knob's cracked and needs replacing
      none | markings have worn away
      none | not in hand anyway
      none | remind me to put it back to auto
