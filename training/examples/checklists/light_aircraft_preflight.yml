title: Light aircraft pre-flight
steps:
  - type: yes_no
    yes_is_ok: |
      Is the fuel sample free of water and dirt?
      Sumps clean?
    yes_is_fault: |
      Any water or dirt in the fuel sample?
      Fuel contaminated?
    described: |
      ok | clear and blue from every drain
      ok | pure avgas, no beads, no grit
      ok | Both wings and the gascolator came out bright.
      ok | held them all against the white paint, nothing in there
      fault | there's a bubble rolling round the bottom of the cup
      fault | little rusty flecks floating about
      fault | third drain and it's still cloudy
      fault | half the tube is water
      none | left wing's clean, right to go
      none | my instructor sumped it earlier apparently
      none | who's got the tester
      none | it rained all night so there might be some
      ok+ | samples are perfect but the drain valve won't stop dripping
      none+ | the fuel cap seal's all cracked
    to_yes_is_ok: |
      yes | affirm, all three points
      no | negative, got a slug of water
      clash | yes, with some sand at the bottom
      yes | it is, crystal
    to_yes_is_fault: |
      no | not a speck
      yes | a few drops, yes
      none | none from the nose drain, that's all I've done
      no | no, lovely and clean throughout
  - type: yes_no
    yes_is_ok: |
      Are the flight controls full and free?
      Controls move freely?
    yes_is_fault: |
      Any binding in the flight controls?
      Controls stiff or restricted?
    described: |
      ok | stop to stop, smooth as silk
      ok | boxed the yoke and kicked the rudder, nothing catches
      ok | all three axes light and easy
      ok | gust lock's out and everything travels the whole way
      fault | elevator hangs up near full aft
      fault | There's a notchy spot in the ailerons.
      fault | rudder only goes halfway left
      fault | they move if you really heave
      none | ailerons good, tail next
      none | lock's still in, one moment
      none | previous renter squawked something
      none | throttle's nice and smooth
      ok+ | free and correct, but my seat slides back on its rail
      fault+ | stick's graunching and there's a wrinkle in the tailplane skin
    to_yes_is_ok: |
      yes | they are, and in the correct sense
      no | free, but not full
      none | were on the last flight
      yes | yep, all four corners
    to_yes_is_fault: |
      no | none in any direction
      yes | slightly, rolling right
      clash | no, it just jams going forward
      yes | there is, something's rubbing behind the panel
  - type: yes_no
    yes_is_ok: |
      Is the pitot tube uncovered and clear?
      Pitot clear?
    yes_is_fault: |
      Is the pitot tube covered or blocked?
      Anything obstructing the pitot?
    described: |
      ok | cover's off and the hole's open
      ok | flag's in my pocket, nothing in the inlet
      ok | shone a light up it, unobstructed
      ok | No bugs, no ice, sock removed.
      fault | mud dauber's moved in
      fault | there's a plug of ice in the end
      fault | cover's melted on and I can't shift it
      fault | dead fly jammed right in the opening
      none | static port's fine
      none | getting to that wing now
      none | it's had the cover on so I assume nothing got in
      none | remind me which one that is
      ok+ | it's open, pitot heat isn't warming up though
      none+ | stall warner's not making any sound
    to_yes_is_ok: |
      yes | it is, just peered in
      no | uncovered yes, clear no
      none | yes tower, holding position
      no | afraid there's grass stuffed in it
    to_yes_is_fault: |
      no | neither one
      yes | blocked, yeah, looks like wax
      no | no, took the cover off and it's clean inside
      none | unlikely, it's been hangared
  - type: yes_no
    yes_is_ok: |
      Is the propeller free of nicks and cracks?
      Prop undamaged?
    yes_is_fault: |
      Any nicks or cracks in the propeller?
      Check the blades for damage. Any found?
    described: |
      ok | ran my fingers down both edges, smooth
      ok | blades are flawless front and back
      ok | engineer dressed that nick out and it feels perfect now
      ok | not a ding on it
      fault | stone's taken a bite out near the tip
      fault | my nail catches in a gouge
      fault | Tips are curled, someone's had a strike.
      fault | good except for a line running out from the root
      none | upper blade's fine
      none | overhauled in April, says the logbook
      none | checking the mags are off before I touch it
      none | it's a fixed pitch
      ok+ | prop's mint, alternator belt's really loose though
      none+ | birds have been nesting in the cowl
    to_yes_is_ok: |
      yes | yes, both blades, root to tip
      no | not quite, one decent chip
      none | from the clubhouse it looks it
      yes | it is, she's a beaut
    to_yes_is_fault: |
      no | zero, I went over it twice
      yes | yeah a fresh one, leading edge
      clash | nope, there's a chunk missing
      no+ | no, but the nose strut's completely flat
  - type: number
    name: oil quantity
    unit: quarts
    said: |
      value | dipstick shows [six and a half]
      value | right on the [7] mark
      value | was {five}, poured {one} in, redipped at [six]
      value | I'd say [5.5] quarts
      value | holds {eight}, has [seven]
      value+ | [six], with shiny metal bits in it
      value | wiped and dipped again, [four]
      value | Cold engine, [6].
      none | club minimum's {six}
      none | tech log says {7} last night
      none | added {one}
      none | it takes W{100}
      none | a bit over {five}
      none+ | oil streaks all down the belly
      none | between {6} and {7}, can't pin it down
  - type: number
    name: total fuel on board
    unit: gallons
    said: |
      value | sticked both, [thirty eight] total
      value | {15} left, {17} right, makes [32]
      value | to the tabs, dips at [thirty five]
      value | totaliser reads [41.2]
      value | I need {20} and there's [28]
      value+ | [30] in all, there's a blue stain under the wing root I don't like
      value | [twenty four] gallons between them
      value | {forty}, correction, [forty four]
      none | {twelve} in the left, haven't dipped the right
      none | burns {nine} an hour
      none | line guy said {50}
      none | enough for {three} hours
      none | uplifted {18}
      none | usable is {53} per the handbook
      none | could you put {ten} in each side please
  - type: choice
    name: fuel selector position
    choices: left, right, both, off
    said: |
      both | pointing straight ahead, feeding from the two tanks
      both | found it off, it's on both now
      left | port tank
      left | on the left, that's the fuller
      left+ | port side, and it's awfully stiff, someone should look at it
      right | starboard
      right | Right tank selected.
      off | shut, no feed at all
      off | turned to the cutoff position
      none | right, let me see
      none | checklist calls for both
      none | master's off
