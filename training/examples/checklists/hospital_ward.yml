title: Hospital ward
steps:
  - type: yes_no
    yes_is_ok: |
      Is the resus trolley seal intact?
      Crash cart sealed?
    yes_is_fault: |
      Is the resus trolley seal broken?
      Crash cart been opened?
    described: |
      ok | red tag's on and unbroken
      ok | nobody's been in it, tag's in one piece
      ok | Used overnight, restocked, new seal on.
      ok | gave the tie a wee pull and it held
      fault | tag's lying on the floor
      fault | it's been snapped and tucked back to look right
      fault | drawers slide open, no seal at all
      fault | someone's cut it to borrow a cannula
      ok+ | seal's good but the defib isn't charging
      none | night staff signed for it
      none | trolley's gone next door
      none | the hypo box is sealed
      none | one second, a patient's calling
      none | do you want the tag number
    to_yes_is_ok: |
      yes | it is, pet, untouched
      no | no it's hanging off
      clash | yes it's been snipped
      none | was at handover
    to_yes_is_fault: |
      no | no, still whole
      yes | yes sister, clean through
      none | shouldn't be, we've had no arrests
      yes+ | it is, and the suction's missing off the side
  - type: yes_no
    yes_is_ok: |
      Do all the call bells work?
      Nurse call OK at every bed?
    yes_is_fault: |
      Are any call bells not working?
      Any dead buzzers?
    described: |
      ok | pressed each one and they all came up at the desk
      ok | every bed buzzes
      ok | No duds today.
      ok | estates swapped bed nine's handset so that's the full set going
      fault | bed four does nothing
      fault | we've given the side room a hand bell because his is bust
      fault | have to wiggle the plug on one to get it to ring
      fault | all fine bar the window bed
      none | bay one's okay, I've three bays left
      none | the HCA says she tested them
      none | desk phone isn't working
      none | I'll do them after the drug round
      ok+ | they all ring. My back's killing me from that last transfer
      none+ | the brake on this bed won't hold
    to_yes_is_ok: |
      yes | they do, went round them myself
      no | not twelve, no
      none | yes doctor, she's in bay two
      none | the ones on the left do
    to_yes_is_fault: |
      no | none, tried the lot
      yes | one, yeah, by the sluice
      clash | no, bed six is just dead
      no | no they're all grand
  - type: yes_no
    yes_is_ok: |
      Are the hand gel dispensers filled?
      Sanitiser stocked?
    yes_is_fault: |
      Are any hand gel dispensers empty?
      Sanitiser run out anywhere?
    described: |
      ok | got a squirt out of every one
      ok | plenty in all of them
      ok | fresh cartridges right through the ward
      ok | None low, none empty.
      fault | entrance one's just puffing air
      fault | two have run dry, I've asked for refills
      fault | nothing is coming, bottle is finished
      fault | full, except the one everybody actually uses
      fault+ | door one's empty and we've no gloves in medium either
      none | domestics do those at six
      none | paper towels are topped up
      none | this one's full, dunno about the rest
      none | they kept running out last winter
      none | does foam count as gel
    to_yes_is_ok: |
      yes | yes all, I have checked
      no | most are, two aren't
      none | I'd hope so
      yes+ | yep, though one's dripping and making the floor slippy
    to_yes_is_fault: |
      no | not a one
      yes | mm-hm, outside room three
      none | a visitor said so
      no | nah, just did the rounds
  - type: yes_no
    yes_is_ok: |
      Are the sharps bins below the fill line?
      Room left in all the sharps bins?
    yes_is_fault: |
      Is any sharps bin overfilled?
      Sharps over the line?
    described: |
      ok | fullest is barely half
      ok | all brand new this morning, hardly anything in
      ok | well under, each of them
      ok | Loads of space in the lot.
      fault | syringes poking out the top
      fault | treatment room one's rammed
      fault | lid won't slide, it's that full
      fault | smidge past the mark on the phlebotomy trolley
      none | porter's meant to have changed them
      none | the paper recycling is half empty
      none | looked at two out of five, those were low
      none | where's the line on these new ones
      ok+ | levels are fine but I found a loose needle on the windowsill
      none | we got pulled up for that at the audit
    to_yes_is_ok: |
      yes | comfortably, yes
      no | not the big yellow one
      clash | yeah they're spilling over
      yes | they are, every bay
    to_yes_is_fault: |
      no | no, quarter full tops
      yes | one is, I'm locking it now
      none | haven't had a chance to look
      none | not in this room
  - type: number
    name: drug fridge temperature
    unit: °C
    said: |
      value | current is [four point six]
      value | min {3}, max {7}, now [5]
      value | it's reading [6.1], I'll reset it after
      value | smack in the middle, [five]
      value | went to {nine} with the door open, settled at [6]
      value+ | [7.5], the door seal's peeling away
      value | [Three] degrees, my love.
      value | little high at [8]
      none | has to be {two} to {eight}
      none | nights recorded {4.4}
      none | max was {7.2}
      none | bed {six} has a temp of {thirty seven}
      none | {four} point something
      none | room's {23}
      none+ | there's {three} insulin pens in here that have expired
  - type: number
    name: full oxygen cylinders in the store
    said: |
      value | we've [six] full
      value | [four] with the seals still on
      value | {three} empties and [five] full ones
      value | down to the last [one]
      value | had {eight}, theatre took some, [five] left
      value | I count [7]
      value+ | [nine], none of them chained up
      value | {ten}, hang on that's air, [nine]
      none | ordered {twelve}
      none | par level is {six}
      none | {two} empty
      none | he's on {four} litres
      none | porter reckons there's {five}
      none | more than {three}, can't see the back
      none | Bring {two} up to ward {nine}, would you Sam?
  - type: choice
    name: commode cleanliness
    choices: clean, dusty, soiled
    said: |
      clean | turned it over, spotless underneath too
      clean | gleaming, tape's on
      clean | was soiled, been scrubbed, it's clean
      dusty | grey fluff on the frame from standing
      dusty | could write my name in it, just dry stuff
      dusty | a little dusty round the wheels
      soiled | brown marks under the seat
      soiled | ugh, dried urine down the leg
      soiled+ | there's poo on it and the armrest is cracked
      none | wouldn't call it clean
      none | it's in use at the minute
      none | Bev told me it's clean
