title: School bus pre-trip
steps:
  - type: yes_no
    yes_is_ok: |
      Does the stop arm extend and flash?
      Stop arm working?
    yes_is_fault: |
      Does the stop arm fail to extend or flash?
      Any trouble with the stop arm?
    described: |
      ok | swings right out, both reds blinking
      ok | Out, flashing, back in. Beautiful.
      ok | ran it three times and it never missed
      ok | shop put a motor in and now it pops out and lights like it should
      fault | gets halfway and quits
      fault | comes out but the bottom lamp's dark
      fault | it's froze to the side of the bus
      fault | works great if you get out and pull it
      none | Denise said it was acting up
      none | about to hit the switch
      none | ambers are going
      none | can't see it from the seat
      ok+ | sign's out and flashing but my crossing gate is dragging the ground
      none | do you mean the front one or the rear one
    to_yes_is_ok: |
      yes | yes ma'am it sure does
      no | extends, doesn't flash
      none | it did on the afternoon run
      no | only about every other time
    to_yes_is_fault: |
      no | no, it does both just fine
      yes | yep, won't budge
      clash | no, it just sits there dead
      no | nuh-uh, working like a charm
  - type: yes_no
    yes_is_ok: |
      Does the emergency door buzzer sound when opened?
      Rear exit alarm OK?
    yes_is_fault: |
      Is the emergency door buzzer silent when opened?
      Rear exit alarm dead?
    described: |
      ok | screams the second I lift the handle
      ok | that awful noise you hear is it working
      ok | buzzing good and loud
      ok | Cracked the door, alarm went, shut it, it stopped.
      fault | door's wide open and crickets
      fault | somebody taped the switch down so it won't go off
      fault | one little chirp then it dies
      fault | I open, I close, no noise nothing
      none | roof hatch buzzes
      none | walking back there now
      none | it's supposed to go off with the key on
      none | Hey Carl, can you open that for me?
      ok+ | sounds off fine, the hold-open's busted though
      fault+ | no buzz at all and the door seal's hanging loose
    to_yes_is_ok: |
      yes | oh it does, my poor ears
      no | not today it doesn't
      yes | mm-hm, right away
      none | I guess so, never tried it
    to_yes_is_fault: |
      no | far from it, it's deafening
      yes | quiet as a church, yes
      none | mechanic says no
      yes | it is, must be the fuse
  - type: yes_no
    yes_is_ok: |
      Is the aisle clear?
      Gangway free of obstructions?
    yes_is_fault: |
      Is anything blocking the aisle?
      Check the gangway for obstructions. Any found?
    described: |
      ok | walked it front to back, nothing in the way
      ok | swept out and empty
      ok | there was a backpack, I took it to the office, wide open now
      ok | you could roll a bowling ball down it
      fault | tuba case lying right across row six
      fault | The trash can's wedged in the middle.
      fault | football team left all their gear on the floor
      fault | clear except for a box of tire chains
      none | front half looks good
      none | cleaners generally get it overnight
      none | let me get the dome lights on
      none+ | seat nine's come unbolted from the floor
      ok+ | no obstacles, but it stinks of exhaust in here
      none | driveway's blocked by bus twelve
    to_yes_is_ok: |
      yes | all the way to the back door, yep
      no | not with this cooler sitting in it
      none | as far as row four it is
      yes | it is hon
    to_yes_is_fault: |
      no | not so much as a crayon
      yes | yeah a folded wheelchair
      clash | nope, I just have to climb over the boxes
      no | Nothing is, no.
  - type: yes_no
    yes_is_ok: |
      Is the first aid kit stocked?
      First aid kit complete?
    yes_is_fault: |
      Is anything missing from the first aid kit?
      First aid kit short of anything?
    described: |
      ok | everything on the card is in the box
      ok | checked it off item by item, all there
      ok | Refilled it myself ten minutes ago.
      ok | packed to the lid, nothing missing
      fault | kids have cleaned me out of band-aids
      fault | no gloves and no gauze
      fault | just an empty bracket where it ought to be
      fault | one sad triangular bandage and that's your lot
      none | box is on the wall, I haven't opened it
      none | the nurse's list says restocked
      none | what's supposed to be in there
      none | body fluid kit's complete
      ok+ | kit's full up, however the extinguisher needle's in the red
      none | used a bunch of stuff last spring
    to_yes_is_ok: |
      yes | fully, yes
      no | not really, the scissors walked off
      clash | yes it's pretty much empty
      no | would be if they'd send my order
    to_yes_is_fault: |
      no | nope, I counted it all
      yes | the eye pads are
      none | no honey, wait on the sidewalk
      yes+ | yes the tape, and my seat belt cutter's broken too
  - type: number
    name: odometer
    unit: miles
    said: |
      value | starting mileage [88412]
      value | bus {27} is at [104,330]
      value | she just rolled over to [ninety thousand]
      value | I've got [61207] this morning
      value | ended at {45110} and it still reads [45110]
      value | {72918}, whoops, that's a smudge, [72913]
      value+ | [133050], and the check engine light just came on
      value | Practically new, [three thousand two hundred].
      none | route's {42} miles
      none | trip meter says {118}
      none | the sub logged {77540}
      none | north of {100,000} for sure
      none | oil change sticker says {95000}
      none+ | whole dash is blank, I need a mechanic
      none | first pickup's at {6:40}
  - type: number
    name: reflective triangles on board
    said: |
      value | all [three] in the red box
      value | I count [2]
      value | supposed to carry {three}, I have [one]
      value | got [four], there's a spare
      value | [zero], case is empty
      value+ | [3] but the base is snapped on {one}
      value | {two}, oh wait they were stuck together, [three]
      value | under seat {1} there's [three] of them
      none | state requires {three}
      none | there were {3} in August
      none | at least {two}, can't get the lid all the way up
      none | I have {six} spare fuses
      none | Marcy, you got {three} on yours?
      none | a few
      none+ | the box isn't tied down, it's gonna hit some kid
  - type: choice
    name: engine oil level
    choices: low, normal, overfull
    said: |
      normal | right in the crosshatch
      normal | added a quart, now it's between the marks
      normal | Looks normal on the stick.
      low | barely wetting the tip
      low | below the add line
      low+ | it's low and kind of milky looking, that worries me
      overfull | a good inch above the top mark
      overfull | somebody put way too much in
      overfull | not low, the opposite, overfull
      none | coolant's normal
      none | this one always ran low last year
      none | can't get the hood unlatched
