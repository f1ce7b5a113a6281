title: Telecoms mast
steps:
  - type: yes_no
    yes_is_ok: |
      Is the aviation light lit?
      Beacon working?
    yes_is_fault: |
      Is the aviation light out?
      Beacon failed?
    described: |
      ok | glowing away up top
      ok | covered the photocell and on it came
      ok | Nice bright red.
      ok | lamp is burning properly
      ok+ | it's lit, there's a dish hanging crooked below it
      fault | pitch black up there
      fault | she's cactus
      fault | won't come on even on override
      fault | Lamp's blown.
      none | top's lost in cloud
      none | farmer saw it on last night
      none | compound floodlight works
      none | yeah Macca, send the rope down
    to_yes_is_ok: |
      yes | yep, shining
      yes | it is, see it from here
      no | nah, out
      none | no alarm so probably
    to_yes_is_fault: |
      no | no, it's on
      no | yeah nah, she's lit
      yes | yes, nothing showing
      none | wait till dusk
  - type: yes_no
    yes_is_ok: |
      Does the fall arrest trolley lock when tugged?
      Fall arrest grabbing?
    yes_is_fault: |
      Does the fall arrest trolley slip when tugged?
      Fall arrest slipping?
    described: |
      ok | bit straight away
      ok | held my full weight
      ok | Yanked it and it stopped dead.
      ok | catches every time
      fault | slid right down the wire
      fault | it doesn't grab
      fault | locks about every other go
      fault | I pull and it go down, no block
      fault+ | just skates, and a rung's bent too
      ok+ | grips well, my harness stitching's going though
      none | tag says it was tested
      none | not clipped on yet
    to_yes_is_ok: |
      yes | yeah, solid
      yes | it does, instantly
      no | no, runs through
      none | it did at the last site
    to_yes_is_fault: |
      no | no, jams like it should
      no | not an inch
      yes | yep, a good way
      none | hang on, wind's howling
  - type: yes_no
    yes_is_ok: |
      Are the earth straps all connected?
      Earthing intact?
    yes_is_fault: |
      Any earth straps missing or disconnected?
      Earthing damaged?
    described: |
      ok | every leg's bonded
      ok | all bolted on
      ok | Copper's all there and tight.
      ok | replaced after the theft and they're all on
      fault | been nicked
      fault | north leg's is cut
      fault | lug's snapped off
      fault | strip is hanging in air
      ok+ | straps are good but there's a hole in the fence
      none | near leg's on, others are in the brambles
      none | drawing shows them on every leg
      none+ | cabin roof's letting water in
    to_yes_is_ok: |
      yes | yes, pulled on each
      yes | yep, all attached
      no | no, one's adrift
      none | yes all fine, thieves had them
    to_yes_is_fault: |
      no | no, none missing
      yes | yeah, at the gantry
      yes | yes, the lot
      none | riggers never mentioned any
  - type: yes_no
    yes_is_ok: |
      Is the mast free of nests?
      No nests on the mast?
    yes_is_fault: |
      Any nests on the mast?
      Birds nesting?
    described: |
      ok | not a twig
      ok | scanned it all with the binos, empty
      ok | Nothing on any platform.
      ok | old one's blown away, it's clear
      fault | great pile of sticks on the headframe
      fault | ospreys have moved in
      fault | crow is make house behind antenna
      fault | eggs on the rest platform
      ok+ | no nests, a feeder's flapping loose though
      none | there were gulls last season
      none | lower half's clear, can't make out the top
      none | there's one in the tree next door
    to_yes_is_ok: |
      yes | yes, totally bare
      yes | it is, drone's been all round
      no | no, magpies are back
      none | site notes say so
    to_yes_is_fault: |
      no | nope, not a feather
      yes | yeah, a little one
      yes | yes, behind the dish
      none | sun's right behind it
  - type: number
    name: wind speed
    unit: mph
    said: |
      value | Kestrel says [twelve]
      value | [eighteen], it's exposed up here
      value | blowing about [fifteen] on the meter
      value | cabin display has [9] live
      value | wind is [eleven] mile
      value | I'm reading [14]
      value | {20} when we arrived, dropped to [ten]
      value+ | [22] and the pole's swaying more than I like
      value | {six}, sorry, [sixteen]
      value | Just [four].
      value | [13] at the top
      none | forecast gave {25}
      none | we come down at {thirty}
      none | I'm {forty} metres up
      none | {ten} to {twenty}
      none | Jonno guesses {15}
  - type: number
    name: earth resistance
    unit: ohms
    said: |
      value | Megger's showing [four point two]
      value | [nine], ground's parched
      value | clamp gives [3.6]
      value | tests out at [5]
      value | value is coming [2.8] ohm
      value | roughly [seven]
      value | {12} with a bad spike, redone it's [6.1]
      value+ | [15], that rod wants replacing
      value | {three}, uh, [three point nine]
      value | We got [4.4] today.
      value | [1.9] at the pit
      none | must be under {ten}
      none | certificate says {4}
      none | spikes are {twenty} metres apart
      none | previous site was {8}
      none | no worse than {five}
  - type: number
    name: guy wire tension
    unit: kN
    said: |
      value | dyno reads [eight point five]
      value | [7], it's slackened in the heat
      value | pulling [nine]
      value | I make it [10.2]
      value | wire has [eight] kilonewton
      value | call it [9.5]
      value | wound it from {6} up to [8.8]
      value+ | [7.5] and the anchor block's cracked
      value | {eleven}, wrong scale, [nine point one]
      value | Load cell's on [8.2].
      value | [9] by the turnbuckle
      none | design figure is {nine}
      none | it's {twelve} mil rope
      none | last crew left it at {8}
      none | breaks at {90}
      none | give it {two} more turns
  - type: choice
    name: steelwork rust
    choices: clean, light, heavy
    said: |
      clean | galv's perfect
      clean | not a spot of rust
      clean | like the day it went up
      light | few freckles
      light | surface stuff, rubs off
      light+ | light, but a bracing bolt's missing
      heavy | coming off in flakes
      heavy | rotted right through in places
      heavy | very much rust, deep
      none | wouldn't say heavy
      none | survey put it as light
      none | still in the ute
