title: Security patrol
steps:
  - type: yes_no
    yes_is_ok: |
      Is the perimeter fence intact?
      Fence line secure?
    yes_is_fault: |
      Is there any breach in the perimeter fence?
      Any cuts or gaps in the fence?
    described: |
      ok | full circuit done, nothing disturbed
      ok | no cuts, no digging, wire's all up
      ok | Tuesday's hole has been welded and the rest's untouched
      ok | Solid all the way round, control.
      fault | somebody's had bolt croppers to it
      fault | two palings swing aside behind the skips
      fault | tree's come down and flattened a section
      fault | secure, unless you count the hole I just walked through
      none | north and east are good, continuing
      none | day shift handed over no issues
      none | brambles are too thick to see it
      none | there's a fox on the railway side
      ok+ | fence is fine, but that white van's back and I don't like it
      fault+ | mesh is peeled up and the camera there's been turned away
    to_yes_is_ok: |
      yes | affirmative, whole length
      no | negative, panel down
      clash | yes, it's been cut
      none | what I've seen of it
    to_yes_is_fault: |
      no | negative, all sound
      yes | yeah, big enough for a kid
      none | dog walker told me there is
      no | none found, lap complete
  - type: yes_no
    yes_is_ok: |
      Are all the external doors locked?
      Outside doors secure?
    yes_is_fault: |
      Did you find any external door unlocked?
      Any doors insecure?
    described: |
      ok | rattled every handle, nothing gave
      ok | place is like Fort Knox
      ok | all nine tried and fast
      ok | Cleaners have gone and locked up properly, I've checked each one.
      fault | smokers' door is propped with a brick
      fault | loading bay opened in my hand
      fault | keys are hanging in the side door, not even turned
      fault | one was on the latch, I've secured it
      none | front's locked, going round the back
      none | manager said she'd do them
      none | my car's locked
      none | Evening sir, can I see your pass?
      ok+ | all locked, there's fresh jemmy marks on the rear frame
      none+ | my radio keeps cutting out, I need another
    to_yes_is_ok: |
      yes | yes, each one I have pulled
      no | all bar the canteen
      none | they were on the ten o'clock round
      clash | yep, back one's wide open
    to_yes_is_fault: |
      no | I didn't, no, tried them all
      yes | I did, the plant room
      none | not yet, four to go
      yes+ | yes, and there's a tap left running inside
  - type: yes_no
    yes_is_ok: |
      Are the yard floodlights all on?
      Yard fully lit?
    yes_is_fault: |
      Are any yard floodlights out?
      Dark spots in the yard?
    described: |
      ok | lit up like Wembley
      ok | every column's burning
      ok | don't even need my torch, they're all going
      ok | They changed the lamp by the gate so none are out.
      fault | pitch black by the fuel tank
      fault | corner one comes on then dies
      fault | five of six
      fault | whole back row's off
      none | still daylight, they've not come on yet
      none | office lights are off
      none | Musa logged one as faulty last week
      none | I'm indoors at present
      ok+ | all blazing, one pole's leaning where a truck hit it
      none | ones I can see from the hut are on
    to_yes_is_ok: |
      yes | roger, bright as day
      no | not the one over the bins
      none | timer should have brought them on
      yes | they are, counted them
    to_yes_is_fault: |
      no | no, full house
      yes | pair of them, yeah
      clash | no, just the dead one by the gate
      none | stand by
  - type: yes_no
    yes_is_ok: |
      Is the intruder alarm set?
      Building armed?
    yes_is_fault: |
      Has the intruder alarm been left unset?
      Building disarmed?
    described: |
      ok | keypad says full set
      ok | punched the code myself and heard it arm
      ok | all areas showing armed
      ok | wouldn't take first go, it's on now
      fault | panel's sat in day mode
      fault | last one out didn't bother
      fault | it refuses to arm
      fault | Warehouse is on but the offices aren't.
      none | monitoring station say it closed at seven
      none | I haven't got a code for this site
      none | that's a car alarm you're hearing
      none | it normally auto-arms
      ok+ | it's armed, the bell box is hanging off the wall though
      none+ | feeling a bit dizzy, been on since six this morning
    to_yes_is_ok: |
      yes | it is, red light's on
      no | no, says ready to arm
      none | I take it so
      none | yes control, go ahead
    to_yes_is_fault: |
      no | no, it's on alright
      yes | it has, again
      none | it was last Friday
      no | nope, set and showing set
  - type: number
    name: vehicles left in the car park
    said: |
      value | [four] still here
      value | empty, [zero]
      value | {two} vans and {three} cars, [five] in all
      value | there were {nine} at midnight, down to [six]
      value | just the [one], the director's Jag
      value | barrier count says {8} but I see [7]
      value+ | [three], and the Astra's had its window put in
      value | I'm counting [eleven], over
      none | it holds {two hundred}
      none | {five} on this level, roof still to do
      none | reg ends {482}
      none | gatehouse reckon {ten}
      none | a good {twenty} or so plus whatever's round the side
      none | {two} have just left
      none | usually {three} overnight
  - type: number
    name: cameras showing a picture
    said: |
      value | all [sixteen] are up
      value | [14] out of {16}
      value | lost {two}, so [ten] live
      value | I've [twenty four] feeds on the wall
      value | {eleven}, oh it's come back, [twelve]
      value+ | [15], but the recorder's flashing disk error
      value | should have {eight}, do have [eight]
      value | Picture is coming on [9] cameras.
      none | system's got {32} channels
      none | camera {five} covers the gate
      none | handover book says {13} working
      none | keeps {thirty} days of footage
      none | more than {ten}, it's still booting
      none | was that {twelve} you said
      none+ | number {seven} has been sprayed with paint
  - type: choice
    name: main gate position
    choices: open, closed, locked
    said: |
      open | swung right back, anyone could drive in
      open | standing wide for the night trunker
      open | meant to be locked but it's open
      closed | pulled to, no padlock on
      closed | shut but it's only on the latch
      closed | closed, not locked
      locked | chained and padlocked
      locked | bolt's across and I've turned the key
      locked+ | padlock's on, bottom hinge is nearly sheared
      none | well it isn't open
      none | Ade says he locked it
      none | heading down there now
