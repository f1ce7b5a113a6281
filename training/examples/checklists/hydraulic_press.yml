title: Hydraulic press
steps:
  - type: yes_no
    yes_is_ok: |
      Does the ram stop when one hand is lifted?
      Two hand control OK?
    yes_is_fault: |
      Will the ram run on one button?
      Two hand control faulty?
    described: |
      ok | let go either side and it stops
      ok | needs both, won't go otherwise
      ok | Halted soon as my thumb came up.
      ok | one hand, nothing is moving, both hand, it go
      ok+ | works right, the pedestal's wobbly though
      fault | left button's wedged down
      fault | came down with just my right
      fault | hands off and it carried on to the bottom
      fault | someone's jumpered it
      none | setter tried it, he tells me
      none | no tool in yet so I haven't
      none | no Baz, other die
    to_yes_is_ok: |
      yes | yep, either hand
      yes | it does, sharpish
      no | no, keeps coming
      none | by rights it should
    to_yes_is_fault: |
      no | no, takes the pair
      no | won't, I tried each
      yes | yeah, on the left alone
      none | it used to years back
  - type: yes_no
    yes_is_ok: |
      Are the hoses free of bulges and chafing?
      Hoses sound?
    yes_is_fault: |
      Any bulged or chafed hoses?
      Hose damage?
    described: |
      ok | smooth end to end
      ok | all look factory fresh
      ok | No blisters, no rub marks.
      ok | bad one got changed, they're all good
      fault | braid's showing on the return
      fault | there's an egg on one
      fault | cover's cracked all over
      fault | pipe has swelling near pump
      ok+ | hoses are fine, ram seal's pissing oil
      none | ones I can reach are okay, there's more up top
      none | Pirtek looked at them in May
      none+ | pump's whining like it's starved
    to_yes_is_ok: |
      yes | yeah, tidy
      yes | they are, every length
      no | no, one's ballooning
      none | can't see behind the tank
    to_yes_is_fault: |
      no | nah, good nick
      yes | yes, by the clamp
      yes | yep, rubbed to the wire
      none | hang about, light's gone
  - type: yes_no
    yes_is_ok: |
      Is the safety block at the press?
      Ram prop present?
    yes_is_fault: |
      Is the safety block missing?
      Ram prop gone?
    described: |
      ok | sat in its holder
      ok | right here on its chain
      ok | Got my hand on it.
      ok | turned up, it's back on the bracket
      fault | holder's empty
      fault | it's walked
      fault | toolroom borrowed it and it's not back
      fault | nowhere to be found
      ok+ | it's here but its interlock plug is smashed
      none | usually lives round the side
      none | the small press has its own
      none | is that the orange thing
    to_yes_is_ok: |
      yes | yes, by the column
      yes | aye, where it belongs
      no | no, vanished
      none | foreman says so
    to_yes_is_fault: |
      no | no, I'm looking at it
      no | no is here
      yes | yeah, just the chain left
      none | give me a tick
  - type: yes_no
    yes_is_ok: |
      Does the ram hold its position with the pump off?
      Ram holding?
    yes_is_fault: |
      Does the ram creep down with the pump off?
      Any ram drift?
    described: |
      ok | hasn't moved a hair
      ok | still on my chalk mark
      ok | Stays put.
      ok | dial never twitched
      fault | sinking slowly
      fault | it's dropped onto the tool
      fault | slide is coming down by own
      fault | you can watch it sag
      fault+ | creeping, and the gibs are scored to hell
      ok+ | holds steady, there's oil all over the step mind
      none | only just switched off, too soon to say
      none | it drifted before the rebuild
    to_yes_is_ok: |
      yes | yes, stock still
      yes | yep, no movement
      no | no, inching down
      none | yes it holds, it's slid halfway
    to_yes_is_fault: |
      no | no, stays up
      yes | yeah, a smidge
      yes | it does, steadily
      none | I'll time it and see
  - type: number
    name: system pressure
    unit: bar
    said: |
      value | builds to [two ten]
      value | [180] at the bottom of the stroke
      value | [150], it's only a light job
      value | clock on the power pack reads [205]
      value | she's making [two hundred]
      value | pressure is reach [190]
      value | {160}, sorry, [165]
      value+ | [200] but the needle's hammering
      value | got {170} cold, [185] now
      value | I'd put it at [195] on the dial.
      value | test gauge gives [208]
      none | relief's set at {250}
      none | it's a {hundred} ton press
      none | {200} as per the setter
      none | won't be above {210}
      none | pilot line's {thirty}
  - type: number
    name: stopping time
    unit: ms
    said: |
      value | meter caught [one twenty]
      value | [95] on that stroke
      value | [140], oil's cold
      value | it stop in [110] millisecond
      value | tester prints [102]
      value | we got [eighty eight]
      value | {130} last year, [135] today
      value+ | [190], that valve's getting lazy and needs changing
      value | {ninety}, no, [ninety nine]
      value | Comes out about [115].
      value | pulled up in [105]
      none | allowed up to {150}
      none | plate's stamped {100}
      none | curtain's {400} mil back
      none | insurance man had {118}
      none | slower by {ten}
  - type: number
    name: accumulator precharge
    unit: bar
    said: |
      value | charging kit shows [ninety]
      value | [82] on the gas side
      value | [78], it's a cold morning
      value | nitrogen is [hundred] bar
      value | more or less [85]
      value | I've measured [92]
      value | found it at {70}, topped it up to [90]
      value+ | [sixty], I reckon the bladder's going
      value | {eighty}, er, [eighty six]
      value | Gauge settles at [88].
      value | holding [95]
      none | label wants {ninety}
      none | the bottle on the trolley has {200}
      none | lost {five} since summer
      none | it's a {twenty} litre
      none | card shows {88} from August
  - type: choice
    name: oil level in the sight glass
    choices: high, normal, low, empty
    said: |
      high | over the top mark
      high | somebody's overfilled it
      normal | smack between the lines
      normal | right where it should be
      normal | was low, I've filled it to the proper mark
      low | just under the bottom line
      low | only a sliver showing
      low+ | low and it's gone milky
      empty | can't see any oil in the glass
      empty | nothing in it at all
      none | it's not low
      none | oiler said normal
