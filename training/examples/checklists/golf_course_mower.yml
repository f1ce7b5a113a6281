title: Golf course mower
steps:
  - type: yes_no
    yes_is_ok: |
      Do the reels cut paper cleanly?
      Reels on cut?
    yes_is_fault: |
      Do any reels fail to cut paper?
      Any reel off cut?
    described: |
      ok | snips it right across, all three
      ok | like scissors
      ok | sharp as a razor
      ok | Backlapped them and they slice lovely.
      ok+ | cutting well, rear roller's got play in it
      fault | just folds it over
      fault | centre unit's chewing it
      fault | no cut on the left end
      fault | blunt as a spoon
      fault+ | tears it, and the bedknife's dinged
      none | done the first, it's good, two to go
      none | they were ground over winter
      none | anyone got a strip of paper
    to_yes_is_ok: |
      yes | yep, crisp
      yes | yes is cutting very nice
      no | no, it pinches
      none | yes sir, play through
    to_yes_is_fault: |
      no | no, they all slice it
      yes | yeah, the right wing
      yes | one does, at the heel
      none | mechanic says no
  - type: yes_no
    yes_is_ok: |
      Is the floor under the mower free of oil?
      No oil underneath?
    yes_is_fault: |
      Any oil under the mower?
      Oil on the floor beneath it?
    described: |
      ok | concrete's spotless
      ok | drip tray's empty
      ok | only grass clippings
      ok | Stood all night and not a spot.
      ok+ | dry below, but a hose is rubbing on the frame
      fault | puddle under the pump
      fault | few fresh drops
      fault | patch like a dinner plate
      fault | mucho oil on the floor
      fault+ | it's dripped, and the steering's juddering
      none | it striped the ninth with oil last year
      none | I'll have to roll it forward
      none+ | the tractor's leaking diesel
    to_yes_is_ok: |
      yes | yeah, dry as dust
      yes | it is, totally
      no | no, there's a stain, wet too
      none | yep, big pool of it
    to_yes_is_fault: |
      no | nope, none
      no | no, cardboard's clean
      yes | yes, by the front wheel
      none | too dark in this shed
  - type: yes_no
    yes_is_ok: |
      Is the roll bar up and pinned?
      ROPS locked upright?
    yes_is_fault: |
      Is the roll bar folded or unpinned?
      ROPS left down?
    described: |
      ok | upright, both pins in
      ok | I locked it up myself
      ok | standing and clipped
      ok | Had it down for the trees, it's back up and pinned.
      ok+ | up and locked, seat belt's frayed though
      fault | it's folded back
      fault | up but no pins
      fault | lying flat
      fault | one pin is lost
      fault+ | stuck down, and the seat's loose
      none | we're told to keep it up
      none | mower's out on the twelfth
      none | Callum said he'd raised it
    to_yes_is_ok: |
      yes | yes, both sides
      yes | aye, all secure
      no | no, it's down
      none | normally is
    to_yes_is_fault: |
      no | no, up and fixed
      yes | yeah, somebody dropped it
      yes | yes, pin's out
      none | what's the roll bar
  - type: yes_no
    yes_is_ok: |
      Have the bearings been greased?
      Greasing done?
    yes_is_fault: |
      Do the bearings still need greasing?
      Greasing outstanding?
    described: |
      ok | just did every nipple
      ok | pumped till it showed fresh
      ok | all done, gun's away
      ok | already I put grease, all points
      ok+ | Greased the lot. One bearing's rumbling, mind.
      fault | not been touched
      fault | we're out of grease
      fault | did half and the gun packed up
      fault | they're dry as a stick
      fault | forgot, sorry
      none | it's ticked on the board
      none | whose job is that
      none | I'd need to look
    to_yes_is_ok: |
      yes | yep, after washdown
      yes | yes, did them myself
      no | no, not yet
      none | Jim reckons they have
    to_yes_is_fault: |
      no | no, I've done them
      yes | yeah, all of them
      yes+ | they do, and my shoulder's too sore to do it
      none | no Alfie, rake the bunkers
  - type: number
    name: height of cut
    unit: mm
    said: |
      value | bar reads [3.5]
      value | [four] on the prism
      value | measured [3.2] on all units
      value | [five], we've just top dressed
      value | {three}, no, [3.1]
      value | gauge is say [4.5]
      value+ | [3.8] but it's scalping on the turns
      value | boss wants {3}, it measures [3.4]
      value | I make it [2.9]
      value | bang on [three] on the dial gauge
      value | checks out at [4.2]
      none | we'll drop to {2.8} for the medal
      none | fairway mower's at {twelve}
      none | whiteboard has {3.5}
      none | raised it {half} a mil
      none | greens are stimping {ten}
  - type: number
    name: tyre pressure
    unit: psi
    said: |
      value | [twelve] pounds
      value | all reading [14]
      value | [ten], soft for the greens
      value | pencil gauge has [13]
      value | {sixty}, ha, [sixteen]
      value | tyre have [eleven]
      value+ | [8], I think there's a slow puncture
      value | let it down from {18} to [12]
      value | about [15] I think
      value | got [nine and a half]
      value | she's holding [12.5]
      none | max {22} on the sidewall
      none | needs to be {twelve}
      none | buggy's got {20}
      none | below {ten}
      none | I'm on the {seventh}
  - type: number
    name: hour meter
    unit: hours
    said: |
      value | [1342] on the clock
      value | she's up to [six hundred and ten]
      value | [48], still nearly new
      value | little window says [2075]
      value | {819}, pardon, [891]
      value | is [1560] hour
      value+ | [3020] and she's burning oil
      value | {700} at service, [764] today
      value | reads [455.5]
      value | I see [990]
      value | that's [1208] there
      none | oil change due at {1400}
      none | greens take {three} hours
      none | logbook's got {1330}
      none | lease allows {750} a year
      none | nearer {2000} than {1000}
  - type: choice
    name: grass box level
    choices: empty, half full, full
    said: |
      empty | just tipped them
      empty | not a blade in there
      empty | hosed out, nothing inside
      empty+ | nothing in them, one's split down the side
      half full | up to the middle
      half full | about half
      half full | fifty percent or so
      full | spilling over
      full | heaped with clippings
      full | empty at the first, packed now
      none | there's something in them, can't see how much
      none | they'll be full by the fifth
