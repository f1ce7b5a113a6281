title: Bakery production line
steps:
  - type: yes_no
    yes_is_ok: |
      Does the metal detector reject all the test pieces?
      Metal detector check passed?
    yes_is_fault: |
      Does the metal detector miss any test piece?
      Metal detector check failed?
    described: |
      ok | every wand got kicked off
      ok | ferrous, non-ferrous, stainless, all binned
      ok | Picked up the lot.
      ok | all test loaf go in reject box
      ok+ | caught them all but the bin lock's broken
      fault | stainless went straight through
      fault | it beeps but the loaf carries on
      fault | didn't notice a thing
      fault | missed the brass
      none | ferrous rejected, others still to go
      none | earlies signed it off
      none | who's got the test sticks
      none | yes chef, I mean Carol, two secs
    to_yes_is_ok: |
      yes | yep, each and every one
      yes | yes, no misses
      no | no, last one slipped by
      no | all except the small one
    to_yes_is_fault: |
      no | no, got them all
      no | nope, full marks
      yes | yeah, the stainless
      none | no it's good, only missed the ferrous
  - type: yes_no
    yes_is_ok: |
      Are the pest traps free of activity?
      Pest traps clear?
    yes_is_fault: |
      Any activity in the pest traps?
      Anything in the pest traps?
    described: |
      ok | all empty
      ok | bait's untouched in every box
      ok | No moths, no droppings.
      ok | not so much as a whisker
      fault | dead mouse behind the prover
      fault | sticky board's covered in moths
      fault | something's been nibbling the block
      fault | found beetles in one
      fault | is small cockroach inside
      ok+ | nothing in them, there's a gap under the dock door though
      none | pest man comes Thursday
      none | we caught one at Christmas
      none | the ones by the door are empty, haven't done the rest
    to_yes_is_ok: |
      yes | yes, nothing caught
      yes | they are, thank God
      no | no, we've a visitor
      none | contractor's report says so
    to_yes_is_fault: |
      no | no, not a dicky bird
      no | nah, zilch
      yes | yeah, a few weevils
      yes | yes, by the flour store
  - type: yes_no
    yes_is_ok: |
      Are the slicer blades all intact?
      Slicer blades OK?
    yes_is_fault: |
      Any damaged slicer blades?
      Check the slicer blades for damage. Any found?
    described: |
      ok | no nicks, no breaks
      ok | every band's whole
      ok | Went along with a torch, perfect.
      ok | snapped one's been replaced so they're all sound
      fault | end one's snapped
      fault | there's a chunk out of one
      fault | teeth missing near the weld
      fault | one knife is broke
      fault+ | one's kinked and the crumb tray's cracked too
      ok+ | blades are fine, bagger keeps jamming
      none | need it isolated before I look
      none | engineer thought they looked okay
      none | dough divider knife is fine
    to_yes_is_ok: |
      yes | yeah, all in one piece
      yes | yes, good as new
      no | no, one's chipped
      none | they were yesterday
    to_yes_is_fault: |
      no | no, they're mint
      yes | yes, middle one's cracked
      yes | yep, a little notch
      none | sorry, damaged what
  - type: yes_no
    yes_is_ok: |
      Is the yeast in date?
      Yeast date OK?
    yes_is_fault: |
      Is any of the yeast out of date?
      Yeast expired?
    described: |
      ok | good for another fortnight
      ok | all fresh, use by's next week
      ok | Checked every block, days left on them.
      ok | chucked the old, what's here is in date
      ok+ | dates are good but the chiller door won't seal
      fault | ran out yesterday
      fault | bottom box is a week over
      fault | date is already pass
      fault | It's past its use by.
      none | label's smudged, can't make it out
      none | it turns over so fast it must be okay
      none | the improver's in date
      none+ | my wrist is killing me from these tins
    to_yes_is_ok: |
      yes | yes, well within
      yes | yep, ages yet
      no | no, went off Sunday
      none | stores say it is
    to_yes_is_fault: |
      no | no, all current
      no | none of it
      yes | yeah, one case
      none | no Kasia, wholemeal next
  - type: number
    name: dough temperature
    unit: °C
    said: |
      value | probed it at [twenty seven]
      value | [30], water was a bit warm
      value | out the mixer at [26.5]
      value | dough have [28] degrees
      value | [twenty five] in the centre
      value | I'm getting about [29]
      value | {twenty}, still going up, [twenty six]
      value+ | [32], I think the water chiller's packed in
      value | previous mix {27}, this is [27.5]
      value | Thermometer says [24] love.
      value | it's a [28]
      none | we want {27} ideally
      none | prover's at {38}
      none | mixerman wrote {26}
      none | high twenties by the feel
      none | {28} at the very most
  - type: number
    name: loaf weight
    unit: g
    said: |
      value | [eight oh five] on the bench scale
      value | this loaf is [812]
      value | [790], baked a bit long
      value | checkweigher flashed up [808]
      value | tips the scales at [820]
      value | bread is weight [803] gram
      value | {840}, oops tray was on, [810]
      value | label's {800}, loaf's [815]
      value+ | [798] and the divider's dripping oil
      value | Just about [eight hundred].
      value | I weighed [407]
      none | they're sold as {800}
      none | {ten} grams under
      none | line {two} is getting {805}
      none | we scale the dough at {920}
      none | {810} from the QA sheet
  - type: number
    name: bake time
    unit: minutes
    said: |
      value | in to out took [twenty two]
      value | timed a tin, [24] minutes
      value | [26], we slowed the band
      value | it is taking [twenty one] minute
      value | my watch made it [23]
      value | call it [twenty five]
      value | dial's set for {22} but I timed [23.5]
      value+ | [24] and the oven chain's jumping
      value | {eighteen}, no, [nineteen]
      value | That run was [20] on the nose.
      value | they were in for [27]
      none | standard's {twenty four}
      none | rolls get {twelve}
      none | another {five} till they're out
      none | {22} or {23}, lost track
      none | oven man says {25}
  - type: choice
    name: crust colour
    choices: pale, golden, dark, burnt
    said: |
      pale | anaemic looking
      pale | hardly any colour on them
      pale+ | pale, I think a burner's gone out
      golden | lovely honey shade
      golden | first were dark, coming out golden now
      golden | nice light gold
      dark | deep mahogany
      dark | on the dark side
      burnt | like charcoal
      burnt | cremated
      none | they're not burnt
      none | nothing's come out yet
