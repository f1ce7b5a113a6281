title: Ambulance kit check
steps:
  - type: yes_no
    yes_is_ok: |
      Did the defibrillator pass its self-test?
      Defib test OK?
    yes_is_fault: |
      Did the defibrillator fail its self-test?
      Any errors on the defib test?
    described: |
      ok | green tick, strip's printed
      ok | charged and dumped into the test load no bother
      ok | Failed with the old battery, swapped it, passed.
      ok | screen says ready for use
      fault | spanner symbol's come up
      fault | it aborts at the shock stage
      fault | big red X, service required
      fault | won't even boot to run it
      none | it's still thinking
      none | night crew initialled it
      none | the one on the response car passed
      none | where's the test plug got to
      ok+ | sailed through, but the sats lead is frayed
      fault+ | error code again and the bracket's loose as well
    to_yes_is_ok: |
      yes | it did, first go
      no | no, tried it twice
      clash | yep, says test failed
      none | yesterday it did
    to_yes_is_fault: |
      no | nope, flying colours
      yes | it did unfortunately, pacer fault
      no | No, I watched it pass.
      none | not so far, it's halfway through
  - type: yes_no
    yes_is_ok: |
      Are all the drugs in date?
      Drug bag in date?
    yes_is_fault: |
      Are any drugs out of date?
      Check the expiries. Any gone?
    described: |
      ok | been through every ampoule, earliest is next June
      ok | nothing expired
      ok | all good for months yet
      ok | pulled the old adrenaline and replaced it so everything's current
      fault | glucagon went off last month
      fault | Two of the naloxone are expired.
      fault | all current bar the GTN
      fault | this atropine's older than my student
      none | first pouch is fine, three to go
      none | pharmacy's spreadsheet has them all green
      none | print's tiny, hold on
      none | does end of month count
      ok+ | dates are fine but the safe isn't locking
      none+ | there's a smashed vial in the bottom of the bag
    to_yes_is_ok: |
      yes | they are, read each label
      no | not the salbutamol
      none | ought to be, it's only just been issued
      yes | yeah the whole lot
    to_yes_is_fault: |
      no | not a single one
      yes | one is, the aspirin
      none | none in the top tray
      clash | no, the epi expired in March
  - type: yes_no
    yes_is_ok: |
      Is the suction unit working?
      Suction OK?
    yes_is_fault: |
      Is there a fault with the suction unit?
      Suction weak or dead?
    described: |
      ok | nearly took my glove off
      ok | thumb over the end and it shoots up to max
      ok | emptied a cup of water in seconds
      ok | strong pull, on battery and on the dock
      fault | motor runs but there's no vacuum
      fault | couldn't suck the skin off a rice pudding
      fault | dies soon as it's off the wall
      fault | only pulls if I press the lid down
      none | just fitting a new liner
      none | Priya used it last shift and said it's okay
      none | I've got plenty of catheters
      none | come back to that one
      ok+ | sucks well, the canister's been left dirty though, that's grim
      none+ | tail lift's juddering, we need fleet out
    to_yes_is_ok: |
      yes | it is, good and strong
      no | barely
      no | it was, it's just conked out
      none | I presume so, the charge light's on
    to_yes_is_fault: |
      no | no, pulls like a train
      yes | there is, it keeps cutting off
      none | no thanks Jo, I've had a coffee
      no | none, tested just now
  - type: yes_no
    yes_is_ok: |
      Is the stretcher clean?
      Cot wiped down and clean?
    yes_is_fault: |
      Is the stretcher soiled?
      Any contamination on the cot?
    described: |
      ok | spotless, even under the mattress
      ok | I've Clinelled the whole thing, fresh sheet on
      ok | rails straps and frame all immaculate
      ok | No blood, no muck.
      fault | dried blood in the hinge
      fault | straps are minging
      fault | Oh how kind, they've left us some vomit.
      fault | mud all up the foot end
      none | top's okay, I've yet to lift the mattress
      none | make-ready left a tag saying cleaned
      none | it's still inside A and E
      none | carry chair's clean
      ok+ | nice and clean but the side rail won't lock up
      fault+ | sticky all over, also a wheel's seized
    to_yes_is_ok: |
      yes | yeah you could eat off it
      no | not by a long way
      clash | yes, covered in something brown
      no | will be once I've scrubbed it
    to_yes_is_fault: |
      no | it's not, it's pristine
      yes | a bit, round the head end
      none | it was after the last job
      no | not any more, just done it
  - type: number
    name: main oxygen cylinder pressure
    unit: psi
    said: |
      value | main's at [eighteen hundred]
      value | [1450] on the regulator
      value | swapped out the {300}, new tank reads [2000]
      value | We've got about [twelve hundred].
      value | portable {900}, onboard [1600]
      value+ | [1100] and I can hear it hissing at the yoke
      value | getting low, [six hundred]
      value | medic {four}, house oxygen is [1750]
      none | we change out at {500}
      none | off-going crew told me {1500}
      none | flowing {fifteen} litres
      none | above {a thousand}
      none | dropped {400} on that transfer
      none+ | the cylinder strap's broken, it's rocking about
      none | little bottle's got {1900}
  - type: number
    name: morphine ampoules
    said: |
      value | [six] in the safe, witnessed
      value | I'm holding [4]
      value | register says {eight} and I count [eight]
      value | [five] of the {ten} milligram
      value | had {six}, signed {one} out, [five] here now
      value+ | only [3] and the book says {4}, that needs reporting
      value | {nine}, sorry, [ten], it was hiding
      value | There's [two] left in the rack.
      none | book balance is {seven}
      none | standard load's {six}
      none | {four} diazepam
      none | need a second signature before I open it
      none | we gave {2} overnight
      none | seal number {44871}
      none+ | the safe key's snapped off in the lock
  - type: choice
    name: sharps bin level
    choices: empty, part full, full
    said: |
      empty | brand new, nothing in it
      empty | took the full one off, this is unused
      empty | Empty, just assembled it.
      part full | few cannulas in the bottom
      part full | about a third of the way up
      part full+ | halfway, but the lid won't click shut
      full | right up to the line
      full | couldn't get another needle in
      full | that's full, I'll swap it
      none | clinical waste is full
      none | it's certainly not empty
      none | can't see through the side of it
