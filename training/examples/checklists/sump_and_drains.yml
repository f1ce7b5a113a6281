title: Sump and drains
steps:
  - type: yes_no
    yes_is_ok: |
      Does the pump start when the float is lifted?
      Float switch working?
    yes_is_fault: |
      Does the pump fail to start on the float?
      Float switch faulty?
    described: |
      ok | kicked straight in
      ok | Hooked it up and away she went.
      ok | starts every time
      ok | float up, pump go
      ok | freed it off yesterday and it's cutting in fine
      fault | lifted it, nothing
      fault | only runs on hand
      fault | Float's jammed solid.
      fault | have to shake it before it'll go
      none | I can't reach the float
      none | caretaker heard it run
      ok+ | starts fine but the check valve slams horribly
      none | it's meant to come on at half
      none+ | the lid hinge has sheared
    to_yes_is_ok: |
      yes | yep, right away
      no | no, just sits there
      yes | it does indeed
      none | yes Mick, lower it down
    to_yes_is_fault: |
      no | no, fires right up
      yes | yeah, not a murmur
      no | nah it's sweet
      none | about to try
  - type: yes_no
    yes_is_ok: |
      Are the floor drains running freely?
      Gullies clear?
    yes_is_fault: |
      Are any floor drains blocked?
      Gullies backing up?
    described: |
      ok | bucket of water went straight down
      ok | All four are taking it.
      ok | gurgled away in seconds
      ok | rodded them and they're flowing lovely
      ok | no standing water, they all drain
      fault | corner one's bunged up
      fault | water's just sitting there
      fault | Packed with silt.
      fault | water is not going down
      none | done two of the six, okay so far
      none | they block every autumn
      ok+ | all running, one grate's snapped in half
      fault+ | middle one's choked and I saw a rat
      none | fetching the hose
    to_yes_is_ok: |
      yes | yeah, every one
      no | no, one's overflowing
      no | all except by the door
      none | yes, it's backed right up
    to_yes_is_fault: |
      no | no, we jetted them
      yes | yes, under the stairs
      no | none, tried them all
      none | not on this side
  - type: yes_no
    yes_is_ok: |
      Is the pit cover secure?
      Cover fixed down?
    yes_is_fault: |
      Is the pit cover loose?
      Cover loose or off?
    described: |
      ok | they're all screwed down
      ok | Solid, doesn't budge.
      ok | seated flush and bolted
      ok | stood on it, no movement
      ok | cover is tight fitted
      fault | rocks when you tread on it
      fault | bolts are all missing
      fault | It's propped against the wall.
      fault | just resting there, not fixed
      none | there's a pallet on top, can't tell
      none | fitters said they'd bolted it
      ok+ | cover's firm, stinks of sewage in here though
      none | the round one or the square one
      none | was fine last quarter
    to_yes_is_ok: |
      yes | yep, bolted on
      no | no, it slides about
      yes | yes, I tightened it myself
      none | ought to be
    to_yes_is_fault: |
      no | nope, rock solid
      yes | yeah, one corner
      yes | a touch, yes
      none | no love, you can't come through
  - type: yes_no
    yes_is_ok: |
      Is the sump water free of oil?
      No oil on the water?
    yes_is_fault: |
      Any oil on the sump water?
      Check for a sheen. Any found?
    described: |
      ok | just plain water
      ok | no sheen, no smell
      ok | Test paper came up clean.
      ok | haven't seen any, and I've had the torch right across
      ok | only rainwater in there
      fault | rainbow all over it
      fault | thin film on top
      fault | Thick brown layer of hydraulic.
      fault | some diesel is floating
      none | too dark to see
      none | we had a slick in May
      ok+ | water's oil free but the step irons are rotten
      none | there's oil in the gearbox
      none | I doubt there'd be any, not looked
    to_yes_is_ok: |
      yes | yeah, clean enough to drink
      no | no, it's greasy
      no | sadly not, bit of a slick
      none | one sec, lifting the lid
    to_yes_is_fault: |
      no | no, not a trace
      yes | yeah, a small patch
      no | nah, just water
      none | how would I tell
  - type: number
    name: pump-down time
    unit: seconds
    said: |
      value | took [forty five]
      value | is take [fifty] second
      value | emptied in [38]
      value | [sixty two] on my phone
      value | [70], there's a lot coming in
      value | start to stop was [51]
      value | usually {40}, today [55]
      value | {thirty}, no, [thirty-three]
      value | I clocked it at about [48].
      value+ | [ninety], and it sounds like it's chewing gravel
      value | [42] dead
      none | timer's set for {120}
      none | under {sixty}
      none | {44} on the last sheet
      none | {ten} seconds slower than before
      none | forgot to start the watch
  - type: number
    name: water level
    unit: cm
    said: |
      value | staff's wet to [thirty]
      value | [22] on the ultrasonic
      value | about [fifteen] in the bottom
      value | [48], it chucked it down overnight
      value | panel upstairs shows [26]
      value | level is coming [35]
      value | was {60}, pumped to [12]
      value | I dipped [19]
      value | {forty}, I mean [fourteen]
      value+ | [55] and the wall's seeping badly
      value | Roughly [twenty five].
      none | alarm's at {eighty}
      none | pit's {150} deep
      none | risen {ten}
      none | {twenty} odd
      none | Lee made it {33}
  - type: number
    name: discharge pH
    said: |
      value | strip looks like about [seven]
      value | pen says [7.4]
      value | [six point eight], same as always
      value | came out at [8.1]
      value | [nine], they've been washing down
      value | pH she is [7.2]
      value | drifted from {8} and settled on [7.6]
      value | I make it [6.5]
      value | spot on [7]
      value+ | [7.9] but the probe cable's split
      value | sample {two}, reading [7.3]
      none | consent is {six} to {nine}
      none | buffer's {4}
      none | lab had {7.7} last month
      none | it'll be {seven}, always is, not dipped it
      none | we've no strips with us
  - type: choice
    name: silt build-up
    choices: light, moderate, heavy
    said: |
      light | barely a dusting
      light | Just a skim.
      light | was heavy before the tanker, hardly any now
      moderate | a middling amount
      moderate | moderate I'd call it
      moderate+ | medium, and the guide rail's come adrift
      heavy | pump's buried in it
      heavy | absolutely loads
      heavy | up to the top of my wellies
      none | can't see the bottom
      none | this lid's heavy
      none | light or moderate, dunno
