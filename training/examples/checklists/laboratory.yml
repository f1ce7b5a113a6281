title: Laboratory
steps:
  - type: yes_no
    yes_is_ok: |
      Does the eyewash station run properly?
      Eyewash flow OK?
    yes_is_fault: |
      Is the eyewash flow weak or blocked?
      Flush the eyewash. Any problem?
    described: |
      ok | two nice even fountains
      ok | caps popped off and it's gushing
      ok | ran it three minutes, strong throughout
      ok | Plumber's been, and it's flowing beautifully.
      fault | barely a dribble
      fault | left nozzle's doing nothing
      fault | handy if you've only got one eye
      fault | pushed the paddle and it just coughed
      ok+ | good jets, drain's backing up onto the floor though
      none | tag was signed last Thursday
      none | safety shower runs fine
      none | need to find a bucket first
      none | how long am I supposed to run it
      none | a postdoc told me it's feeble
    to_yes_is_ok: |
      yes | it does, soaked my lab coat
      no | no, pressure is very less
      clash | yeah nothing comes out
      none | I'm sure it would
    to_yes_is_fault: |
      no | nope, full blast
      yes | weak, yeah
      none | it was before the refit
      no | neither, it's spot on
  - type: yes_no
    yes_is_ok: |
      Are all the chemical containers labelled?
      Everything labelled?
    yes_is_fault: |
      Are there any unlabelled containers?
      Any mystery bottles?
    described: |
      ok | name, date and hazard on every one
      ok | went through all the benches, nothing anonymous
      ok | even the water's got a sticker
      ok | Didn't find one without.
      fault | beaker of something blue with nothing written on
      fault | solvent's washed the marker off three flasks
      fault | all but a Winchester under the sink
      fault | there's a jar here, God knows what, it's blank
      none | my own bench is
      none | students were told to
      none | drawers all have labels
      none | starting on the top shelf now
      ok+ | all marked, but this ether's years old and has crystals round the cap
      fault+ | two bare vials, plus the nitric's stored with the acetone
    to_yes_is_ok: |
      yes | yes, each and every
      no | not the waste ones
      none | the ones at the front are
      yes | they are now, we had a blitz and I've rechecked
    to_yes_is_fault: |
      no | none that I could find and I looked everywhere
      yes | a whole rack of them
      none | probably, knowing this lot
      clash | no, just some with no label
  - type: yes_no
    yes_is_ok: |
      Are the gas cylinders secured?
      Cylinders chained?
    yes_is_fault: |
      Are any gas cylinders unsecured?
      Any cylinder standing loose?
    described: |
      ok | all three strapped to the wall
      ok | tried rocking them, going nowhere
      ok | Clamped up snug.
      ok | new argon's in the rack with the others, chains across
      fault | nitrogen's free standing in the middle of the floor
      fault | chain's there, it's just not round anything
      fault | one is held with a bit of string
      fault | helium's leaning on the bench
      none | BOC normally strap them when they deliver
      none | can't see past the glovebox
      none | the CO2's tied, not been to the others
      none | pause for a sec
      none+ | I can hear this regulator hissing slightly
      ok | none of them's loose
    to_yes_is_ok: |
      yes | yep, double chained
      no | the full ones are, the empty isn't
      none | yes Wei, use the small centrifuge
      yes+ | they are but the oxygen hose is cracked
    to_yes_is_fault: |
      no | no, all in their brackets
      yes | one, the buckle's undone
      none | not according to the technician
      no | nah they're tied up good
  - type: yes_no
    yes_is_ok: |
      Is the spill kit complete?
      Spill kit fully stocked?
    yes_is_fault: |
      Is anything missing from the spill kit?
      Spill kit short?
    described: |
      ok | matches the list item for item
      ok | pads, socks, neutraliser, goggles, it's all in here
      ok | never been opened, still shrink-wrapped
      ok | We used it in May but it's been replenished, I just counted.
      fault | no absorbent left
      fault | just a dustpan and a lonely glove
      fault | it's been raided
      fault | everything save the disposal bags
      none | top layer's there, still digging
      none | inventory system shows it full
      none | is it the yellow tub
      none | we're low on pipette tips
      fault+ | granules are gone and the cupboard it's in is corroding through
      none | feels heavy enough, I guess it's alright
    to_yes_is_ok: |
      yes | it is, nothing to reorder
      no | almost, needs pads
      clash | yes, half of it's gone
      none | can't find the contents list so I don't know
    to_yes_is_fault: |
      no | not a thing
      yes | the bicarb is
      none | let me tip it out
      no | no, ticked off the lot
  - type: number
    name: fume hood face velocity
    unit: m/s
    said: |
      value | anemometer averages [0.52]
      value | [point four five] with the sash at working height
      value | sticker says {0.5}, I'm getting [0.41]
      value | hood {three} is drawing [zero point six]
      value | monitor has [0.48] metres a second
      value+ | [0.3] and the low flow alarm never went off
      value | first try {0.2} with the door open, proper reading [0.5]
      value | Sluggish, [0.35].
      none | sash is at {500} mil
      none | minimum's {0.4}
      none | certified at {0.55} in June
      none | wandering from {0.3} to {0.6}
      none | next hood along does {0.5}
      none | would {0.38} be a pass
      none+ | fan's been screeching for {two} days
  - type: number
    name: ultra-low freezer temperature
    unit: °C
    said: |
      value | she's at [minus eighty]
      value | [-79] on the door
      value | warmed to {minus seventy} while I was in it, back to [minus seventy eight]
      value | [negative eighty one] right now
      value | set {-80}, showing [-77]
      value+ | [minus 72], compressor sounds dreadful
      value | freezer {two} reads [-80.5]
      value | about [minus seventy six]
      none | it's a {minus eighty}, the big upright
      none | alarm trips at {-65}
      none | colder than {minus seventy}
      none | Lena saw {-78} earlier
      none | risen {four} degrees
      none | the little freezer's {minus twenty}
      none | chart for Sunday shows {-81}
  - type: choice
    name: waste solvent drum level
    choices: low, half, full
    said: |
      low | just a splash in the bottom
      low | hardly been used
      low | full one went yesterday, this is low
      half | about midway up
      half | fifty percent give or take
      half | round about half
      full | up to the neck
      full | couldn't get another drop in
      full+ | brimming, and the cap's cracked
      none | it isn't full
      none | drum's opaque, no way to see
      none | should be low after the collection
