title: Chemical tank farm
steps:
  - type: yes_no
    yes_is_ok: |
      Is the bund drain valve closed?
      Dike drain shut?
    yes_is_fault: |
      Is the bund drain valve open?
      Dike drain left open?
    described: |
      ok | shut and padlocked
      ok | Handle's square to the pipe.
      ok | let the rain off earlier and I've closed it again
      ok | stem's all the way down, seal's on
      fault | they never shut it after draining
      fault | It's about half way.
      fault | lever's in line and water's running out
      fault | locked alright, locked open
      none | procedure is to keep it closed
      none | acid bund's is shut, this is the caustic though
      none | it's under the snow somewhere
      ok+ | valve's closed but there's a crack in the bund wall
      none+ | lagging's fallen off the tank and it's rusty behind
    to_yes_is_ok: |
      yes | yes sir, I tried the wheel
      no | No, full open.
      clash | yes it's draining away, wide open
      none | board operator says it is
    to_yes_is_fault: |
      no | nope, buttoned up
      yes | it is, a couple of turns
      none | it was during the storm
      yes+ | yeah and the handle's sheared so it needs a fitter
  - type: yes_no
    yes_is_ok: |
      Does the safety shower run when pulled?
      Safety shower OK?
    yes_is_fault: |
      Does the safety shower fail to run?
      Safety shower out of service?
    described: |
      ok | absolute deluge
      ok | Filled the test bucket in seconds.
      ok | came on strong and I've wet socks to prove it
      ok | was frozen at dawn, thawed now and flowing full
      fault | pathetic little dribble
      fault | handle comes down, no water
      fault | It's been isolated.
      fault | you'd get wetter in a light mist
      none | eyewash works
      none | tag's initialled for last week
      none | getting the sock to test it
      ok+ | good flow, the green light above it's out
      fault+ | nothing comes and there's pallets blocking the way to it
    to_yes_is_ok: |
      yes | like Niagara
      no | it doesn't, just gurgles
      clash | Yes, pipe's dry.
      none | I'm not pulling that in January
    to_yes_is_fault: |
      no | no it runs grand
      yes | yes, not a drop
      none | can't see why it would
      no+ | No, but the water's scalding from the trace heating.
  - type: yes_no
    yes_is_ok: |
      Are the hazard labels on the tanks legible?
      Placards all readable?
    yes_is_fault: |
      Are any hazard labels faded or missing?
      Any placard unreadable?
    described: |
      ok | can read each one from the road
      ok | Diamonds are bright on all six.
      ok | none faded, none peeled
      ok | they've been renewed, clear as day
      fault | sun's bleached it white
      fault | just four screw holes on tank three
      fault | Painters have gone right over it.
      fault | all there except the hypo
      none | front row's fine, not been to the back row
      none | EHS did a survey I believe
      none | Do pipe markers count?
      ok+ | labels are good. Windsock's in ribbons.
      none+ | there's white crystals growing on that flange
    to_yes_is_ok: |
      yes | They are, no squinting needed.
      no | no, one's flaked off
      clash | yeah you can't read them
      none | these two are
    to_yes_is_fault: |
      yes | the solvent one's faded, yeah
      no | no all present
      none | too foggy to say
      no | not since we replaced them
  - type: yes_no
    yes_is_ok: |
      Is the spill kit complete?
      Spill kit stocked?
    yes_is_fault: |
      Is anything missing from the spill kit?
      Spill kit short?
    described: |
      ok | socks, pads, bags, all there
      ok | Ticked off everything on the list inside.
      ok | packed to the top, nothing used
      ok | I restocked it and it's the full set
      fault | it's been raided
      fault | no drain cover in it
      fault | One glove and a crisp packet.
      fault | got everything but the neutraliser
      none | bin's there, I've not opened it
      none | stores say they refilled it
      none | pads are in, still digging
      ok+ | all present, lid's split and letting rain in though
      none+ | the offloading hose is out of test
    to_yes_is_ok: |
      yes | it is, I've counted
      no | not quite
      clash | yes it's half empty
      none | haven't had a spill so must be
    to_yes_is_fault: |
      no | Nothing at all.
      yes | yeah, the booms
      none | what's meant to be in it
      clash | no, only the granules are gone
  - type: number
    name: caustic tank level
    unit: "%"
    said: |
      value | radar's reading [64]
      value | [Seventy eight] percent on the local.
      value | T {102} is at [41]
      value | the {32} percent caustic, level's [55]
      value | {30} before the tanker, [eighty two] after, that's now
      value | float board shows about [twenty five]
      value | high alarm's {90}, we're [87]
      value+ | [58] and falling with nothing drawing, I don't like it
      none | holds {forty thousand} litres
      none | acid's at {70}
      none | Control room gave me {66}.
      none | under {twenty}
      none | we use {five} a day
      none+ | transmitter's face is all eaten away
      none | should be near {60} by my sums
  - type: number
    name: nitrogen blanket pressure
    unit: mbar
    said: |
      value | pad's holding [twelve]
      value | [8.5] millibar
      value | Gauge on the roof says [ten].
      value | supply's {4} bar, blanket is [15]
      value | dropped to {3} while pumping out, it's come back to [11]
      value | it is [nine] only
      value | {twenty}, correction, [twenty two]
      value+ | [25] and the breather's chattering non-stop
      value+ | I see [6], regulator's icing up badly
      none | vent lifts at {thirty}
      none | oxygen's {2} percent
      none | {five} or {six}, it's a long way off
      none | Yesterday's round had {13}.
      none | it's positive at least
      none | I've {two} flights to climb yet
  - type: choice
    name: bund contents
    choices: dry, rainwater, product
    said: |
      dry | nothing in it at all
      dry | Bare dusty concrete.
      dry | had rainwater, pumped it out, not a drop left
      rainwater | just last night's downpour, tests neutral
      rainwater | inch of clean water from the storm
      rainwater | not product, it's only rain
      product | paper's gone purple, that's caustic
      product | Small pool of what's in the tank.
      product+ | it's chemical, and it's eaten through the floor coating
      none | there's liquid, no idea what
      none | it isn't dry
      none | probably rainwater, I've not been over
