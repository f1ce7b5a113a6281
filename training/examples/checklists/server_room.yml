title: Server room
steps:
  - type: yes_no
    yes_is_ok: |
      Is the UPS free of alarms?
      UPS healthy?
    yes_is_fault: |
      Is the UPS showing any alarms?
      Warnings on the UPS?
    described: |
      ok | online, green across the board
      ok | screen says no active events
      ok | Happy as Larry.
      ok | that battery warning's gone since the swap, nothing up now
      fault | replace battery light's flashing
      fault | it's dropped into bypass and it's bleating about it
      fault | somebody muted it but the red triangle's still there
      fault | all normal other than an overload message
      ok+ | display's clean, the case is weirdly hot to touch though
      none | NOC didn't mention anything
      none | unit A is good, haven't seen B
      none | that beep's the door
      none | what's the PIN for this panel
      none | it alarmed during the storm
    to_yes_is_ok: |
      yes | yep, nothing listed
      no | no, fan failure code
      clash | yes it's showing two faults
      none | should be, it's brand new
    to_yes_is_fault: |
      no | negative, status normal
      yes | just the one, input voltage
      none | let me wake the screen
      no+ | no alarms but one of the batteries is bulging
  - type: yes_no
    yes_is_ok: |
      Are blanking panels fitted in all empty slots?
      Blanks all in?
    yes_is_fault: |
      Are any blanking panels missing?
      Open gaps in the racks?
    described: |
      ok | every spare U is covered
      ok | solid wall, both rows
      ok | couldn't find a hole anywhere
      ok | Raj filled the last ones, I've looked and it's complete
      fault | big gap where the old SAN came out
      fault | they're in a pile on the floor instead of in the rack
      fault | I can see straight through cabinet five
      fault | Mostly. Three or four left out.
      none | row A's done, moving on to B
      none | ticket was closed as fitted
      none | floor tiles are all down
      none | are those the plastic snap-in things
      fault+ | few open slots, and there's a switch hanging by its patch leads
      none+ | this rack rocks when you lean on it
    to_yes_is_ok: |
      yes | they are, very tidy job
      no | not in the comms cab
      none | in the ones I've opened, yes
      yes | yeah didn't miss one
    to_yes_is_fault: |
      no | nope all buttoned up
      yes | loads
      clash | no, only the six at the top that aren't there
      none | no Steve, the other cable
  - type: yes_no
    yes_is_ok: |
      Is the room clear of cardboard and packaging?
      No combustibles stored?
    yes_is_fault: |
      Is there cardboard or packaging in the room?
      Any combustibles lying about?
    described: |
      ok | just racks and floor
      ok | not a scrap
      ok | it all went to the skip Friday and nothing's crept back
      ok | Looked behind everything, no boxes, no foam.
      fault | Dell boxes up to the ceiling
      fault | it's like an Amazon depot in here
      fault | one carton only, behind the door
      fault | HR have stashed their paper archive in the corner
      none | policy is unpack outside
      none | there's boxes out in the corridor
      none | lights have timed out, can't see
      none | contractors promised they'd take it
      ok+ | nothing stored. I'm a bit worried about a damp patch on the ceiling
      fault | bubble wrap and polystyrene everywhere
    to_yes_is_ok: |
      yes | for once, yes
      no | it will be after I do a dump run
      none | cold aisle is
      no | ha, I wish
    to_yes_is_fault: |
      no | there isn't, place is immaculate
      yes | yeah a pallet's worth
      none | there was after the install
      no | none whatsoever
  - type: yes_no
    yes_is_ok: |
      Does the door lock behind you?
      Maglock holding?
    yes_is_fault: |
      Can the door be opened without a badge?
      Maglock failing to hold?
    described: |
      ok | put my shoulder to it, solid
      ok | clunks shut and you need your card
      ok | Won't let me in unless I swipe.
      ok | magnet grabs straight off
      fault | a good yank and you're in
      fault | there's tape over the catch so it never locks
      fault | reader goes red and it opens anyway, great security
      fault | held this morning, doesn't now
      fault+ | swings free, and the camera over it's dead as well
      none | access log looks normal
      none | I haven't let it close yet
      none | rack doors are locked
      none | go back a question
      none | Anita said it's been playing up
    to_yes_is_ok: |
      yes | it does, I just tried from outside
      no | only if you drag it closed
      clash | sure, anyone can push it open
      yes+ | yes, though the exit button sticks and I nearly got shut in
    to_yes_is_fault: |
      no | no chance
      yes | it can, just did it
      none | I doubt it, never tried
      no | not now they've changed the magnet
  - type: number
    name: cold aisle temperature
    unit: °C
    said: |
      value | sensor's reporting [21.5]
      value | a comfortable [twenty]
      value | set point {22}, actual [23.1]
      value | [nineteen] in front of rack {seven}
      value | spiked to {28} overnight but it's [22] now
      value+ | [26] and climbing, second aircon has tripped
      value | handheld says [twenty four], I'll do humidity next
      value | hot aisle {35}, cold aisle [21]
      none | hot aisle's {thirty four}
      none | alerts fire at {27}
      none | low {twenties}
      none | Mike messaged saying {23}
      none | CPU's running at {60}
      none | gone up {three} since lunch
      none+ | CRAC {2} is dripping on the floor
  - type: number
    name: UPS load
    unit: "%"
    said: |
      value | pulling [forty two] percent
      value | [58] on the front panel
      value | load [37], battery {100}
      value | we're at, um, [sixty five]
      value | {46}, I mean [64], read it backwards
      value | with the new blades in it's [71]
      value+ | It's [88]. That worries me, we've no redundancy left.
      value | currently it is showing [50] only
      none | runtime {twenty five} minutes
      none | we try to stay under {80}
      none | the spreadsheet has {55}
      none | must be around {forty}, nothing's changed
      none | it's a {10} kVA unit
      none | jumping between {30} and {60}
      none | Did you get {45} for the last question?
  - type: choice
    name: gas suppression mode
    choices: automatic, manual, isolated
    said: |
      automatic | armed, it'll fire on its own
      automatic | key's turned to auto
      automatic | no longer isolated, it's in automatic
      manual | only goes off if you press the release
      manual | I flipped it to manual coming in
      manual | hand release mode
      isolated | locked off, the actuator's been removed
      isolated | totally disabled for the works
      manual+ | on manual, and the bottle gauge has dropped into the red
      none | supposed to be automatic when it's empty
      none | it's not isolated
      none | which lamp am I looking at
