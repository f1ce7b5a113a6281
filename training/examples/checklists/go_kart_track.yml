title: Go-kart track
steps:
  - type: yes_no
    yes_is_ok: |
      Are the barriers all joined up?
      Barrier line unbroken?
    yes_is_fault: |
      Are there any gaps in the barriers?
      Barriers come apart anywhere?
    described: |
      ok | solid the whole lap
      ok | they're all strapped together
      ok | Walked it, couldn't find a gap.
      ok | hairpin got knocked open but we've relinked it, all tight
      ok+ | every block's linked, there's a light out over the bridge though
      fault | hole at turn three
      fault | you could drive a kart through by the chicane
      fault | two blocks is separate
      fault | strap's snapped and they've spread
      fault+ | open at pit entry, and the kerb's lifting there as well
      none | inside's fine, outside I've not walked
      none | closing shift ticked it
      none | just grabbing my jacket
    to_yes_is_ok: |
      yes | yep, all the way round
      yes | yes all is connected
      no | no, back straight's open
      none | yeah Chloe, send them through
    to_yes_is_fault: |
      yes | yeah, a little one
      yes | there is, last corner
      no | no, nice and tight
      none | none in the bit I've done
  - type: yes_no
    yes_is_ok: |
      Does the remote shutdown stop every kart?
      Remote kill working?
    yes_is_fault: |
      Do any karts ignore the remote shutdown?
      Remote kill faulty?
    described: |
      ok | whole pack died at once
      ok | they all rolled to a halt
      ok | One click and silence.
      ok | killed the lot
      ok+ | all stopped, handset's held together with tape mind, needs replacing
      fault | number seven kept going
      fault | pressed it and they're still lapping
      fault | nothing happens
      fault | all stop except the twin seater
      fault | remote is not doing anything
      none | who's got the handset?
      none | it did the job on Saturday
      none | tried two of the twelve, fine so far
    to_yes_is_ok: |
      yes | yes, all cut out
      yes | sure does, instantly
      no | no, one's still driving
      none | in theory
    to_yes_is_fault: |
      no | nope, every one stopped
      yes | yeah, kart nine
      yes+ | two do, and one of those has a sticky throttle
      none | no, four just drove on
  - type: yes_no
    yes_is_ok: |
      Is the track free of oil?
      Surface clear of spills?
    yes_is_fault: |
      Is there any oil on the track?
      Any spills on the surface?
    described: |
      ok | haven't seen any
      ok | spotless, start to finish
      ok | dry and grippy everywhere
      ok | We scrubbed that patch and it's all gone.
      ok | not one drop
      fault | big slick on the apex
      fault | streak of it down the straight
      fault | oil is there near the start line
      fault | few drips under the flyover
      fault+ | greasy puddle at turn one, and the marshal's radio is dead
      none | had a spill at the weekend
      none+ | concrete's breaking up in the pits
      none | can't tell with the lights off
    to_yes_is_ok: |
      yes | yeah, clean as a whistle
      no | no, there's a patch
      no | not at the hairpin it isn't
      none | Josh says so
    to_yes_is_fault: |
      no | no, we mopped it
      no | nothing at all
      yes | yes, by the tyre wall
      none | no kids, behind the line please
  - type: yes_no
    yes_is_ok: |
      Is the charger light green?
      Green showing on the charger?
    yes_is_fault: |
      Is the charger light anything other than green?
      Green light missing on the charger?
    described: |
      ok | steady green
      ok | it's just gone green
      ok | green colour is showing
      ok | Was amber before, nice bright green now.
      ok+ | it's green, the plug's looking scorched though
      fault | it's red
      fault | flashing orange at me
      fault | no light at all
      fault | stuck on amber
      fault+ | red, and the cable's been run over
      none | usually green by now
      none | the start lights are green
      none | there's a kart in the way
    to_yes_is_ok: |
      yes | yep, glowing away
      yes | it is now
      no | no, yellow
      none | yes, it's red
    to_yes_is_fault: |
      no | no, green as grass
      yes | yeah, blinking red
      yes | yes it's gone dark
      none | which charger's that
  - type: number
    name: test lap time
    unit: seconds
    said: |
      value | I did a [38]
      value | [forty one point two] on the big screen
      value | once round took [44]
      value | [47], tyres were cold
      value | lap is [thirty nine] second
      value | {36}, ha, I wish, [42]
      value+ | [45] and it's pulling hard to the left
      value | just banged in a [37.8]
      value | {43} yesterday, [40] this morning
      value | transponder gave me [39.5]
      value | call it [fifty]
      none | record's {33.1}
      none | I'll take kart {five}
      none | sub {forty} for sure
      none | {two} seconds slower than usual
      none | Ryan told me {41}
  - type: number
    name: rear tyre pressure
    unit: psi
    said: |
      value | [eighteen] in the rears
      value | gauge reads [20]
      value | pumped it to [22]
      value | [24], they're still warm
      value | fronts {16}, rears [19]
      value | I got like [seventeen]
      value+ | [15] but the valve's leaking
      value | {twenty}, scratch that, [twenty-one]
      value | it has [23] pound
      value | dead on [25]
      value | [14] on the airline dial
      none | we aim for {20}
      none | {18} up front
      none | chart on the wall says {22}
      none | it's lost {three}
      none+ | cords are showing on kart {eight}
  - type: number
    name: helmets on the rack
    said: |
      value | there's [forty two]
      value | I make it [36]
      value | [thirty], rest are in the wash
      value | we have [28] piece
      value | counted twice, [45]
      value | {33}, oh, and that, [34]
      value+ | [40] but several visors are cracked
      value | ought to be {50}, there's [48]
      value | [nineteen] all told
      value | only [twelve], there's a party out
      value | rack's holding [25] right now
      none | inventory lists {50}
      none | a couple {dozen}
      none | {ten} on this shelf alone
      none | we've ordered {six}
      none | {sixty} race suits
  - type: choice
    name: track surface
    choices: dry, damp, wet
    said: |
      dry | not a bit of moisture
      dry | sun's baked it all off
      dry | was wet first thing, dry now
      damp | slightly moist, no puddles
      damp | just a touch of dew on it
      damp+ | damp, and a drain cover's rocking
      wet | absolutely soaked
      wet | standing water everywhere
      wet | it's like a lake
      wet | too much water, full of puddle
      none | it'll be dry by noon
      none | wouldn't call it dry
