title: Textile mill
steps:
  - type: yes_no
    yes_is_ok: |
      Does the loom stop when a warp end breaks?
      Warp stop motion working?
    yes_is_fault: |
      Does the loom run on with a broken warp end?
      Warp stop motion faulty?
    described: |
      ok | dropped a pin and it knocked off
      ok | halted within a pick
      ok | loom is stopping then and there
      ok | Snapped a thread, it cut straight out.
      ok+ | stops sharp, the temple's tearing the selvedge though
      fault | kept on weaving
      fault | dropper's down and it's still banging away
      fault | someone's switched the stop motion off
      fault | It took no notice.
      none | weaver says it's okay
      none | the weft stop works
      none | it's designed to, anyway
      none | haan yes Suresh, coming
    to_yes_is_ok: |
      yes | yes madam, immediately
      yes | it does, lamp came on too
      no | no, just ploughs on
      no | nope, didn't trip
    to_yes_is_fault: |
      no | no, pulls up quick
      yes | yeah, wove a whole yard
      yes | it does I'm afraid
      none | no it's fine, it never stopped
  - type: yes_no
    yes_is_ok: |
      Are the motors free of lint?
      Motors clear of fluff?
    yes_is_fault: |
      Any lint built up on the motors?
      Fluff on the motors?
    described: |
      ok | vacuumed this morning, still spotless
      ok | fins are all bare metal
      ok | No fly on any of them.
      ok | did both rows, clean
      fault | wearing a fur coat
      fault | cowl's choked solid
      fault | thick blanket on the end one
      fault | so much cotton is sticking there
      fault+ | caked, and the cable gland's pulled out
      ok+ | they're clean, I've had this cough for weeks though
      none | first couple are alright so far
      none | they get blown down Sundays
      none | can't get behind the frame
    to_yes_is_ok: |
      yes | yeah, not a speck
      yes | they are, love
      no | no, smothered
      none | I'd have thought so, not looked
    to_yes_is_fault: |
      no | no, I've just done them
      no | none whatsoever
      yes | yes, on the vents
      yes | oh, handfuls
  - type: yes_no
    yes_is_ok: |
      Is the carding machine cover locked shut?
      Card cover locked?
    yes_is_fault: |
      Is the carding machine cover unlocked?
      Card cover left open?
    described: |
      ok | latched and the bolt's across
      ok | tugged it, doesn't budge
      ok | fully closed and lock is there
      ok | Locked down tight.
      fault | propped up with a bobbin
      fault | it lifts right up in my hand
      fault | lock's been taken off
      fault | standing ajar
      fault | shut, yes, locked, not at all
      ok+ | it's locked, something's scraping inside mind
      none | overlooker has the key, he'd know
      none | was locked on Saturday
      none+ | there's a roof leak dripping on the sliver cans
    to_yes_is_ok: |
      yes | yep, turned the key myself
      yes | yes, good and fast
      no | no, catch is bust
      none | which card do you mean
    to_yes_is_fault: |
      no | no, it's secure
      no | nope, bolt's home
      yes | yeah, on the doffer side
      none | no Anita, leave that
  - type: yes_no
    yes_is_ok: |
      Are earplugs available at the shed door?
      Earplug dispenser stocked?
    yes_is_fault: |
      Has the earplug dispenser run out?
      Earplug dispenser empty?
    described: |
      ok | loads
      ok | filled to the top
      ok | Hundreds of the things.
      ok | it was empty till I put a box in just now
      ok+ | plenty there, the bracket's coming off the wall though
      fault | it's run out
      fault | none left
      fault | turn the knob and nothing drops, it's empty
      fault | we're out of plugs again
      none | I bring my own
      none | they were ordered, I know that
      none | came in the other way so didn't see
      none+ | my ears ring all night lately
    to_yes_is_ok: |
      yes | yes, heaps
      yes | yeah just took a pair
      no | no, all gone
      no | not a single pair
    to_yes_is_fault: |
      no | no, nearly full
      no | no is have many
      yes | yep, cleaned out
      none | Brenda said it had
  - type: number
    name: weaving shed humidity
    unit: "%"
    said: |
      value | hygrometer on the pillar says [seventy eight]
      value | [62], the doors have been open
      value | RH is coming [75]
      value | whirled the sling, I get [80]
      value | around [seventy two]
      value | {sixty}, [sixty-eight]
      value | it's [74] by the looms
      value | this morning {82}, presently [76]
      value+ | only [55], the humidifier's broken down
      value | Handheld shows [71] percent.
      value | we're on [79]
      none | we keep it at {75} generally
      none | spinning's on {55}
      none | {70} on yesterday's chart
      none | temperature's {28}
      none | below {sixty} for sure
  - type: number
    name: spindle speed
    unit: rpm
    said: |
      value | strobe freezes at [eighteen thousand]
      value | doing [16500]
      value | [14000], we're on a coarse count
      value | headstock screen, [17200]
      value | roughly [fifteen thousand] revs
      value | it is running [19000] sir
      value | {16000}, my mistake, [16800]
      value+ | [17500] but a few are wobbling badly
      value | tacho gave me [15400]
      value | we've come down from {18000} to [17000]
      value | They're spinning at [12000].
      none | good for {twenty thousand} flat out
      none | there's {1008} spindles
      none | jobber told {17000}
      none | programmed for {16000}
      none | next frame's doing {15000}
  - type: number
    name: dye bath pH
    said: |
      value | paper looks like [five]
      value | meter's settled on [4.6]
      value | [ten point eight], soda's just gone in
      value | testing at [5.5]
      value | I think [six] from the strip
      value | pH he is [4.2]
      value | {6.5} before the acid, [4.8] after
      value+ | [5.1] and the dosing pump's leaking
      value | Dipped it, [eleven] dead.
      value | {four}, no, [four and a half]
      value | liquor's at [7]
      none | recipe says {4.5}
      none | it's jet number {six}
      none | {5}, so the dyer says
      none | I'd guess {five} without testing
      none+ | probe's cracked, can somebody order another
  - type: choice
    name: drive belt tension
    choices: slack, correct, tight
    said: |
      slack | flopping about
      slack | sagging like a washing line
      slack | is too much loose
      correct | just the right give
      correct | spot on
      correct | was slack, I adjusted it, perfect now
      tight | overtensioned, no give whatsoever
      tight | way too taut
      tight+ | too tight and the pulley's chipped
      none | it's not slack
      none | can't press it while it's running
      none | tackler reckons it's right
