title: Wind turbine service visit
steps:
  - type: yes_no
    yes_is_ok: |
      Is the rotor lock fully engaged?
      Rotor locked?
    yes_is_fault: |
      Is the rotor lock still disengaged?
      Rotor unlocked?
    described: |
      ok | pin's right through the disc
      ok | pumped it home, I can see it seated
      ok | Both bolts in and my padlock's on.
      ok | missed the hole first time, it's all the way in now
      fault | pin's only halfway
      fault | holes don't line up, it won't go
      fault | she's still pinwheeling
      fault | we're just on the brake, lock's out
      none | Lars shouted down that it's in
      none | I'm still in the yaw deck
      none | yaw lock is on
      none | nudge it round a bit more Jamie
      ok+ | locked off, but the hand pump's leaking all over my boots
      none+ | wind's getting up and I'm not happy being here
    to_yes_is_ok: |
      yes | ja, completely in
      no | not fully, there's a finger's width to go
      none | it will have been, the other team was in the hub
      yes | it is, eyes on it
    to_yes_is_fault: |
      no | no, it's pinned
      yes | yes, we can't get it in
      clash | no, the pin's retracted
      no | not any more, I've just driven it home
  - type: yes_no
    yes_is_ok: |
      Are the tower bolt torque marks lined up?
      Flange bolts unmoved?
    yes_is_fault: |
      Have any tower bolt torque marks moved?
      Any flange bolts slackened?
    described: |
      ok | every paint line's straight across
      ok | been round all the flanges, none shifted
      ok | Pinged them and checked the stripes, all tight.
      ok | exactly as we marked them
      fault | three in a row have crept round
      fault | one nut's a quarter turn off its line
      fault | washer spins under this one
      fault | all good but for number forty
      none | bottom flange okay, two more to climb
      none | last report shows no movement
      none | there's no marks on them to go by
      none | my head torch just died
      ok+ | marks all match, there's water getting in at the joint though
      fault+ | two have backed off, and the platform hatch hinge is broken
    to_yes_is_ok: |
      yes | they are, the full circle
      no | no, a handful are out
      none | the first twenty are
      yes | aye, dead in line
    to_yes_is_fault: |
      no | not a millimetre
      yes | one has, on the north side
      clash | no, only the one that's turned
      none | they hadn't in the spring
  - type: yes_no
    yes_is_ok: |
      Is the gearbox free of oil leaks?
      Gearbox dry?
    yes_is_fault: |
      Is the gearbox losing oil?
      Any oil under the gearbox?
    described: |
      ok | casing's dry and so's the drip tray
      ok | pads we left last time are still white
      ok | no runs, no misting, anywhere
      ok | That new seal has cured it.
      fault | high speed seal is slinging it
      fault | tray's brimming
      fault | it's like an ice rink up here with gear oil
      fault | small sweating at the filter housing, making drops
      none | that's just grease from the main bearing
      none | top's dry, can't get my head underneath
      none | control room hasn't had an alarm
      none | turbine six is the leaky one
      ok+ | oil tight, but there's swarf on the magnet
      none+ | generator brushes are sparking badly
    to_yes_is_ok: |
      yes | it is, I've mirrored all round
      no | sadly not, cooler hose
      clash | yes, oil's everywhere
      yes | yep, cleanest one on site
    to_yes_is_fault: |
      no | no, holding every drop
      yes | slowly, yes
      none | hard to say until I've wiped it
      yes | it is, down the inside of the tower
  - type: yes_no
    yes_is_ok: |
      Is the rescue kit present and sealed?
      Evacuation kit in order?
    yes_is_fault: |
      Is the rescue kit missing or unsealed?
      Anything wrong with the evacuation kit?
    described: |
      ok | barrel's here with its tag unbroken
      ok | still vacuum packed by the hatch
      ok | in the nacelle, never been opened
      ok | Got it, seal's intact.
      fault | somebody's been into it
      fault | bag's lost its vacuum, gone all soft
      fault | it's down in the van, nothing up here
      fault | only the strap where it used to hang
      none | register lists one for this tower
      none | first aid box is sealed
      none | I see the box but not the seal from here
      none | where do they stow it on these
      ok+ | there and sealed, the anchor point above it's corroded mind
      fault+ | seal's snapped and the emergency light's not working either
    to_yes_is_ok: |
      yes | yes and yes
      no | present, sure, sealed, no
      none | ought to be, we delivered it in May
      yes | it is, I'm sat on it, tag's whole
    to_yes_is_fault: |
      no | no, it's here and untouched
      yes | unsealed, I'm afraid
      clash | no, it's not here
      yes | yeah, someone took it for training
  - type: number
    name: gearbox oil temperature
    unit: °C
    said: |
      value | controller displays [fifty eight]
      value | [61.5] in the sump
      value | cooled from {65} to [47] since we stopped
      value | bearing {72}, oil [sixty]
      value | On T{14} I read [55] degrees.
      value+ | [seventy four] and the cooler fan's not turning
      value | only [nineteen], she's been parked all night
      value | approximately [52]
      none | derates at {75}
      none | the office saw {68} on their end
      none | it's {twelve} in the nacelle
      none | mid {fifties}
      none | runs {five} hotter than its neighbour
      none | it's ISO {320}
      none+ | sensor cable's been rubbed through
  - type: number
    name: pitch accumulator pre-charge
    unit: bar
    said: |
      value | [one hundred and five] on my test gauge
      value | nitrogen's at [98]
      value | found it on {80}, charged it, [100]
      value | blade {two}, [ninety five] bar
      value | chart wants {102} and it's [101]
      value+ | [90], the clamp's cracked and it's flopping about
      value | I have here [110]
      value | {ninety six}, no, needle's stopped on [ninety four]
      none | system pressure's {250}
      none | sticker from last service says {100}
      none | let me bleed it to {zero} first
      none | {three} of them to do
      none | somewhere under {ninety}
      none | {100}, actually forget that, valve was shut
      none+ | the gas valve thread is stripped
  - type: choice
    name: blade leading edge erosion
    choices: light, moderate, severe
    said: |
      light | just a few pinholes in the paint
      light | barely scuffed
      light | I expected severe but it's very minor
      moderate | topcoat's gone in patches, not into the glass
      moderate | middling, I'd say
      moderate+ | moderate, plus a lightning receptor's missing
      severe | eaten right through the laminate
      severe | Looks like a shark's been at it.
      severe | worst I've ever seen
      none | light's too poor to judge
      none | drone people graded it moderate
      none | I wouldn't say severe
