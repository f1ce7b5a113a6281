title: Passenger lift
steps:
  - type: yes_no
    yes_is_ok: |
      Do the doors reopen when the beam is broken?
      Door safety edge working?
    yes_is_fault: |
      Do the doors keep closing on an obstruction?
      Door safety edge faulty?
    described: |
      ok | waved my clipboard and they shot back
      ok | high, middle, low, reverses every time
      ok | They bounce open before they touch you.
      ok | cleaned the lenses Monday and it's picking up perfectly
      fault | squashed my toolbag
      fault | sees your hand but ignores anything at ankle height
      fault | they just carry on regardless
      fault | two goes out of five it missed
      ok+ | reopens alright, horrible graunching from the top track though
      none | a tenant says it shut on her pram
      none | car's up on six, I'm waiting
      none | the goods lift one works
      none | what do I block it with
      none | tried the front doors, rear ones still to do
    to_yes_is_ok: |
      yes | they do, instantly
      no | only if you hit the open button
      none | they're designed to
      clash | yeah they ploughed right into the box
    to_yes_is_fault: |
      no | no they back off
      yes | yep, didn't even slow down
      none | not that anyone's reported
      no | they don't, tested with my boot
  - type: yes_no
    yes_is_ok: |
      Does the alarm phone connect?
      Autodialler OK?
    yes_is_fault: |
      Is the alarm phone out of order?
      Any problem with the autodialler?
    described: |
      ok | got through to a nice lady in Leeds
      ok | answered on the second ring, both ways clear
      ok | operator picked up and knew which elevator I was in
      ok | Line was dead last month, new SIM in, call went through.
      fault | just rings and rings
      fault | number not recognised, it says
      fault | I hear them but they can't hear me
      fault | no dial tone whatsoever
      fault+ | dead as a dodo and the car fan's stopped too
      none | it's dialling, hold on
      none | Hello, this is only a test call.
      none | does a self check every three days supposedly
      none | I've no signal on my own phone
      none+ | there's a sharp edge on this button plate
    to_yes_is_ok: |
      yes | yes, spoke with the call centre just now
      no | nah cuts out halfway through dialling
      none | presumably
      yes+ | it does but the emergency light didn't come on
    to_yes_is_fault: |
      no | not at all, straight through
      yes | seems so, I only get static
      none | the concierge thinks it is
      clash | no, it can't call out
  - type: yes_no
    yes_is_ok: |
      Is the ride smooth and quiet?
      Runs without judder or noise?
    yes_is_fault: |
      Any judder or noise during travel?
      Ride rough?
    described: |
      ok | you'd hardly know you were moving
      ok | top to bottom and back, like silk
      ok | no bangs no scrapes no wobble
      ok | wouldn't spill your tea
      fault | big clonk passing the third
      fault | shakes like a washing machine on the way down
      fault | It's squealing against the guides.
      fault | not exactly a Rolls Royce, it lurches
      none | only been up one floor, okay that far
      none | I took the stairs
      none | used to rattle years ago
      none | that drilling's from next door
      ok+ | glides along, the floor indicator's gone blank however
      fault+ | vibration is there, also oil is coming on the car roof
    to_yes_is_ok: |
      yes | very, sweet as a nut
      no | going up yes, coming down no
      none | let me ride it and see
      no | is it heck
    to_yes_is_fault: |
      no | none that I could feel, did the full run
      yes | bit of both
      none | residents say yes
      no | nothing, purrs along
  - type: yes_no
    yes_is_ok: |
      Is the pit clean and dry?
      Pit free of water and rubbish?
    yes_is_fault: |
      Is there water or rubbish in the pit?
      Look in the pit. Any mess?
    described: |
      ok | bare concrete, swept
      ok | you could have a picnic down there
      ok | Not so much as a sweet wrapper, and no damp.
      ok | pumped out last week and it's stayed spotless
      fault | I'd need wellies
      fault | crisp packets, receipts, somebody's keys
      fault | dry but it's full of litter
      fault | couple inches standing in the corner
      none | can't go in without a second man
      none | floods every spring, that one
      none | motor room's tidy
      none | service sheet has it as cleaned
      none+ | the pit stop switch is smashed
      ok+ | neat and bone dry, one buffer's crumbling away
    to_yes_is_ok: |
      yes | both, yeah
      no | clean yes, dry no
      clash | yes, about a foot of water
      none | the bit I can see is
    to_yes_is_fault: |
      no | neither
      yes | there is, heaps of trash
      none | wouldn't surprise me
      no | no, had the lamp in all four corners
  - type: number
    name: levelling error
    unit: mm
    said: |
      value | she stops [five] mil high
      value | dead flush, [zero]
      value | ruler shows [12] at the sill
      value | allowed {ten}, measured [four]
      value | was {20} before adjusting and [3] after
      value+ | [eight], and it creeps down while you stand there, don't like that
      value | car {2} is out by [6]
      value | About [fifteen] millimetres low.
      none | less than {ten}
      none | stopped at floor {seven}
      none | Otis measured {5} on their visit
      none | tolerance is {10} either way
      none | {three} mil worse than before
      none | doors are {900} wide
      none | {nine}, ignore that, I had the rule crooked
  - type: number
    name: door dwell time
    unit: seconds
    said: |
      value | timed it at [five] seconds
      value | stopwatch, [4.2]
      value | they hang open for [eight]
      value | parameter says {6} but I clocked [7]
      value | [three], pretty quick
      value | {five} and a, no, [six] dead
      value+ | I got [4], the door open button's jammed in by the way
      value | ground floor, it is taking [10] seconds
      none | factory default's {three}
      none | a good {five} or {six}
      none | whole trip takes {forty}
      none | give me {ten} seconds to find the timer
      none | it used to be {8}
      none | Could we make it {seven}?
      none+ | lady in flat {9} says it drops suddenly, wants it looked at
  - type: choice
    name: suspension rope condition
    choices: good, worn, broken wires
    said: |
      good | like new along the whole length
      good | no flats, no snags, happy with them
      good | expected worn but they're good
      worn | crowns are flattened and shiny
      worn | thinning a bit, nothing snapped
      worn | fairly worn over the sheave
      broken wires | my rag's catching on snapped strands
      broken wires | little ends sticking out like a hedgehog
      worn+ | rubbed down a fair way, and the gearbox is losing oil
      none | no broken wires on the first metre
      none | they were renewed in twenty nineteen
      none | somewhere between good and worn
