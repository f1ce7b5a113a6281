title: Fishing boat before sailing
steps:
  - type: yes_no
    yes_is_ok: |
      Does the bilge alarm sound when you lift the float?
      Bilge alarm working?
    yes_is_fault: |
      Does the bilge alarm stay silent when you lift the float?
      Bilge alarm faulty?
    described: |
      ok | they'll have heard that in the harbour office
      ok | hooked the float up and off she went
      ok | Howling in the wheelhouse, skipper.
      ok | cleaned the contacts and it's sounding every time
      fault | float's up and not a cheep
      fault | wire's rotted clean through
      fault | somebody pulled the fuse to get some sleep
      fault | light comes on but no sounder
      none | need to get the boards up first
      none | it went off coming home in that gale
      none | Callum says he tried it
      none | that beeping's the plotter
      ok+ | alarm's good, but the stern gland's running more than I like
      none+ | stinks of diesel down here
    to_yes_is_ok: |
      yes | aye, fit to deafen you
      no | it does not, b'y
      no | one time in three maybe
      none | surveyor got it to
    to_yes_is_fault: |
      no | no, rings out straight away
      yes | silent, aye
      clash | nah, never makes a sound
      no | it doesn't, it's blaring
  - type: yes_no
    yes_is_ok: |
      Is the liferaft service in date?
      Raft in date?
    yes_is_fault: |
      Is the liferaft overdue for service?
      Raft service expired?
    described: |
      ok | sticker's good till next autumn
      ok | eight months left on the label
      ok | only came back Tuesday with a fresh cert, I've got it here
      ok | current, just read the canister
      fault | ran out in the spring
      fault | two year past its date
      fault | It'll be legal once the owner pays for the service.
      fault | missed it by a fortnight
      none | sun's bleached the label blank
      none | the flares are in date
      none | owner deals with all that, he says it's fine
      none | I'll go up on the roof and see
      ok+ | date's fine, some eejit's lashed it down so it can't float free though
      fault+ | lapsed, and the cradle's rusted through
    to_yes_is_ok: |
      yes | it is, ages to go
      no | no, just gone over
      clash | aye, expired in June
      none | must be, it's a hired one
    to_yes_is_fault: |
      no | not till the year after next
      yes | well overdue, yes
      no | was, but this is the replacement and it's current
      none | couldn't tell you
  - type: yes_no
    yes_is_ok: |
      Are the freeing ports clear?
      Scuppers clear?
    yes_is_fault: |
      Are any freeing ports blocked?
      Scuppers choked?
    described: |
      ok | hosed the deck and it ran straight off both sides
      ok | daylight through every one
      ok | Shifted the creels, they're all open now.
      ok | flaps all swinging, nothing in front of them
      fault | net's piled against the aft two
      fault | bunged up with weed and starfish
      fault | one's been boarded over
      fault | water's just standing there, won't get away
      none | port side's grand
      none | can't get at them for the boxes on the quay
      none | the boy was told to clear them
      none | chuck us that line Davy
      ok+ | all draining, the guard rail's cracked at the stanchion mind
      none+ | fish hatch won't dog down
    to_yes_is_ok: |
      yes | they are, all six
      no | not the forward one
      none | starboard ones are, so far
      yes | yeah mate, running free
    to_yes_is_fault: |
      no | nary a one
      yes | couple are iced up, yeah
      clash | no, only the one stuffed with rope
      no | no I've been round the lot
  - type: yes_no
    yes_is_ok: |
      Does the winch emergency stop work?
      Hauler e-stop OK?
    yes_is_fault: |
      Does the winch keep running after the emergency stop?
      Anything wrong with the hauler e-stop?
    described: |
      ok | slapped it and the drum stopped dead
      ok | cuts her instantly
      ok | tripped and reset, no bother
      ok | Not another inch of warp came in after I hit it.
      fault | button's seized solid with salt
      fault | hit it and she carried on hauling
      fault | mushroom's snapped off
      fault | stops only while you lean on it
      none | hydraulics aren't clutched in yet
      none | never had cause to use it
      none | is everyone clear of the gear
      none | engine stop works
      ok+ | stops right enough, but the warp's stranding badly
      none | it stuck once last season
    to_yes_is_ok: |
      yes | it does that
      no | does it hell
      clash | yes, winch doesn't stop
      yes | aye, tried it under load
    to_yes_is_fault: |
      no | no, pulls up sharp
      yes | for a good ten seconds, yes
      none | it shouldn't
      yes+ | it does, and the brake band's worn to the rivets
  - type: number
    name: starting battery voltage
    unit: V
    said: |
      value | [twenty five point four] on the panel
      value | meter across the posts, [24.8]
      value | domestics {23}, start bank [25.6]
      value | she's holding [twenty six]
      value | came aboard to {22}, after charging it's [25]
      value+ | [24.2] and the case is all swollen
      value | a shade low, [23.9]
      value | bank {one}, that's the starter, [25.1] volts
      none | it's a {24} volt boat
      none | ought to see {27} with her running
      none | they're {four} years old
      none | charging at {thirty} amps
      none | {twenty four} point something
      none+ | terminals are green with corrosion, they need redoing
      none | engineer got {25} on Sunday
  - type: number
    name: lifejackets aboard
    said: |
      value | [five] hanging in the galley
      value | {four} crew, [six] jackets
      value | I've laid out [4]
      value | there's [three] all told
      value | {two} forward and {three} aft, that's [five]
      value+ | [four], though {one} has already fired and wants rearming
      value | thought it was {six} but I count [seven]
      value | We have [eight] pieces, captain.
      none | {one} each
      none | certificate's for {6}
      none | {two} life rings
      none | they're the {150} newton sort
      none | found {three}, still rummaging
      none | we sail at {four}
      none+ | mine's got a ripped bladder
  - type: choice
    name: bilge water level
    choices: dry, normal, high
    said: |
      dry | not a drop in her
      dry | you could sweep it with a brush
      dry | pumped out and it's dry
      normal | just the usual wee puddle
      normal | same splash she always carries
      normal+ | normal, but it's got an oily sheen I'm not happy about
      high | lapping at the floor plates
      high | way more than there should be
      high | Nearly up to the gearbox.
      none | tide's high
      none | she's never dry
      none | haven't lifted the hatch
