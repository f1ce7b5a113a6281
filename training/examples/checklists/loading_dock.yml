title: Loading dock
steps:
  - type: yes_no
    yes_is_ok: |
      Does the door stop when the safety edge is touched?
      Door safety edge working?
    yes_is_fault: |
      Does the door keep closing when the safety edge is touched?
      Safety edge failed?
    described: |
      ok | bounced straight back up
      ok | Stopped on the cone.
      ok | barely touched it and it halted
      ok | door is stop and go up
      ok | tried both ends and the middle, stops each time
      fault | flattened the box
      fault | it's still travelling
      fault | Didn't even slow down.
      fault | stops on the left but not the right
      none | engineer signed it off
      none | need something to put under it
      ok+ | stops fine, cable's fraying up top though
      none | next bay's works
      none+ | bottom panel's been smashed by a fork
    to_yes_is_ok: |
      yes | yep, instantly
      no | no, ploughs on
      yes | it does, then reverses
      none | yes drive, bay four
    to_yes_is_fault: |
      no | no, it pulls up
      yes | yeah, right to the floor
      no | nah, stopped dead
      none | never tried it
  - type: yes_no
    yes_is_ok: |
      Are the trailer wheels chocked?
      Chocks in?
    yes_is_fault: |
      Is the trailer unchocked?
      Chocks missing?
    described: |
      ok | both kicked in tight
      ok | One each side.
      ok | put them under myself
      ok | wedged good and proper
      ok | chocks are placed already
      fault | they're still on the hook
      fault | nothing under the wheels
      fault | Driver never bothered.
      fault | lying a yard from the tyre
      none | driver tells me he did it
      none | can't see from up on the dock
      ok+ | chocked, but the landing leg's bent
      none | they're supposed to before we open
      none | last trailer was
    to_yes_is_ok: |
      yes | yeah, hard against the tyres
      no | no, can't find any
      no | not yet they're not
      none | yes, they're over in the shed
    to_yes_is_fault: |
      no | no, they're in
      yes | yep, free to roll
      no | nope, both sides done
      none | no mate, wait in your cab
  - type: yes_no
    yes_is_ok: |
      Are the dock bumpers in good condition?
      Bumpers OK?
    yes_is_fault: |
      Any damage to the dock bumpers?
      Bumpers damaged?
    described: |
      ok | both solid
      ok | Plenty of rubber, no splits.
      ok | brand new pair, perfect
      ok | nothing wrong with either
      ok | square and tight to the wall
      fault | left one's hanging off
      fault | worn through to the steel
      fault | Big chunk torn out.
      fault | oh lovely, if you like them in two pieces
      none | trailer's against them, can't see
      none | near one's good, not seen the other
      ok+ | bumpers are grand, the shelter curtain's ripped
      fault+ | one's split and the dock light's out too
      none | we changed them in 2020
    to_yes_is_ok: |
      yes | yes, like new
      no | no, one's mangled
      yes | yeah no they're fine
      none | they were on Monday
    to_yes_is_fault: |
      no | none, both sound
      yes | yeah, right hand one
      yes | bit of a tear
      none | going down the steps to look
  - type: yes_no
    yes_is_ok: |
      Is the dock floor clear?
      Bay tidy?
    yes_is_fault: |
      Any debris on the dock floor?
      Rubbish in the bay?
    described: |
      ok | spotless
      ok | Just been swept, nothing on it.
      ok | you could eat off it
      ok | no wrap, no banding
      ok | was a tip earlier, all cleared now
      fault | shrink wrap everywhere
      fault | broken pallet in the middle
      fault | Nails and splinters by the plate.
      fault | too much carton lying
      none | cleaners come at two
      none | this end's fine, not walked the rest
      ok+ | floor's clear but the concrete's breaking up at the edge
      none | Marek, grab a brush
      none | the yard's a mess
    to_yes_is_ok: |
      yes | yep, end to end
      no | no, strapping all over
      no | apart from a heap of dunnage
      none | nights said it was
    to_yes_is_fault: |
      no | no, we swept it
      yes | yes, some cardboard
      no | not a scrap
      none | no, it's covered in junk
  - type: number
    name: leveller cycle time
    unit: seconds
    said: |
      value | up and back took [eighteen]
      value | [22] by my watch
      value | about [twenty]
      value | [27], oil's cold
      value | it need [nineteen] second
      value | {fifteen}, nah, [seventeen]
      value | I timed [21] on bay {three}
      value | Did it in [16].
      value | used to be {15}, it's [24] now
      value+ | [thirty] and it judders all the way
      value | call that [23]
      none | manual says {twenty}
      none | it's a {six} tonne plate
      none | {20} or {25}, wasn't counting
      none | Jo got {19}
      none | timing it next
  - type: number
    name: light level
    unit: lux
    said: |
      value | meter's showing [180]
      value | [two hundred] at the plate
      value | getting [150] or thereabouts
      value | [320], door's up and it's sunny
      value | I read [165]
      value | {120} in my shadow, properly it's [190]
      value | light is [210] lux
      value | Only [95] here.
      value | need {150}, have [175]
      value+ | [110], and a fitting's dangling by its flex
      value | um, [one sixty]
      none | minimum's {150}
      none | there's {eight} lamps
      none | survey found {200}
      none | well over {a hundred}
      none | office is {400}
  - type: number
    name: pallets staged
    said: |
      value | I count [fourteen]
      value | [26], a full load
      value | there's [nine] on the floor
      value | {eleven}, missed a row, [fifteen]
      value | just [two], rest have gone
      value | we are having [18] pallets
      value | paperwork says {20}, I see [19]
      value | [Six] waiting.
      value | got [twelve] lined up
      value+ | [ten], and the end stack's leaning badly
      value | [zero], bay's empty
      none | manifest has {22}
      none | room for {thirty}
      none | {four} more on the way
      none | truck's due at {five}
      none | loads of them
  - type: choice
    name: dock signal light
    choices: red, green, off
    said: |
      red | it's on stop
      red | was green, just flipped to red
      red+ | red, and the lens is smashed
      green | showing go
      green | Nice bright green.
      green | green colour is there
      off | neither lamp's lit
      off | totally dark
      off | nothing showing at all
      none | it ought to be red
      none | not green
      none | the lorry's red
