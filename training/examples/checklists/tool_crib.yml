title: Tool crib
steps:
  - type: yes_no
    yes_is_ok: |
      Are all tools back on the shadow board?
      Shadow board complete?
    yes_is_fault: |
      Any tools missing from the shadow board?
      Gaps on the board?
    described: |
      ok | every hook's filled
      ok | Full house.
      ok | all present and correct
      ok | the ratchet turned up so that's everything
      ok | nothing is missing sir
      fault | ten mil's walked again
      fault | two empty outlines
      fault | No sign of the mallet.
      fault | all there except the snips
      none | top row's complete, working down
      none | second shift said it's all back
      ok+ | all back, but the hammer's handle is split
      none | whose is this wrench
      none+ | the board's pulling off the wall
    to_yes_is_ok: |
      yes | yep, the whole lot
      no | no, pliers are out
      yes | they are, counted twice
      none | yes bud, sign for it
    to_yes_is_fault: |
      no | nope, no gaps
      yes | yeah, a screwdriver
      yes | one or two
      none | no, the big shifter's gone
  - type: yes_no
    yes_is_ok: |
      Are the torque wrenches in calibration date?
      Cal stickers current?
    yes_is_fault: |
      Is any torque wrench overdue for calibration?
      Cal expired on any?
    described: |
      ok | all good till next year
      ok | Months left on every one.
      ok | just back from the lab, all in date
      ok | read each sticker, all current
      ok | validity is there for all
      fault | half inch one's run out
      fault | lapsed last month
      fault | It's a year over.
      fault | two were due in the spring and never went
      none | quality keeps track of that
      none | sticker's too faded to read
      ok+ | in date, though the small one's ratchet slips
      none | the micrometers are current
      none | first one's fine, four to go
    to_yes_is_ok: |
      yes | yes, all tagged green
      no | no, one's expired
      no | all but the big one
      none | they'd better be
    to_yes_is_fault: |
      no | no, all current
      yes | yes, number three
      no | none of them
      none | what's today's date
  - type: yes_no
    yes_is_ok: |
      Are the power tool leads undamaged?
      Cords OK?
    yes_is_fault: |
      Any damaged power tool leads?
      Check the cords for cuts. Any found?
    described: |
      ok | no nicks, no tape
      ok | Ran every one through my hand, all smooth.
      ok | they're all mint
      ok | jigsaw's been rewired so they're all sound
      ok | cable all good condition
      fault | grinder's is chewed
      fault | inner cores showing at the plug
      fault | Someone's bodged one with tape.
      fault | drill lead's melted in the middle
      none | half of them are out on the job, can't say
      none | tester passed them last year
      ok+ | leads are fine, one grinder's lost its guard
      none | let me untangle them
      fault+ | saw's flex is cut and the bench socket's loose as well
    to_yes_is_ok: |
      yes | yeah, not a scratch
      no | no, one's frayed
      yes | yup, checked 'em all
      none | the ones on this shelf are
    to_yes_is_fault: |
      no | no, all tidy
      yes | yes, on the sander
      no | didn't find any
      none | no Carlos, bring it back
  - type: yes_no
    yes_is_ok: |
      Is the sign-out book up to date?
      Loans all logged?
    yes_is_fault: |
      Are there gaps in the sign-out book?
      Any loans not logged?
    described: |
      ok | every line's signed
      ok | Filled in right up to this morning.
      ok | it all tallies
      ok | was behind, I've caught it up
      ok | register is fully maintained
      fault | nothing entered since Tuesday
      fault | three went out unsigned
      fault | Half the names are blank.
      fault | nights never fill it in, there's a page missing
      none | can't find my glasses to read it
      none | foreman says it's done
      ok+ | book's complete, the hatch lock's broken though
      none | it's supposed to be done daily
      none | only looked at page one
    to_yes_is_ok: |
      yes | yes, to the minute
      no | no, days behind
      yes | it is, did it myself
      none | yes, nobody's written in it for weeks
    to_yes_is_fault: |
      no | nah, all filled in
      yes | yeah, a few
      yes | just Friday
      none | where's it kept
  - type: number
    name: cutting discs in stock
    said: |
      value | [forty] in the drawer
      value | counted [23]
      value | down to [six], order's in
      value | {two} boxes, [fifty] discs altogether
      value | we have [35] piece
      value | {eighteen}, oh there's more, [twenty one]
      value | about [thirty]
      value | system says {60}, shelf has [48]
      value | Last [three].
      value+ | [fifteen], but they've got damp and warped
      value | I get [27]
      none | reorder at {twenty}
      none | they're the {115} mil
      none | issued {ten} today
      none | computer reckons {44}
      none | a good handful
  - type: number
    name: torque tester reading
    unit: Nm
    said: |
      value | clicked at [99]
      value | broke at [a hundred and two]
      value | set to {100}, tester shows [98.5]
      value | [101], close enough
      value | it's giving [97]
      value | {89}, misread it, [98]
      value | is click on [103]
      value | I pulled [100.4]
      value | Bench unit says [96].
      value+ | [94] and the head's got a crack in it
      value | right around [one hundred]
      none | it's wound to {100}
      none | tolerance is {four} percent
      none | cert gives {99.8}
      none | it's {three} under
      none | wrench number {seven}
  - type: number
    name: batteries on charge
    said: |
      value | [eight] on the rack
      value | there's [five] plugged in
      value | all [twelve]
      value | only [two], the crew took the rest
      value | {six}, no, [seven]
      value | [Four] charging.
      value | now is charging [nine]
      value | [ten] out of {twelve} slots
      value | I see [3]
      value+ | [six], and the end charger's casing is broken
      value | had {eight} earlier, [five] now
      none | rack takes {sixteen}
      none | they're {18} volt
      none | Ben put {four} on, he says
      none | more than {five}
      none | haven't been in the back
  - type: choice
    name: drill bit condition
    choices: sharp, blunt, broken
    said: |
      sharp | keen as a razor
      sharp | Fresh edges, cuts lovely.
      sharp | were blunt, reground and spot on now
      blunt | wouldn't cut butter
      blunt | dull as anything
      blunt+ | edges are rounded off, and the sharpener needs fixing
      broken | snapped at the shank
      broken | in two pieces
      broken | tip's sheared clean off
      none | not broken at least
      none | Phil says they're blunt
      none | which set
