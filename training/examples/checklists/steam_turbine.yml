title: Steam turbine
steps:
  - type: yes_no
    yes_is_ok: |
      Does the stop valve shut on the hand trip?
      Hand trip OK?
    yes_is_fault: |
      Does the stop valve stay open on the hand trip?
      Hand trip failed?
    described: |
      ok | banged shut
      ok | hit the lever and she's running down
      ok | Steam cut off at once.
      ok | valve is closed instantly on tripping
      ok+ | tripped clean, the reset handle's cracked though
      fault | hung up part way
      fault | knocked it and she's still at speed
      fault | spindle never moved
      fault | latch won't let go
      none | we don't test till the outage
      none | B shift logged it satisfactory
      none | yes control, standing by
    to_yes_is_ok: |
      yes | yes, with a thump
      yes | it did, fully home
      no | no, stuck open
      none | always has before
    to_yes_is_fault: |
      no | no, dropped like a stone
      no | negative, it closed
      yes | yes, didn't shift
      none | I need a permit for that
  - type: yes_no
    yes_is_ok: |
      Are the glands free of steam leaks?
      Glands tight?
    yes_is_fault: |
      Any steam blowing from the glands?
      Gland leakage?
    described: |
      ok | no wisps either end
      ok | mirror didn't fog
      ok | Nothing escaping front or back.
      ok | dried up since we trimmed the sealing steam
      fault | feather of steam at the front
      fault | blowing like a kettle
      fault | heavy passing from HP side gland
      fault | it's clouding up the pedestal
      ok+ | glands are good, there's oil soaking into the lagging
      none | governor end's fine, not been to the exhaust end
      none | they blew a bit at run up
      none+ | a drain trap's hammering badly
    to_yes_is_ok: |
      yes | yep, both ends
      yes | they are, nothing visible
      no | no, rear's puffing
      none | so I'm told
    to_yes_is_fault: |
      no | no, not a breath
      yes | yeah, slight one
      yes | yes, coupling end
      none | too noisy, repeat that
  - type: yes_no
    yes_is_ok: |
      Is oil flowing in every bearing sight glass?
      Bearing oil flow OK?
    yes_is_fault: |
      Is any bearing sight glass without flow?
      Any bearing starved of oil?
    described: |
      ok | good stream in each
      ok | all the spinners are turning
      ok | Pouring through the lot.
      ok | every glass have flow
      fault | thrust one's dry
      fault | nothing moving in the last glass
      fault | flow's stopped on the outboard
      fault | all fine save the gearbox end, that's empty
      ok+ | flowing everywhere but it looks frothy, might have water in
      none | first one's good, working my way along
      none | pump's on so there must be
      none | glasses are too stained to see
    to_yes_is_ok: |
      yes | yes, plenty
      yes | aye, running nicely
      no | no, one's stopped
      none | was an hour ago
    to_yes_is_fault: |
      no | no, all streaming
      no | nope, healthy returns
      yes | yes, the inboard
      none | no Vikram, other valve
  - type: yes_no
    yes_is_ok: |
      Is the emergency oil pump selected to auto?
      DC pump in auto?
    yes_is_fault: |
      Is the emergency oil pump out of auto?
      DC pump left in hand or off?
    described: |
      ok | switch points at auto
      ok | auto lamp's lit
      ok | I've just put it back to automatic.
      ok | selector is on auto only
      fault | it's in hand
      fault | turned to off
      fault | isolated with a tag on
      fault | left in manual after the test
      ok+ | in auto, its battery charger's alarming though
      none | procedure has it in auto
      none | the jacking pump's in auto
      none | panel's on the floor below
    to_yes_is_ok: |
      yes | yep, armed and ready
      yes | it is, seen it myself
      no | no, local
      none | desk says yes
    to_yes_is_fault: |
      no | no, auto's selected
      yes | yeah, someone's switched it off
      yes | it is, it's on manual
      none | that the red switch?
  - type: number
    name: bearing vibration
    unit: mm/s
    said: |
      value | Bently rack shows [two point one]
      value | [3.4], we're coming through the critical
      value | pen reads [1.8] on the cap
      value | vibration is coming [2.6]
      value | she's at about [three]
      value | I've taken [2.2] just now
      value | {1.9} on nights, [2.4] at present
      value+ | [5.5] and the floor's shaking, I'm not happy
      value | {two}, correction, [two point seven]
      value | Smooth, [1.1].
      value | [2.9] horizontal
      none | alert's at {4.5}
      none | up {0.3} this week
      none | analyst quoted {2}
      none | feed pump's {six}
      none | speed is {3000}
  - type: number
    name: inlet steam temperature
    unit: °C
    said: |
      value | we've [four eighty] at the throttle
      value | [455], boiler's sootblowing
      value | local dial, [490]
      value | steam is having [485] degree
      value | DCS is showing [478] live
      value | round [five hundred]
      value | {470}, beg pardon, [476]
      value+ | [440] and falling, the spray valve's sticking
      value | design's {485}, I read [482]
      value | Sat on [488].
      value | looks like [475] on the gauge board
      none | never let it past {510}
      none | {64} bar
      none | {480} in the log
      none | unit {two} has {490}
      none | {four hundred} and something
  - type: number
    name: condenser pressure
    unit: mbar
    said: |
      value | back pressure's [fifty five]
      value | [80], river's warm
      value | transmitter face says [48]
      value | I make it [62] absolute
      value | pulling down to [45] now
      value | it show [seventy]
      value | {fifty}, no, [fifty eight]
      value+ | [110], we've an air leak somewhere
      value | improved from {75} to [60]
      value | Thereabouts [52].
      value | gauge by the ejector has [57]
      none | she unloads at {150}
      none | curve predicts {50}
      none | Anil was saying {65}
      none | between {fifty} and {sixty}
      none | cooling water's {18} degrees
  - type: choice
    name: oil sample appearance
    choices: bright, hazy, milky, dark
    said: |
      bright | clear as honey
      bright | sparkling, can read through it
      bright | not hazy any more, lovely and bright
      hazy | slightly cloudy
      hazy | faint mist in it
      milky | like salad cream
      milky+ | gone milky, the cooler must be leaking
      dark | black as stout
      dark | stewed tea colour
      none | not milky at least
      none | lab called it hazy
      none | haven't drawn it yet
