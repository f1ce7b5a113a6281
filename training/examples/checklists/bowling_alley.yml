title: Bowling alley
steps:
  - type: yes_no
    yes_is_ok: |
      Does the pinsetter stop when the guard is opened?
      Pinsetter interlock working?
    yes_is_fault: |
      Does the pinsetter keep cycling with the guard open?
      Pinsetter interlock bypassed?
    described: |
      ok | shut down mid cycle
      ok | dead the moment I cracked it
      ok | table froze
      ok | it quit right off
      ok | won't restart till I close it
      ok+ | kills it fine, that drive belt's shredding though
      fault | gate's open and the sweep's still going
      fault | didn't miss a beat
      fault | switch is zip tied
      fault | machine is still move
      fault | used to stop, not any more
      none | league's on, can't open it
      none | head mechanic says it does
      none | yeah Chuck, reset lane nine
    to_yes_is_ok: |
      yes | yep, cold stop
      yes | it does, each time
      no | no, keeps setting pins
      none | it's built to
    to_yes_is_fault: |
      no | nope, powers down
      yes | yeah, like nothing happened
      yes | it does, I've locked it out
      none | gonna try it now
  - type: yes_no
    yes_is_ok: |
      Are the approaches clean?
      Approaches free of spills?
    yes_is_fault: |
      Any spills on the approaches?
      Approaches sticky?
    described: |
      ok | slid on every one, perfect
      ok | just mopped and dry
      ok | no soda, no oil
      ok | clean from one to twenty
      ok | not a smudge
      fault | Coke all over lane five's
      fault | shoe sticks right at the line
      fault | oil's been tracked back
      fault | somebody drop the beer
      fault+ | slushie on six and a board's lifting there too
      none | low side's good, haven't done the high side
      none | party made a mess Saturday
      none | need the house lights up to see
      ok+ | clean, but there's a broken seat on twelve
    to_yes_is_ok: |
      yes | yeah, we buffed them
      yes | they sure are
      no | no, gum on eight
      none | porter told me yes
    to_yes_is_fault: |
      no | nope, dry and clean
      yes | yeah, a little one
      yes | yes, by the ball return
      none | no drinks down there, guys!
  - type: yes_no
    yes_is_ok: |
      Do the bumpers come up?
      Bumpers working?
    yes_is_fault: |
      Are the bumpers stuck down?
      Bumpers failing to rise?
    described: |
      ok | popped up both sides
      ok | up and down like a yo-yo
      ok | every lane raised
      ok | they rise no problem
      ok | new air line did the trick, they're lifting
      fault | left one stays flat
      fault | hiss and nothing
      fault | only if you yank them by hand
      fault | jammed in the gutter
      fault+ | won't lift, and the compressor's leaking oil
      none | they went up yesterday
      none | desk has to switch them on first
      none | the rails, you mean?
      none+ | score screen on three is flickering
    to_yes_is_ok: |
      yes | yes, nice and quick
      yes | they do, all lanes
      no | no, four's dead
      none | they ought to
    to_yes_is_fault: |
      no | no, they came up
      yes | yeah, on two lanes
      yes | one is
      none | a dad said they were
  - type: yes_no
    yes_is_ok: |
      Is the ball return hood secure?
      Return cover fastened?
    yes_is_fault: |
      Is the ball return hood loose?
      Return cover unfastened?
    described: |
      ok | all four screws in
      ok | on tight
      ok | can't lift it
      ok | I latched it myself just now
      ok | doesn't move a hair
      fault | comes off in your hand
      fault | held on with duct tape and flapping
      fault | it's sitting on the floor
      fault | cover is shaking, no screw
      fault+ | clips are gone, and the hand fan's not blowing
      none | it was tightened last month
      none | people are bowling, can't get to it
      none | masking unit's secure
      ok+ | hood's solid but balls are coming back gouged
    to_yes_is_ok: |
      yes | yep, bolted on
      yes | it is, leaned on it
      no | no, it rocks
      none | yes it's hanging off
    to_yes_is_fault: |
      no | no, snug
      yes | yeah, at the back
      yes | a bit, yes
      none | couldn't tell you
  - type: number
    name: ball return time
    unit: seconds
    said: |
      value | down and back took [fourteen]
      value | [16] on the watch
      value | came home in [twelve]
      value | [22], it hung in the pit
      value | ball is come in [fifteen] second
      value+ | [nineteen] and the lift's thumping
      value | {thirty}, I mean [thirteen]
      value | was {20} before the new belt, [14] now
      value | about [seventeen]
      value | clocked [15.5]
      value | that roll was [eighteen]
      none | book says {15}
      none | it's a {twelve} pound ball
      none | {twenty} tops
      none | Ray timed {16}
      none | {three} seconds slower than usual
  - type: number
    name: oil pattern length
    unit: feet
    said: |
      value | runs out at [forty]
      value | taped it at [41]
      value | [38], we put the short pattern down
      value | oil ends [forty two] feet out
      value | programmed {40}, measures [39]
      value+ | [43] but the lane machine's dripping
      value | {thirty five}, no, [thirty seven]
      value | pattern is having [40] feet
      value | I make it [44] from the foul line
      value | right around [39]
      value | today's goes to [45]
      none | lane's {sixty} feet
      none | machine's set for {41}
      none | league sheet wants {42}
      none | {forty} something
      none | used {24} mils
  - type: number
    name: pins in the machine
    said: |
      value | counted [twenty]
      value | [21] in here
      value | just [nineteen], I pulled a cracked pin
      value | [twenty two] all told
      value | {18}, more in the pit, [20]
      value | should have {21} and has [21]
      value+ | [twenty], the distributor's jamming a lot
      value | there is [nineteen] pin
      value | I come up with [22]
      value | full load, [twenty one]
      value | [eighteen] by my count
      none | it takes {22}
      none | got {forty} spares out back
      none | {20} or {21}
      none | card on the frame says {20}
      none | {seven} pin keeps falling
  - type: choice
    name: hire shoe condition
    choices: good, worn, ruined
    said: |
      good | like new
      good | nothing wrong with them
      good | worn pairs got tossed, these are great
      good+ | they're fine, but the rack's about to collapse
      worn | soles getting thin
      worn | tired and scuffed but wearable
      worn | seen better days, still usable
      ruined | sole's ripped clean off
      ruined | only fit for the bin
      ruined | totally trashed
      none | not good, I'll say that
      none | they're all out on loan
