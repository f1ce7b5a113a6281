title: Airport ground equipment
steps:
  - type: yes_no
    yes_is_ok: |
      Is the towbar shear pin intact?
      Shear pin OK?
    yes_is_fault: |
      Is the towbar shear pin damaged?
      Shear pin bent or broken?
    described: |
      ok | straight as a die
      ok | pulled it out, not a mark
      ok | it's in one piece
      ok | Fresh pin, I put it in myself.
      ok+ | pin's good, towbar tyre's flat though
      fault | sheared right through
      fault | it's got a step in it
      fault | bent like a banana
      fault | pin is break
      fault+ | head's off it and the jaw won't lock
      none | earlies signed it off
      none | bar's out on stand twelve
      none | we snapped one last month
    to_yes_is_ok: |
      yes | yep, like new
      yes | affirm, no damage
      no | no, it's cracked
      none | yes captain, brakes released
    to_yes_is_fault: |
      no | no, it's perfect
      yes | yeah, half sheared
      yes | yes, a slight kink
      none | need pliers to get it out
  - type: yes_no
    yes_is_ok: |
      Does the belt loader stop on the emergency button?
      Belt e-stop working?
    yes_is_fault: |
      Does the belt run on after the emergency button is pressed?
      Belt e-stop failed?
    described: |
      ok | halted on the spot
      ok | top and bottom buttons both kill it
      ok | everything shut down
      ok | I push red, belt is stop.
      ok+ | stops fine, belt edge is shredding
      fault | bags are still going up
      fault | top button's useless
      fault | whacked it and nothing
      fault | only stops on the key
      fault+ | doesn't stop, and the handrail's bent
      none | we're mid load, can't test now
      none | GSE shop said they fixed it
      none | bottom one works, not tried the top
    to_yes_is_ok: |
      yes | yeah, immediately
      yes | it does, cuts clean
      no | no, keeps trundling
      none | it's supposed to
    to_yes_is_fault: |
      no | nope, dead still
      yes | yes, won't quit
      yes | yeah it ignores it
      none | no Dev, those are transfers
  - type: yes_no
    yes_is_ok: |
      Is the stand free of FOD?
      Stand clear of debris?
    yes_is_fault: |
      Any FOD on the stand?
      Debris lying about?
    described: |
      ok | walked it, found nothing
      ok | clean as a plate
      ok | not even a bag tag
      ok | Sweeper's been and I've checked, it's spotless.
      ok+ | no debris, one floodlight's out
      fault | suitcase wheel on the centreline
      fault | shrink wrap blowing about
      fault | there's screws all over
      fault | have broken plastic near the bridge
      fault+ | bits of strap everywhere, and the cone rack's collapsed
      none | nose area's fine, still walking
      none | ops did a sweep at five
      none+ | ground power lead's got a split in it
    to_yes_is_ok: |
      yes | yes, fully clear
      yes | yep, just walked it
      no | no, there's a bolt
      none | yes, rubbish all over
    to_yes_is_fault: |
      no | none, we picked it
      no | no, zilch
      yes | yeah, a padlock
      none | which stand are we talking
  - type: yes_no
    yes_is_ok: |
      Is the tug's extinguisher needle in the green?
      Extinguisher charged?
    yes_is_fault: |
      Is the tug's extinguisher needle outside the green?
      Extinguisher discharged?
    described: |
      ok | smack in the green
      ok | fully charged
      ok | needle's where it should be
      ok | Swapped it, the new one's at full pressure.
      ok+ | pressure's good, bracket's hanging by a thread
      fault | it's in the red
      fault | needle's on the peg, empty
      fault | somebody's let it off
      fault | dropped just below the green
      fault | gauge showing recharge
      none | dial's fogged, can't read it
      none | tag says it was fine in July
      none | the one on the steps is green
    to_yes_is_ok: |
      yes | yeah, dead centre
      yes+ | it is but the hose is perished
      no | no, way down
      none | bound to be
    to_yes_is_fault: |
      no | no, well inside
      yes | yes, in the red bit
      yes | yep, it's flat
      none | let me unclip it
  - type: number
    name: ground power output voltage
    unit: V
    said: |
      value | putting out [115]
      value | panel's on [one sixteen]
      value | [113], long cable
      value | meter at the plug says [114.5]
      value | {150}, sorry, [115]
      value | it give [117] volt
      value+ | [112] but the plug's getting hot
      value | {400} hertz and [115] volts
      value | steady at [118]
      value | I've got about [114]
      value | came up to [116]
      none | rated {115}
      none | it trips at {125}
      none | flight deck say {110}
      none | that's unit {nine}
      none | sags {three} volts on load
  - type: number
    name: electric tug charge
    unit: percent
    said: |
      value | she's at [eighty]
      value | [100], straight off charge
      value | dash reads [46]
      value | only [twenty], nobody plugged it in
      value | battery is have [65]
      value | {seventy}, [seventy-four]
      value+ | [55] and it's draining weirdly fast, get it looked at
      value | began on {90}, now [38]
      value | there's [72] left
      value | [ninety one] percent mate
      value | showing, um, [59]
      none | we swap at {thirty}
      none | other tug's on {85}
      none | handover sheet had {70}
      none | towing {four} dollies
      none | {sixty} something
  - type: number
    name: chocks on the stand
    said: |
      value | there's [six] out
      value | [four], it's only a turboprop
      value | I see [eight]
      value | we have [six] piece
      value | {five}, found another, [six]
      value | counted [ten] on the trolley, that's the lot
      value+ | [6], but they're crumbling
      value | should be {eight} and it's [eight]
      value | just the [two]
      value | got [seven] here
      value | [4] altogether
      none | airline wants {six}
      none | {five} cones
      none | Kofi thinks {eight}
      none | bring us {two} more, Lee
      none | she's due in {twenty}
  - type: choice
    name: stair stabiliser position
    choices: up, down
    said: |
      up | retracted
      up | legs are tucked away
      up | clear of the ground
      up | they were down, I've raised them
      down | planted on the concrete
      down | all four deployed
      down | feet are on the deck
      down | jacks down and locked
      down+ | lowered, one's leaking oil
      none | want them up or down?
      none | about to drop them
      none | driver radioed that they're down
