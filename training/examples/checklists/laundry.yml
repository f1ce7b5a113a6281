title: Commercial laundry
steps:
  - type: yes_no
    yes_is_ok: |
      Are the dryer lint screens clean?
      Lint traps clear?
    yes_is_fault: |
      Is there lint built up on the dryer screens?
      Lint traps clogged?
    described: |
      ok | brushed all four, you can see through them
      ok | Not a wisp.
      ok | got a pillow's worth off and now they're spotless
      ok | mesh is bare on every dryer
      fault | there's a blanket of fluff on it
      fault | number three's like felt
      fault | Could stuff a duvet with this.
      fault | is very full, nobody clean
      none | first two are clear, the others are running
      none | Maria does them each hour
      none | they were awful yesterday
      ok+ | all clean but one screen's got a rip in it
      none+ | dryer two's scorching the towels
    to_yes_is_ok: |
      yes | they are pet, just done them
      no | no, thick with it
      clash | yes they're packed
      none | early shift said so
    to_yes_is_fault: |
      no | No, none.
      yes | a good layer, yeah
      none | bound to be by now
      yes+ | there is, and the duct's come off at the back
  - type: yes_no
    yes_is_ok: |
      Does the ironer finger guard stop the rolls?
      Finger guard working?
    yes_is_fault: |
      Do the rolls keep turning when the finger guard is pushed?
      Finger guard faulty?
    described: |
      ok | lightest touch and it stops
      ok | Tried both ends and the middle, cuts out each time.
      ok | pushed the bar and everything halted
      ok | Mick adjusted it and it's tripping nicely for me
      fault | bar moves, rolls don't care
      fault | you've got to really ram it
      fault | Left end does nothing.
      fault | it's been wedged so it can't trip
      none | there's sheets going through, in a minute
      none | the girls test it every morning
      none | red stop button works
      ok+ | guard's okay, half the feed tapes have snapped
      none+ | I've been coming over dizzy with the heat in here lately
    to_yes_is_ok: |
      yes | Yes, immediately it stops.
      no | not always
      clash | yeah they keep rolling
      none | I've never pushed it
    to_yes_is_fault: |
      no | no they pull up sharp
      yes | They do, yes.
      none | they're not meant to
      clash | no, they carry on turning
  - type: yes_no
    yes_is_ok: |
      Does the washer door stay locked while the drum turns?
      Door lock holding?
    yes_is_fault: |
      Can the washer door be opened while the drum turns?
      Door lock failed?
    described: |
      ok | hauled on the handle mid wash, no give
      ok | Won't release till it's stood still.
      ok | locked solid right through the spin
      ok | can't get in for love nor money
      fault | came open in my hand on the rinse
      fault | unlocks while it's still going round
      fault | Latch doesn't catch, we lean a trolley on it.
      fault | the lock light's on but it opens anyway
      none | machine's idle just now
      none | engineer reckoned he'd sorted it
      none | big washer or the little one?
      ok+ | lock's fine, door seal's leaking all down the front
      none+ | it's walking across the floor on spin
    to_yes_is_ok: |
      yes | it does, I gave it a good pull
      no | no it pops
      clash | yes I can open it any time
      none | I should hope so
    to_yes_is_fault: |
      no | not a chance
      yes | it can, I've just done it
      none | someone said it could
      no+ | No, but the bearings are roaring.
  - type: yes_no
    yes_is_ok: |
      Is clean linen kept apart from soiled?
      Clean and dirty segregated?
    yes_is_fault: |
      Is any soiled linen mixed in with the clean?
      Dirty linen on the clean side?
    described: |
      ok | everything's on its own side of the barrier
      ok | Walked the packing area, only finished work there.
      ok | red cages that end, blue this end, no crossover
      ok | not one dirty bag where it shouldn't be
      fault | there's a soiled bag on the folding table
      fault | driver's dumped the dirties against the clean cages
      fault | Both in the same trolley.
      fault | separate, apart from the mops someone's slung on the sheets
      none | that's our policy
      none | fine in dispatch, not seen the corridor
      none | auditor pulled us up on it last year
      ok+ | all kept apart, the hand wash basin's not working though
      none+ | we're finding needles in the hospital bags again
    to_yes_is_ok: |
      yes | yes, strictly, I've just looked
      no | not today it isn't
      clash | yeah it's all in one heap
      none | supervisor says it is
    to_yes_is_fault: |
      yes | one bundle, yes
      no | No no, all separate.
      none | better not be
      no | there isn't, I went through the cages
  - type: number
    name: wash temperature
    unit: °C
    said: |
      value | it's up to [seventy one]
      value | Display says [73] degrees.
      value | programme {four}, water's at [65]
      value | has to hold {71} and it's showing [72]
      value | prewash was {40}, main wash is on [seventy five] now
      value | {sixty}, oh I beg its pardon, [sixty six]
      value | [74] with {three} minutes to go
      value+ | stuck at [52], steam valve isn't opening properly
      none | it's a {sixty} wash
      none | load's {45} kilos
      none | Last cycle reached {72}.
      none | it gets above {seventy}
      none | Grace wrote {71} on the sheet
      none+ | half the digits have gone on the display
      none | it's still filling
  - type: number
    name: full detergent drums in stock
    said: |
      value | I count [six]
      value | [Four] unopened on the pallet.
      value | [three] full and {two} empties
      value | had {ten} Monday, down to [7]
      value | there's [five] of the {twenty} litre ones
      value | {eight}, no, that's softener, [two]
      value | last [one], love
      value+ | [9], but the bottom drum's leaking
      value+ | [Zero], we urgently need an order putting in.
      none | {twelve} coming on Friday
      none | we go through {three} a week
      none | stock card says {8}
      none | {five} or {six} at a guess
      none | Quite a few.
      none | bleach, we've {four}
  - type: choice
    name: finished linen dryness
    choices: dry, damp, wet
    said: |
      dry | crisp and warm right through
      dry | No moisture even in the hems.
      dry | came out damp, gave it ten more and it's done
      damp | bit clammy in the folds
      damp | just slightly moist
      damp | Not wet exactly, damp.
      wet | you could wring it out
      wet | sopping
      wet+ | dripping, the press isn't getting up to pressure
      none | it's not dry
      none | should be dry after that long
      none | floor's wet, they've just mopped
