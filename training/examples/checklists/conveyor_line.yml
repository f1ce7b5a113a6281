title: Conveyor line
steps:
  - type: yes_no
    yes_is_ok: |
      Does the pull cord stop the belt?
      Pull wire trips OK?
    yes_is_fault: |
      Does the belt keep running when the cord is pulled?
      Pull wire not working?
    described: |
      ok | one tug and she pulled up
      ok | Tripped from both ends.
      ok | flag popped and the motor cut
      ok | retensioned it and it trips with a finger now
      fault | I'm swinging off it and the belt's still going
      fault | so slack it reaches the floor without tripping
      fault | Wire's snapped.
      fault | near the switch it works, from the middle nothing
      none | control won't let me stop the line yet
      none | walkway side trips, other side still to do
      none | it was tested on the shutdown
      ok+ | stops it alright, but it restarted with no siren
      none | Righto Macca, pulling it now.
    to_yes_is_ok: |
      yes | yeah within a metre
      no | no, made no difference
      clash | yes, belt's still running
      none | that's the idea
    to_yes_is_fault: |
      no | No, stopped dead.
      yes | it bloody does
      none | didn't last time
      clash | no, it just carries on going
  - type: yes_no
    yes_is_ok: |
      Are all the idlers turning?
      Rollers all free?
    yes_is_fault: |
      Are any idlers seized?
      Stuck rollers?
    described: |
      ok | walked head to tail, everything's spinning
      ok | Troughers and returns all going round.
      ok | not one dragging
      ok | the two frozen ones got changed and they're rolling fine
      fault | one's stopped and worn flat
      fault | belt's sliding over a dead one at frame twelve
      fault | Three locked up under the chute.
      fault | all spinning, oh, except that one
      none | top run's good, can't see the returns
      none | belt's not running
      none | night crew tagged a few I'm told
      ok+ | they all turn, a stringer's cracked near the drive though
      none+ | gearbox is running red hot
    to_yes_is_ok: |
      yes | Every last one.
      no | most are, a couple aren't
      none | up to the bend they are
      yes+ | yes, but the scraper's hanging off
    to_yes_is_fault: |
      yes | yep, a wing roller
      no | none today
      none | there's usually one
      no | nah all rolling
  - type: yes_no
    yes_is_ok: |
      Is the belt splice in good condition?
      Joint OK?
    yes_is_fault: |
      Is the belt splice lifting or damaged?
      Joint coming apart?
    described: |
      ok | can hardly find the seam
      ok | Flat and tight edge to edge.
      ok | every clip's in, none bent
      ok | inched it round and it's as good as the day it was done
      fault | leading edge is peeling up
      fault | lost about six fasteners
      fault | I can get my fingers under it.
      fault | it's unzipping from one side
      none | waiting for it to come round
      none | vulcanisers said it'd last the year
      none | goes by too quick to see
      ok+ | splice is fine, there's a long gouge further along the cover
      fault+ | fraying badly, and the take-up's run out of travel
    to_yes_is_ok: |
      yes | it's a ripper, yeah
      no | seen better days, no
      clash | Yes, it's tearing open.
      none | should be, it's a month old
    to_yes_is_fault: |
      no | no it's stuck down well
      yes | starting to
      none | What's a splice?
      none | not the half I can see
  - type: yes_no
    yes_is_ok: |
      Is the walkway clear of spillage?
      Walkway clear?
    yes_is_fault: |
      Is there spillage on the walkway?
      Material on the walkway?
    described: |
      ok | you can see the mesh the whole way up
      ok | Hosed down, nothing underfoot.
      ok | easy walking top to bottom
      ok | was buried yesterday, clean today
      fault | I'm climbing over a heap of it
      fault | stones all over like marbles
      fault | Ankle deep at the transfer point.
      fault | lovely, got my own private beach up here
      none | labourer's been sent to shovel it
      none | bottom flight's okay, going up now
      none | bit of dust on the motor
      ok+ | no spillage, a grating clip's gone and the panel rocks
      none+ | half the gantry lights are out
    to_yes_is_ok: |
      yes | all the way, yes
      no | no, can't get past
      clash | yeah it's covered
      none | Tash said it was at smoko
    to_yes_is_fault: |
      yes | Fair bit.
      no | no, swept clean
      none | most likely
      yes+ | there is, skirt rubber's torn and needs replacing
  - type: number
    name: belt speed
    unit: m/s
    said: |
      value | tacho wheel says [2.5]
      value | [one point eight] metres a second
      value | CV {four} is doing [3.1].
      value | design is {2}, measured [1.95]
      value | ramped up from {0.5}, steady at [1.6]
      value | HMI shows [two] flat
      value | loaded it's [2.2], near enough
      value+ | [1.4], it's slipping on the drum and squealing
      none | drive's at {45} hertz
      none | carrying {600} tonnes an hour
      none | Rated for {3.5}.
      none | {ten} percent slower than normal
      none | faster than {two} for sure
      none | the sparky quoted {2.4}
      none+ | speed sensor's been knocked off its bracket
  - type: number
    name: head pulley bearing temperature
    unit: °C
    said: |
      value | gun says [42]
      value | [Fifty one] on the housing.
      value | camera's hot spot is [47.5]
      value | ambient {30}, bearing [44]
      value | got {90} off the motor by mistake, the bearing is [forty six]
      value | barely warm, [33]
      value | same as last week's {40}, it's [40]
      value+ | [78] and growling
      value+ | I get [55], grease is spewing out the seal
      none | tail end's {38}
      none | we flag it at {seventy}
      none | feels like {forty} or {fifty} by hand
      none | Vibration bloke recorded {49}.
      none | {eight} hotter than its mate
      none | laser won't reach from here
  - type: choice
    name: belt tracking
    choices: left, centred, right
    said: |
      centred | smack down the middle
      centred | Equal gap both sides.
      centred | right, so, it's running true
      centred | was off to the left, tweaked it and it's central
      left | wandering over to the left hand side
      left | hugging port
      right | it's pulling right by a couple of inches
      right | not left, the other way
      right+ | hard over to the right and sawing through the frame
      none | well it's not centred
      none | My left or the belt's left?
      none | hang on, I left my torch behind
