title: Refuse truck
steps:
  - type: yes_no
    yes_is_ok: |
      Does the packer stop when you hit the emergency button?
      Packer stop button working?
    yes_is_fault: |
      Does the packer keep going after you hit the emergency button?
      Packer stop button failed?
    described: |
      ok | froze halfway down, like it should
      ok | it cut straight out
      ok | Slapped it and the blade stopped dead.
      ok | i press and machine is stop immediately
      ok | fitter rewired it Monday and it kills it first go now
      ok+ | halts instantly, though there's a hose chafing up top
      fault | it didn't stop
      fault | button's in and the blade's still sweeping
      fault | nearside one does sod all
      fault | Just carried on through the whole cycle.
      fault+ | ignores it completely and my step's hanging off too
      none | night crew said it cuts out fine
      none | let me get the PTO in first
      none | which button, the red one?
    to_yes_is_ok: |
      yes | yep, straight away
      yes | yes is stopping good
      no | no, it ploughs on
      none | yes Mick, two sugars
    to_yes_is_fault: |
      no | nope, stops dead
      no | no it cut out lovely
      yes | yeah, right to the bottom
      none | no idea, not pressed it
  - type: yes_no
    yes_is_ok: |
      Is the tailgate seal holding?
      No leaks at the tailgate?
    yes_is_fault: |
      Is the tailgate seal leaking?
      Check the tailgate for leaks. Any found?
    described: |
      ok | not a dribble
      ok | road's dry underneath
      ok | Been along the whole length, nothing's getting past.
      ok | no have leak boss
      ok | used to pour out but it's bone dry with the new rubber
      fault | bin juice running out the corner
      fault | bottom rubber's split and dripping
      fault | We're leaving a trail down the street.
      fault | dry apart from where it's pissing out on the left
      fault+ | seeping in the middle, also the mudguard's cracked
      none | kerb side's dry, still got the other to do
      none | it leaked all last summer
      none+ | there's a nasty bulge in this tyre
      none | too dark to tell under there
    to_yes_is_ok: |
      yes | aye, tight as a drum
      yes+ | it is, but the lock pin wants replacing
      no | not really, it's weeping
      none | yes it's pouring out
    to_yes_is_fault: |
      yes | yes, by the hinge
      yes | a wee bit, yeah
      no | nah, all dry
      none | no Kev, leave that bin
  - type: yes_no
    yes_is_ok: |
      Is the reversing camera showing a clear picture?
      Rear camera OK?
    yes_is_fault: |
      Is the reversing camera blank or blurred?
      Any trouble with the rear camera?
    described: |
      ok | sharp as anything
      ok | I can read the number plate behind me
      ok | Picture is coming nicely, sir.
      ok | gave the lens a wipe and it's crystal now
      ok+ | good picture, the bleeper's gone quiet though
      fault | just a blue screen
      fault | says no signal
      fault | all fogged up, can't make out a thing
      fault | Brilliant if you like watching static.
      fault | was fine at six, it's dead now
      none | should be alright, it's newish
      none | the front camera's grand
      none | hang on I'll stick her in reverse
    to_yes_is_ok: |
      yes | yeah I can see everything
      yes | sure is, nice and crisp
      no | no, screen's black
      none | it was on Friday
    to_yes_is_fault: |
      no | no, perfectly clear
      yes | yes very blurry picture
      yes+ | it is, and the mirror's smashed as well
      none | say that again, engine's loud
  - type: yes_no
    yes_is_ok: |
      Is the spill kit stocked?
      Spill kit complete?
    yes_is_fault: |
      Is anything missing from the spill kit?
      Spill kit short of anything?
    described: |
      ok | pads, socks, granules, the lot
      ok | full to the brim
      ok | everything's in the bag
      ok | I restocked it myself just now
      ok | Ticked off every item.
      fault | we're out of granules
      fault | bag's empty
      fault | somebody's nicked the gloves
      fault | is no more pads inside
      fault+ | socks all used up, and the extinguisher's lost its pin
      none | stores reckon they filled it
      none | where do they keep it on this wagon
      none | first aid box is full
    to_yes_is_ok: |
      yes | yup, all there
      yes | yes, plenty of everything
      no | no, half of it's gone
      none | probably, nobody uses it
    to_yes_is_fault: |
      no | no, it's a full set
      no+ | nothing missing but its bracket's snapped
      yes | yeah, the disposal bags
      none | no, the pads are all gone
  - type: number
    name: compaction pressure
    unit: bar
    said: |
      value | peaks at [180]
      value | gauge on the tailgate says [one seventy five]
      value | I make that [182] bar
      value | {160}, sorry, [165]
      value | is showing [one hundred ninety]
      value | only [150], oil's still cold
      value | should be {180} and it's bang on [180]
      value | call it [170]
      value+ | [178] but the pump's screaming
      value | had {185} last week, [176] today
      value+ | [140], that ram needs looking at
      none | relief's set to {190}
      none | {175}, according to the fitter
      none | somewhere over {150}
      none | this is wagon {twelve}
      none | {180} on the spare truck
  - type: number
    name: steer tyre tread depth
    unit: mm
    said: |
      value | [eight] mil
      value | got [six and a half] in the middle groove
      value | is having [nine] millimetre
      value | about [7] on my gauge
      value | [twelve], it's nearly new
      value | {five}, no hang on, [four]
      value | she's down to [3.5]
      value | Measured it myself, [ten].
      value+ | [6] and there's a screw stuck in it
      value | limit's {three} and we've got [eleven]
      value | roughly [five] I'd say
      none | we change them at {three}
      none | tyre man wrote {8}
      none | {six} or {seven}
      none | it's got {110} psi in it
      none+ | {two} wheel nuts are loose
  - type: number
    name: AdBlue level
    unit: percent
    said: |
      value | dash has [sixty]
      value | [100], just filled her
      value | we're on [forty five] percent
      value | [20], I'll top up at the depot
      value | reads [82] love
      value | um [thirty three] I think
      value | it was {10}, now it's [95]
      value | {fifteen}, I mean [fifty]
      value+ | [70] but the engine light's come on
      value | is remaining [25] only
      value | [fifty-five] more or less
      none | diesel's at {80}
      none | warning comes on at {ten}
      none | dropped {twenty} since Monday
      none | yesterday's sheet has {65}
      none | give me {two} secs
  - type: choice
    name: hopper load
    choices: empty, part full, full
    said: |
      empty | nothing in it
      empty | bare steel, we've just tipped
      empty | not a scrap in there
      empty | was full earlier, it's cleared right out now
      part full | about halfway up
      part full | few bags in, loads of room
      part full+ | a third or so, and the floor plate's cracked
      full | rammed to the top
      full | couldn't get another bag in
      full | it's full up mate
      none | well it isn't empty
      none | Baz says it's full
