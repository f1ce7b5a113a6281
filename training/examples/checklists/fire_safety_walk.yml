title: Fire safety walk
steps:
  - type: yes_no
    yes_is_ok: |
      Are the escape routes clear?
      Exits unobstructed?
    yes_is_fault: |
      Is anything blocking the escape routes?
      Any obstructions at the exits?
    described: |
      ok | you could drive a bus down them
      ok | done every corridor and both stairs, nothing in the way
      ok | No boxes, no bikes, no nothing.
      ok | those chairs have finally gone so it's a straight run out
      ok+ | all passable but the stair carpet's lifting, someone'll go flying
      fault | there's a photocopier parked across the back door
      fault | had to turn sideways to get past the deliveries
      fault | grand except for the wheelie bins outside the east exit
      fault | only done the ground floor and already found a pallet in the doorway
      none | first floor's good, two more to go
      none | cleaners tell me they moved it all
      none | Do you mean inside or outside?
      none | it was chock-a-block at Christmas
      none+ | the extinguisher here has lost its pin
    to_yes_is_ok: |
      yes | they are, end to end
      no | only if you climb over a sofa
      clash | yeah they're full of junk
      none | so far, yes
    to_yes_is_fault: |
      no | not a sausage
      yes | yep, a cage of laundry
      none | there'd better not be
      no | nah I walked the whole lot
  - type: yes_no
    yes_is_ok: |
      Does the fire door close fully by itself?
      Door self-closes OK?
    yes_is_fault: |
      Does the fire door stick open?
      Let the door go. Does it stop short?
    described: |
      ok | swung to and clicked
      ok | let go from halfway and it still latched
      ok | Shuts like a bank vault.
      ok | new closer's on and pulls it right home
      fault | stops an inch shy of the frame
      fault | drags on the lino and stays there
      fault | closes great if you kick it
      fault | the arm is disconnected so door is just standing
      fault+ | doesn't latch, plus the glass panel's cracked
      ok+ | goes shut on its own, the smoke seal's hanging off mind
      none | waiting for these people to go through
      none | facilities have it down as repaired
      none | the lift doors close alright
      none | it's a sixty minute door
    to_yes_is_ok: |
      yes | it does, nice and smooth
      no | not without a shove
      none | I expect it would
      no | used to, not any more
    to_yes_is_fault: |
      no | never, tried it three times
      yes | it does on the last bit
      clash | no, it just stays ajar
      none | no thanks Pat, I've had one
  - type: yes_no
    yes_is_ok: |
      Are all the exit signs lit?
      Running man signs illuminated?
    yes_is_fault: |
      Are any exit signs out?
      Any dark exit signs?
    described: |
      ok | glowing away, every last one
      ok | all shining green
      ok | not a single dud
      ok | Sparky did the lobby one and now they're all on.
      fault | the one over the canteen's blown
      fault | stairwell sign is black
      fault | eleven lit out of twelve
      fault | little green fella's in darkness by the loading dock
      none | the ones I've passed were on
      none | sun's right on it, I can't tell
      none | they're LEDs, they must be fine
      none | skip this for now
      none | corridor lights are on
      ok+ | every one's lit, though this arrow points at a broom cupboard
    to_yes_is_ok: |
      yes | yes ma'am, throughout the building
      no | all bar one
      none | according to the contractor, yes
      yes | uh huh, bright as anything
    to_yes_is_fault: |
      no | none, been right round
      yes | a couple in the basement
      none | none in this wing anyway
      yes+ | yeah by the gents, and it's dangling on its wires
  - type: yes_no
    yes_is_ok: |
      Is the extinguisher's service in date?
      Service label current?
    yes_is_fault: |
      Is the extinguisher overdue for service?
      Service label expired?
    described: |
      ok | good for another eight months
      ok | sticker shows it was done last week
      ok | not due till next autumn
      ok | Well within date.
      fault | ran out in the summer
      fault | this hasn't been serviced in four years
      fault | lapsed, only by a fortnight
      fault | tag's way past due, buddy
      fault+ | out of date and the needle's in the red
      none | label's rubbed off, can't read a thing
      none | Chubb come every year I think
      none | it's a six litre foam
      none | let me get my glasses
      none+ | bracket's pulling out of the plaster
    to_yes_is_ok: |
      yes | just about, month to go
      no | nope, missed the last visit
      clash | yes, it expired ages ago
      none | is it the punched hole I'm looking at
    to_yes_is_fault: |
      no | no, freshly stickered
      yes | by a mile
      none | the manager says not
      no | it isn't, there's loads of time on it
  - type: number
    name: extinguishers on this floor
    said: |
      value | counted [eight] of them
      value | [6] including the foam by the lift
      value | plan shows {ten}, I found [nine]
      value | {seven}, oh wait there's another, [eight]
      value | level {3} has [five], just been round
      value | {two} foam and {two} powder so [four] altogether
      value+ | [Twelve], and somebody's using them as door stops.
      value | there is [7] in total
      none | {three} so far
      none | the register lists {eleven}
      none | upstairs had {six}
      none | at least {five}
      none | {two} fire blankets
      none | Am I meant to have {eight}?
      none+ | call point {14} has its glass smashed
  - type: number
    name: gap around the fire door
    unit: mm
    said: |
      value | gauge goes in to [three] mil
      value | [4] at the widest
      value | limit's {four} and we've got [six]
      value | looks like [3.5] on the wedge
      value | last survey {5}, since rehanging it's [3]
      value+ | [five] millimetres, top hinge is working loose
      value | a snug [two]
      value | door {12} measures [4] mm
      none | under {four} anyway
      none | {3} or {4}, hard to say
      none | the leaf is {44} thick
      none | joiner told me {three}
      none | left my gauge in the van, {two} ticks
      none | it's opened up by {one} mil
      none | anything above {4} fails
  - type: choice
    name: alarm panel status
    choices: normal, fault, disabled
    said: |
      normal | just the green power light
      normal | system healthy, it says
      normal | the fault's cleared, back to normal
      fault | it's beeping with an open circuit error
      fault | showing a fault on loop two
      fault | battery failure message on the screen
      disabled | zone four's been isolated for the builders
      disabled | somebody has switched the detection off
      normal+ | nothing showing, all quiet, but the cabinet lock is busted
      none | amber lamp, could be fault or disabled
      none | night porter said it was normal
      none | panel's in the other building
