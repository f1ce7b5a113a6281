title: Pumping well
steps:
  - type: yes_no
    yes_is_ok: |
      Is the stuffing box dry?
      Stuffing box free of leaks?
    yes_is_fault: |
      Is the stuffing box leaking?
      Any oil at the stuffing box?
    described: |
      ok | dry as a powder house
      ok | catch pot's empty
      ok | Snugged it down and it's quit leaking.
      ok | nothing coming past the packing
      ok+ | it's dry, but the bridle's fraying
      fault | slinging oil everywhere
      fault | spits on the upstroke
      fault | crude running down the tee
      fault | is come little oil
      none | relief pumper saw a drip
      none | I'm still at the cattle guard
      none | blew out back in May
      none+ | gearbox is leaking pretty bad
    to_yes_is_ok: |
      yes | yes sir, clean
      yes | yep, no seep
      no | no, it's slobbering
      none | yeah, oil all down it
    to_yes_is_fault: |
      no | naw, holding good
      no | no, not a lick
      yes | yeah, just a tad
      none | no Duke, get in the truck
  - type: yes_no
    yes_is_ok: |
      Does the brake hold the unit?
      Brake holding?
    yes_is_fault: |
      Does the unit move with the brake set?
      Brake slipping?
    described: |
      ok | weights stayed right where I stopped them
      ok | locked up solid
      ok | Set it and she never budged.
      ok | no move nothing, is good
      fault | cranks rolled on down
      fault | lever's all the way back and it's still creeping
      fault | cable's broke
      fault | about as much use as a wet noodle, it just rolls
      ok+ | holds fine, handle's missing its grip
      none | haven't shut her down yet
      none | roustabouts said it held
      none | new shoes, so it oughta
    to_yes_is_ok: |
      yes | sure does, tight
      yes | yep, mid stroke even
      no | no, slides through
      none | did last time
    to_yes_is_fault: |
      no | nope, stays put
      no | no, not a bit
      yes | yeah, eases around
      none | fixing to try it
  - type: yes_no
    yes_is_ok: |
      Is the counterweight fence in place?
      Crank guards up?
    yes_is_fault: |
      Is any of the counterweight fence down?
      Crank guards missing?
    described: |
      ok | panels are up all around
      ok | pinned at every corner
      ok | Standing good, no gaps.
      ok | cows knocked it over but I've put it all back
      fault | back panel's flat on the ground
      fault | rig crew never put it back
      fault | gap you could drive through
      fault | one side no have fence
      ok+ | fence is up, lease sign's shot full of holes though
      none | road side's up, haven't walked around
      none | belt guard's on
      none | it was there Sunday
    to_yes_is_ok: |
      yes | yep, all the way round
      yes | it is, wired tight
      no | no, laying in the weeds
      none | reckon so, can't see it
    to_yes_is_fault: |
      no | no, it's all standing
      yes | yeah, the east side
      yes | yes, a whole section
      none | say again, wind's up
  - type: yes_no
    yes_is_ok: |
      Is the chemical pump injecting?
      Chemical pump working?
    yes_is_fault: |
      Has the chemical pump quit?
      Chemical pump down?
    described: |
      ok | clicking along, glass is drawing down
      ok | getting a shot each stroke
      ok | Bled the air and it's pumping again.
      ok | putting it away just fine
      fault | air locked
      fault | drum's run out so nothing's going in
      fault | strokes but doesn't move any fluid
      fault | battery's flat, it's stopped
      ok+ | it's injecting, containment tub's split though
      none | chemical man says it's good
      none | the next well's is working
      none | gotta watch it a minute
    to_yes_is_ok: |
      yes | yup, steady
      yes | yes, is pump good
      no | no, lost prime
      none | it's set to
    to_yes_is_fault: |
      no | no, still ticking
      no | nope, doing its job
      yes | yeah, dead as a hammer
      none | couldn't say from here
  - type: number
    name: strokes per minute
    said: |
      value | she's making [eight]
      value | counted [six and a half]
      value | [five], we slowed her down
      value | controller shows [7.2]
      value | it do [nine] stroke
      value | right around [seven]
      value | {ten}, no, I double counted, [nine]
      value+ | [eight] and she's pounding fluid bad
      value | used to run {11}, runs [8] now
      value | I timed [6].
      value | nodding at [7.5]
      none | sheaved for {eight}
      none | it's a {hundred} inch stroke
      none | engineer wants {six}
      none | {seven} on the well file
      none | {seven} or {eight}
  - type: number
    name: casing pressure
    unit: psi
    said: |
      value | backside's got [forty]
      value | [65], sales line's high today
      value | gauge at the wellhead says [35]
      value | carrying about [fifty] pounds
      value | casing is have [45]
      value | I see [thirty eight]
      value | bled it from {90} to [42]
      value+ | [120], I believe that check valve's plugged
      value | {twenty}, pardon, [twenty five]
      value | Sitting at [55].
      value | my own gauge reads [48]
      none | tubing's {150}
      none | Earl had {forty}
      none | it's a {300} pound gauge
      none | usually {35}
      none | less than {sixty}
  - type: number
    name: water cut
    unit: "%"
    said: |
      value | spun out at [eighty]
      value | [92], it's mostly brine anymore
      value | jar shows about [seventy five]
      value | cutting [sixty] percent
      value | sample is make [85]
      value | I read [70] on the tube
      value | {65} last test, [72] this time
      value+ | [98], I'm afraid we've got a casing leak
      value | {thirty}, no that's the oil, [seventy]
      value | Meter's got [81].
      value | call it [ninety]
      none | not worth running past {97}
      none | she made {twelve} barrels
      none | hauler says {80}
      none | gained {five} points
      none | needs {ten} minutes to settle
  - type: choice
    name: motor selector position
    choices: hand, off, auto
    said: |
      hand | it's on manual
      hand | somebody left her in hand
      hand+ | hand, because the timer's burnt up
      off | switched off
      off | was in auto, I just turned it off
      off | knob's in the stop position
      auto | set to automatic
      auto | running on the timer setting
      none | ain't in auto
      none | we generally leave it in auto
      none | panel's locked
      none | flip it to hand, Travis
