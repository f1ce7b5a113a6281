title: Concrete plant
steps:
  - type: yes_no
    yes_is_ok: |
      Does the mixer stop when the hatch is opened?
      Mixer hatch interlock OK?
    yes_is_fault: |
      Can the mixer run with the hatch open?
      Hatch interlock faulty?
    described: |
      ok | lifted the lid, power dropped out
      ok | won't start with it up
      ok | Kills the motor instantly.
      ok | hatch open, mixer finish, no turning
      ok+ | it tripped like it should, lid strut's knackered though
      fault | lid's up and the paddles are still going round
      fault | someone's taped the switch over
      fault | it's been bridged out
      fault | never cut off
      fault | used to trip, doesn't any more
      none | passed at the last audit
      none | can't try it mid batch
      none | no Paulo, wait for the truck
      none | I'd imagine it works
    to_yes_is_ok: |
      yes | yeah, right on cue
      yes | it does, just tried
      no | no, keeps churning
      no | only if you wiggle the switch
    to_yes_is_fault: |
      no | no chance, locks right out
      no | nope, dead as a dodo
      yes | yes, just watched it do it
      none | Sean says it can't
  - type: yes_no
    yes_is_ok: |
      Is the silo filter free of escaping dust?
      No dust from the silo vent?
    yes_is_fault: |
      Any dust escaping from the silo filter?
      Silo vent puffing dust?
    described: |
      ok | not a wisp
      ok | tanker's blowing in and the air's clear
      ok | Haven't seen any, watched the whole fill.
      ok | new cartridges sorted it, nothing coming out
      fault | great grey cloud up top
      fault | cement's blowing out round the lid
      fault | little puff every pulse
      fault | powder is come outside from filter
      fault+ | it's billowing, and the high level alarm doesn't sound
      ok+ | vent's clean as a whistle but one silo leg is badly corroded
      none | neighbour says he saw a plume
      none | too dark to tell
      none | the sand pile's blowing about a bit
      none | I'll watch it at the next delivery
    to_yes_is_ok: |
      yes | yes, clear air
      yes | yep nothing showing
      no | no, it's chucking it out
      none | yes fine, there's cement pouring out the vent
    to_yes_is_fault: |
      no | not a sausage
      no | no have dust
      yes | yeah, a thin trail
      yes | there is, at the seam
  - type: yes_no
    yes_is_ok: |
      Is the eyewash station stocked?
      Eyewash bottles all there?
    yes_is_fault: |
      Is the eyewash station short of bottles?
      Any eyewash missing?
    described: |
      ok | both full and sealed
      ok | plenty in there
      ok | I refilled it just now
      ok | Full set on the rack.
      fault | we're out
      fault | just an empty bracket
      fault | somebody's nicked one
      fault | bottle is finish
      fault | cupboard's bare
      ok+ | fully stocked, the tap next to it is leaking
      none | stores were supposed to top it up
      none | where do they keep that
      none | there's plasters in the office kit
      none+ | my hands are cracking from the cement
    to_yes_is_ok: |
      yes | yes, to the brim
      yes | sure is, brand new ones
      no | no, all used up
      no | it will be when the order comes
    to_yes_is_fault: |
      no | no, got the lot
      yes | yeah, one down
      yes | yes, left slot's empty
      none | yeah driver, bay two
  - type: yes_no
    yes_is_ok: |
      Does the discharge gate close fully?
      Discharge gate shutting properly?
    yes_is_fault: |
      Is the discharge gate failing to close?
      Gate sticking open?
    described: |
      ok | slams right home
      ok | shuts tight every time
      ok | Cycled it, no gap.
      ok | chipped the crust off and it seats nicely now
      ok+ | closes all the way but the air line's hissing
      fault | stops an inch short
      fault | jammed halfway
      fault | you've to belt it with a hammer to get it shut
      fault | gate is not closing till end
      fault | there's a stone wedged holding it open
      none | it opens alright, not tried shutting it
      none | was playing up in the summer
      none | batcher reckons it's grand
      none | say that again, truck went by
    to_yes_is_ok: |
      yes | yep, snaps shut
      yes | yes is closing nice
      no | no, I can see daylight
      no | not quite, no
    to_yes_is_fault: |
      no | nah, seals up fine
      no | no, goes right across
      yes | afraid so, every other batch
      none | no, it's just stuck wide open
  - type: number
    name: slump
    unit: mm
    said: |
      value | dropped [seventy five]
      value | I get [120] off the rod
      value | [160], sand's wet this morning
      value | slump is came [ninety]
      value | bang on [100]
      value | first cone {60}, I botched that, the redo's [80]
      value | about [one ten] I think
      value | Rule shows [135].
      value | {fifty}, beg pardon, [sixty five]
      value+ | [140] and the cone's badly dented, we need a new {one}
      value | she's a [seventy]
      none | ticket calls for {100}
      none | driver guessed {eighty}
      none | {150} tops
      none | that's a {six} metre load
      none | last truck was {90}
  - type: number
    name: sand moisture
    unit: "%"
    said: |
      value | probe's giving [five point two]
      value | [7], it rained all night
      value | speedy tester makes it [4.5]
      value | dried a sample, works out at [six] percent
      value | screen in the batch hut has [3.8]
      value | say [five], near enough
      value | moisture is showing [4] only sir
      value | up from {three} to [five and a half]
      value+ | [6.1] but the probe keeps dropping out
      value | um, [four point nine]
      value | bin {two} sand is [5.4]
      none | computer's defaulted to {five}, that's not a reading
      none | {4} on the supplier's docket
      none | gravel's at {1.5}
      none | {five} or {six}
      none | normally it's around {four}
  - type: number
    name: mixing time
    unit: seconds
    said: |
      value | that batch took [forty five]
      value | is take [sixty] second
      value | clocked it at [52]
      value | [ninety], it's a fibre mix
      value | stopwatch stopped on [38]
      value | I counted [fifty] give or take
      value | set for {40}, actually ran [43]
      value | we did [55] this time
      value | {thirty}, [thirty-five]
      value+ | [70] and the gearbox was knocking the whole way
      value | Phone timer says [48] secs.
      none | timer's set to {forty five}
      none | spec wants {30} minimum
      none | {ten} longer than usual
      none | {60} on the other plant
      none | shall I time batch {three}
  - type: choice
    name: admixture tank level
    choices: full, half, low, empty
    said: |
      full | right up to the neck
      full | was low, delivery's been, it's brimming
      half | about midway
      half | half a tank near enough
      low | just a few inches left
      low | nearly out
      low+ | getting low and the bund's cracked
      empty | bone dry
      empty | we've run out completely
      none | it isn't full
      none | order sheet has it as half
      none | tank's too filthy to see through
