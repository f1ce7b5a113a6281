title: Zoo aquarium
steps:
  - type: yes_no
    yes_is_ok: |
      Is the return pump running?
      Return pump on?
    yes_is_fault: |
      Has the return pump stopped?
      Return pump off?
    described: |
      ok | humming along
      ok | good strong flow from the outlet
      ok | going like a train
      ok | tripped overnight but I've got it going
      ok | pump is work normal
      ok+ | it's running, skimmer's overflowing everywhere though
      fault | silent and cold
      fault | impeller's seized
      fault | it's conked out
      fault | shaft's not turning
      fault | was going at eight, it's died since
      none | it runs round the clock normally
      none | air blower's on
      none | I'm front of house, give me a minute
    to_yes_is_ok: |
      yes | yep, can feel it
      yes | it is, full chat
      no | no, breaker's out
      none | night keeper said yes
    to_yes_is_fault: |
      no | no, still pumping
      yes | yeah, nothing's moving
      yes | it has, just now
      none | no, don't tap the glass please
  - type: yes_no
    yes_is_ok: |
      Are the fish free of white spot?
      Fish clear of spots?
    yes_is_fault: |
      Any white spot on the fish?
      Fish showing spots?
    described: |
      ok | not a speck on any of them
      ok | clean fins, clean flanks
      ok | had a good look at each, nothing
      ok | treatment's worked, all clear
      ok | haven't seen a single one
      fault | blue tang's peppered
      fault | like they've been sprinkled with salt
      fault | few dots on the clown's tail
      fault | ich all over the angels
      fault+ | two have it, and the puffer's stopped eating
      none | they're all hiding
      none | ones at the front look okay, can't see the rest
      none | we had an outbreak in May
      ok+ | no spots, but that wrasse has a cloudy eye
    to_yes_is_ok: |
      yes | yes, all looking clean
      yes | they are, thank god
      no | no, it's back
      none | yes they're covered in it
    to_yes_is_fault: |
      no | nope, none
      yes | yeah, a touch
      yes | yes, on the gills
      none | lights aren't up yet
  - type: yes_no
    yes_is_ok: |
      Is the octopus lid clamped down?
      Octopus tank secure?
    yes_is_fault: |
      Is the octopus lid loose?
      Octopus lid unclamped?
    described: |
      ok | all four catches are on
      ok | she's not getting out of that
      ok | heaved on it, no movement
      ok | battened down
      ok | clipped it shut after her feed
      fault | back clip's undone
      fault | she's got an arm out under it
      fault | it's only resting on top
      fault | one clamp is broke
      fault+ | lid lifts, and the light fitting above is corroded
      none | Noor fed her, so I assume she shut it
      none | need the steps to get up there
      none | eel's lid is on
      none+ | walkway's really slippery back here, someone'll fall
    to_yes_is_ok: |
      yes | yeah, good and tight
      yes | yes, weights on too
      no | no, someone's left it off
      none | it had better be
    to_yes_is_fault: |
      no | no, it's fastened
      yes | yes, one corner
      yes | it is, wobbles about
      none | which octopus?
  - type: yes_no
    yes_is_ok: |
      Is the viewing window seal dry?
      No seepage at the window?
    yes_is_fault: |
      Any seepage at the viewing window?
      Window seal weeping?
    described: |
      ok | tissue came away dry
      ok | no salt creep, no damp
      ok | watertight all four edges
      ok | dusty, it's that dry
      ok | not so much as a bead
      fault | trickle from the lower left
      fault | carpet's soaked where it's coming through
      fault | silicone's oozing water
      fault | small small drops are coming out
      fault | dry apart from the bit that's dribbling
      none | top edge is okay, bottom's behind the panel
      none | it wept years ago
      none | school party's in the way
      ok+ | seal's dry but the acrylic's starting to craze
    to_yes_is_ok: |
      yes | yes, felt all round
      yes | perfectly, yeah
      no | no, it's wet at the sill
      none | curator tells me it is
    to_yes_is_fault: |
      no | no, not a drip
      yes | yes, a tiny bit
      yes | yeah, down the join
      none | there shouldn't be
  - type: number
    name: salinity
    unit: ppt
    said: |
      value | refractometer says [35]
      value | [thirty four] parts
      value | [36], bit of evaporation
      value | line's sitting at [33]
      value | {30} before the water change, [34] after
      value+ | [32] and the auto top-up's sticking on
      value | {thirty eight}, had a bubble, [thirty five]
      value | salt is [34.5]
      value | spot on [35]
      value | probe in the sump has [33.8]
      value | more or less [34]
      none | we mix to {35}
      none | quarantine's at {20}
      none | volunteer got {33}
      none | gone up {one}
      none | {34} or {35}
  - type: number
    name: alkalinity
    unit: dKH
    said: |
      value | it's titrating at [8.2]
      value | turned on drop [nine], so that's the reading
      value | checker gives [7.6]
      value | [seven], doser ran dry earlier
      value | I make today's [8.5]
      value | is [eight] dKH
      value+ | [6.5], corals are looking really poorly
      value | {9.1}, wrong row, [8.1]
      value | target's {8} and we're at [7.9]
      value | a shade high, [ten]
      value | test came to [8.8]
      none | calcium's {420}
      none | tank card says {8}
      none | {8.3} last Thursday
      none | I need {five} mil of sample
      none | anywhere from {seven} to {nine}
  - type: number
    name: reef tank temperature
    unit: °C
    said: |
      value | [twenty five] and steady
      value | floating thermometer's on [26]
      value | [25.4] at the weir
      value | [27], lights have been on all day
      value | water is having [24] degrees
      value | um {twenty}, [twenty-six]
      value+ | [28], chiller's making a horrible noise
      value | set {25}, reading [25.2]
      value | panel by the stairs shows [24.8]
      value | balmy [26.5]
      value | dipped it, about [25]
      none | heater kicks in at {24}
      none | jellies are on {12}
      none | feed's at {eleven}
      none | {26} at most
      none | Raj reckons {25}
  - type: choice
    name: algae on the glass
    choices: clear, light, heavy
    said: |
      clear | not a trace
      clear | sparkling
      clear | was heavy, divers scrubbed it all off
      light | faint dusting
      light | few little green specks
      light+ | thin film, and the sign's fallen off the wall
      heavy | can't see the fish for it
      heavy | like a lawn
      heavy | thick green fur all over
      none | I wouldn't call it heavy
      none | gets heavy in summer
      none | not been round the front
