title: Grain dryer
steps:
  - type: yes_no
    yes_is_ok: |
      Does the burner light and stay lit?
      Burner firing OK?
    yes_is_fault: |
      Does the burner lock out?
      Any trouble with the burner?
    described: |
      ok | caught first time and roaring
      ok | steady blue flame in the peephole
      ok | hasn't missed a beat since six
      ok | Wiped the photocell and she's held ever since.
      fault | lights, coughs, dies
      fault | sparks away but never takes
      fault | stays in as long as you stand there pressing reset
      fault | third flame failure this hour
      none | still purging
      none | ran all last harvest without a hitch
      none | we're only blowing cold today
      none | Hank says it quit on him
      ok+ | burning well, the fuel hose is badly cracked though
      none | fan starts okay
    to_yes_is_ok: |
      yes | you bet, solid flame
      no | lights yes, stays lit no
      none | it should with the new nozzle
      clash | yep, goes out straight away
    to_yes_is_fault: |
      no | nope, keeps right on going
      yes | on high fire it does
      none | haven't fired it up
      no | it doesn't any more
  - type: yes_no
    yes_is_ok: |
      Are the screens clear of chaff and dust?
      Screens clean?
    yes_is_fault: |
      Is there chaff built up on the screens?
      Screens plugged?
    described: |
      ok | blew them off this morning, every hole's open
      ok | shiny tin inside and out
      ok | no fines, no fuzz
      ok | You can see the corn through them all round.
      fault | matted with bees wings
      fault | it's wearing a fur coat
      fault | top section's blinded over
      fault | clean as a whistle, if the whistle's full of chaff
      none | outside's good, not been in the plenum
      none | student was told to sweep them
      none | barley's always the worst for it
      none | can't open up while it's running
      ok+ | all clear, one panel's rusted through and spilling grain
      none+ | this dust is making me wheeze
    to_yes_is_ok: |
      yes | they are, just pressure washed
      no | not on the north side
      none | were at the start of the week
      yes | yessir, clean all over
    to_yes_is_fault: |
      no | none worth the name
      yes | good inch of it
      clash | nah, only caked solid
      none | I'd expect so by now
  - type: yes_no
    yes_is_ok: |
      Is the auger guard fitted?
      Guard on the auger?
    yes_is_fault: |
      Is the auger guard off?
      Auger flighting exposed?
    described: |
      ok | bolted down all four corners
      ok | mesh is on, couldn't get a finger in
      ok | had it off for a blockage, it's back and tight
      ok | Where it should be.
      fault | it's leaning against the shed
      fault | bare screw turning in the open
      fault | they took it off because it slows the intake
      fault | cover's there but half of it's been cut away
      none | buried in wheat, can't see
      none | belt guard's on
      none | we never run without it
      none | Back her up a bit, Joe!
      ok+ | guard's secure, bottom bearing's running hot
      fault+ | missing, and the stop button's smashed too
    to_yes_is_ok: |
      yes | it is, pinned and all
      no | it will be when I find the bolts
      clash | yeah it's lying in the yard
      none | the old man says so
    to_yes_is_fault: |
      no | no it's on
      yes | has been all week
      none | which auger are we on about
      no | nah mate, bolted up
  - type: yes_no
    yes_is_ok: |
      Does the high limit stat trip on test?
      Overheat cut-out working?
    yes_is_fault: |
      Does the high limit stat fail to trip?
      Overheat cut-out faulty?
    described: |
      ok | wound it down and it killed the burner
      ok | clicked out right where it should
      ok | Shut everything off, had to reset it.
      ok | tested twice, tripped twice
      fault | turned it to the bottom and she kept firing
      fault | it's been jumpered out
      fault | sailed past the setting without cutting
      fault | trips only if you whack the box
      none | electrician did it pre-season
      none | it's set at one twenty
      none | need to warm up before I can test
      none | never had cause to find out
      ok+ | cuts out properly, mice have been in the control box mind
      none | the elevator overload tripped earlier
    to_yes_is_ok: |
      yes | it does, straight off
      no | didn't, no
      none | how do you test that
      yes | yeah burner dropped out
    to_yes_is_fault: |
      no | no, it went like it should
      yes | afraid it does, no reaction
      clash | no, it never trips
      none | it failed last year
  - type: number
    name: outgoing grain moisture
    unit: "%"
    said: |
      value | coming off at [fourteen and a half]
      value | in at {21}, out at [15]
      value | tester says [13.8]
      value | mill wants {fifteen}, this is [14.7]
      value | bit over-dried, [twelve point nine]
      value+ | [16.2], the discharge rollers keep jamming
      value | {15.4}, scratch that, cooled sample's [14.9]
      value | Batch {three} tested [14] even.
      none | going in at {twenty two}
      none | taking out {five} points a pass
      none | elevator docked us at {16} last load
      none | bites like {fourteen} or {fifteen}
      none | shooting for {14.5}
      none | bushel weight's {76}
      none | somewhere under {sixteen}
  - type: number
    name: plenum air temperature
    unit: °C
    said: |
      value | hot side's running [ninety five]
      value | [80] on the dial
      value | knob's at {100}, thermometer's at [97]
      value | dropped her from {90} to [sixty five] for the malting barley
      value | [a hundred and five] just now
      value+ | [88], fan's shaking the whole tower
      value | air [seventy], grain {forty}
      value | I'd call it [92]
      none | exhaust is {38}
      none | seed mustn't see more than {sixty}
      none | we ran {110} on maize
      none | passing {fifty} on its way up
      none | doing {twelve} tonne an hour
      none | Bill radioed {85}
      none+ | rung {nine} on the ladder's broken
  - type: choice
    name: wet bin level
    choices: empty, half, full
    said: |
      empty | I can see the cone, nothing in it
      empty | ran out ten minutes ago
      empty | full at breakfast, empty now
      half | up to the middle ring
      half | as much gone as left
      half | near enough half
      full | heaped to the roof
      full | won't take another trailer, she's topped out
      full+ | chockers, and it's starting to smell musty
      none | it holds sixty tonne
      none | either half or full, window's dusty
      none | will be empty by tonight
