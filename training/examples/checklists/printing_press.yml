title: Printing press
steps:
  - type: yes_no
    yes_is_ok: |
      Are all four colours in register?
      Register OK?
    yes_is_fault: |
      Is any colour out of register?
      Misregister?
    described: |
      ok | crosses are sat right on top of each other
      ok | Pin sharp under the loupe.
      ok | fits in all four corners
      ok | moved the cyan a hair and it's bang in
      fault | magenta's hanging out the side
      fault | looks like you need 3D glasses
      fault | Fits at the grip, out at the tail.
      fault | yellow's a row of dots off
      none | lay side's in, let me see the other
      none | it was fitting on the last job
      none | I've lost my glass
      ok+ | register's spot on but we're getting set-off in the pile
      none+ | feeder keeps picking up doubles
    to_yes_is_ok: |
      yes | they are, tight as you like
      no | three of them are, black isn't
      clash | yes, red's miles out
      none | minder says they are
    to_yes_is_fault: |
      no | no it's fitting lovely
      yes | Slightly, the blue.
      none | haven't pulled a sheet
      yes+ | yeah, I think a gripper's broken
  - type: yes_no
    yes_is_ok: |
      Are the blankets free of smashes?
      Blankets sound?
    yes_is_fault: |
      Is any blanket smashed or dented?
      Blanket damage?
    described: |
      ok | solids are printing even on every unit
      ok | Inched them all round, no low spots.
      ok | no dents no cuts
      ok | swapped the bad one and the whole set's good
      fault | folded sheet's gone through and left its shape in unit two
      fault | there's a dent printing white
      fault | Nicked at the edge.
      fault | black one's had it
      none | units one and two look alright
      none | nights had a wrap-up, dunno if it marked
      none | plates are all new
      ok+ | blankets are fine, wash-up unit's dribbling solvent
      fault+ | big smash, also the guard switch on that unit doesn't work
    to_yes_is_ok: |
      yes | yeah all smooth
      no | wish they were
      clash | Yes, there's a dirty great dent.
      none | only a week old so should be
    to_yes_is_fault: |
      yes | the last unit, yes
      no | None, I've washed and looked.
      none | can't tell with ink on
      none | one was, before Christmas
  - type: yes_no
    yes_is_ok: |
      Does the delivery light curtain stop the press?
      Light guard tripping?
    yes_is_fault: |
      Does the press run on when the light curtain is broken?
      Light guard inoperative?
    described: |
      ok | put the test rod in and she stopped
      ok | Trips top, middle and bottom.
      ok | broke the beam, instant halt
      ok | can't get a board past it without it cutting out
      fault | waved the rod through and it didn't blink
      fault | it's been keyed to override
      fault | Dead patch at the low end.
      fault | beeps but the press keeps going
      none | after this run I'll try it
      none | guillotine's one works
      none | engineer ticked it at the service
      ok+ | stops okay, pile hoist chain's very slack
      none | what do I use, my hand?
    to_yes_is_ok: |
      yes | It does, each time.
      no | no effect at all
      clash | yeah press didn't even slow
      none | I presume so
    to_yes_is_fault: |
      no | no, shuts right down
      yes | it does, that's not good
      none | not that I've heard
      no+ | no it stops, the reset button's sticking though
  - type: yes_no
    yes_is_ok: |
      Have the solvent rag bins been emptied?
      Rag bins done?
    yes_is_fault: |
      Do the solvent rag bins still need emptying?
      Rag bins full?
    described: |
      ok | took them out to the cage myself
      ok | Nothing in either of them.
      ok | fresh liners, not a wiper in sight
      ok | did that while the plates were coming
      fault | lid won't shut for rags
      fault | still got yesterday's in
      fault | One's done, other's overflowing.
      fault | I forgot, sorry
      none | that's the apprentice's job
      none | paper waste's been taken
      none | the one by the feeder's empty, there's two more
      ok+ | emptied, but the self-closing lid's broken on one
      none+ | my wrist's been killing me from knocking up
    to_yes_is_ok: |
      yes | yep ten minutes ago
      no | not today they haven't
      none | rota says so
      clash | Yes, they're stuffed.
    to_yes_is_fault: |
      yes | they do, I'll do it after
      no | no that's taken care of
      none | do they? let me look
      no | Nah, I beat you to it.
  - type: number
    name: fountain solution pH
    said: |
      value | fount's [4.9]
      value | [Five point two] on the pen.
      value | conductivity {1400}, pH [5]
      value | was {5.8} so I redosed, it's [5.1] now
      value | strip matches the [four point five]
      value | supplier recommends {5} and we've got [5.05]
      value | bit acid, [4.4]
      value+ | [6.1] and the doser's not pulling any concentrate
      none | tank's chilled to {ten}
      none | alcohol's {8} percent
      none | {four point eight} to {five point five} is the window
      none | rep tested it at {5.3}
      none | It'll be {five}, never moves.
      none+ | there's slime growing all through the tank
      none | meter's still in the buffer, says {7}
  - type: number
    name: black solid ink density
    said: |
      value | [one point seven five]
      value | Densitometer reads [1.8].
      value | cyan {1.4}, black [1.72]
      value | opened the keys and it's gone from {1.5} to [1.7]
      value | scan's giving [1.68] for the K
      value | sheet {five hundred} measures [1.85]
      value | light at [one point five]
      value+ | [1.6] but there's hickeys all over, rollers are breaking up
      value+ | got [1.78], duct's leaking at the cheek
      none | standard's {1.75} on coated
      none | magenta is {1.45}
      none | down by {0.1}
      none | the pass sheet was {1.8}
      none | Looks black enough to me.
      none | {1.3}, no ignore that, I was on the tint patch
  - type: choice
    name: proof approval status
    choices: approved, pending, rejected
    said: |
      approved | client's signature is right here on it
      approved | I've just signed it off.
      approved | first was rejected, this one's been passed, I've got the stamp
      pending | we're still waiting on them
      pending | no decision yet
      pending | Job screen shows pending.
      rejected | it's come back with a big red cross
      rejected | she's just stood here and turned it down
      rejected+ | thrown out, and the proofer's banding again, needs a service
      none | Barry thinks it's approved
      none | they'll probably pass it
      none | which job number?
