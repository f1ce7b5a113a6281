title: Spa and sauna
steps:
  - type: yes_no
    yes_is_ok: |
      Do the jets stop on the stop button?
      Spa stop button OK?
    yes_is_fault: |
      Do the jets keep going after the stop button?
      Spa stop button not working?
    described: |
      ok | water went flat at once
      ok | pumps all cut
      ok | bubbles died
      ok | one press, total silence
      ok | it knocks everything off
      ok+ | they stop, but a suction cover's cracked
      fault | still bubbling away
      fault | hit it twice, no change
      fault | only one pump stopped
      fault | I push but jacuzzi continue
      fault | had to go to the plant room to kill them
      none | guests are in, I'll wait
      none | early shift tested it
      none | yes sir, towels are on the left
    to_yes_is_ok: |
      yes | yep, right away
      yes | they do, all of them
      no | no, still blasting
      none | they always have before
    to_yes_is_fault: |
      no | no, they cut off
      yes | yeah, it does nothing
      yes | they do, button's stuck
      none | where is it again?
  - type: yes_no
    yes_is_ok: |
      Is the sauna heater guard in place?
      Stove rail fitted?
    yes_is_fault: |
      Is the sauna heater guard missing?
      Stove rail off?
    described: |
      ok | screwed on all round
      ok | it's there and sturdy
      ok | boxed in properly
      ok | maintenance put it back and it's firm
      ok | guard is in position
      fault | leaning against the wall outside
      fault | front rail's gone
      fault | nothing round the stove at all
      fault | it's fallen off
      fault+ | been taken away, and the stones are crumbling
      none | glass is steamed up, can't see in
      none | it was on at close
      none | there's meant to be a wooden one
      ok+ | guard's on, the door's sticking badly though
    to_yes_is_ok: |
      yes | yes, bolted down
      yes | it is, gave it a shake
      no | no, it's in the workshop
      none | I presume so
    to_yes_is_fault: |
      no | no, it's on
      yes | yeah, just the screw holes
      yes | one side is
      none | Lena says it's not
  - type: yes_no
    yes_is_ok: |
      Are the benches free of splinters?
      Benches smooth?
    yes_is_fault: |
      Any splinters on the benches?
      Benches splintering?
    described: |
      ok | smooth as a baby's bum
      ok | cloth didn't snag anywhere
      ok | just sanded, silky
      ok | felt every slat, nothing
      ok | no rough bits
      fault | top one's got a jagged edge
      fault | big sliver sticking up
      fault | wood's all splitting at the front
      fault | it shredded my cloth
      fault+ | few splinters, and the light cover's melted
      none | lower tier's fine, not been up top
      none | too hot to go in yet
      none | a member mentioned one last week
      none+ | cold shower's barely a trickle
    to_yes_is_ok: |
      yes | yes, lovely and smooth
      yes | they are, both tiers
      no | no, corner's ragged
      none | should be, they're newish
    to_yes_is_fault: |
      no | nah, none
      yes | yes, near the door
      yes | yeah, a tiny one
      none | let me have a feel
  - type: yes_no
    yes_is_ok: |
      Is the steam room free of mould?
      Grout clear of mould?
    yes_is_fault: |
      Any mould in the steam room?
      Mouldy grout?
    described: |
      ok | grout's white as snow
      ok | can't find a spot
      ok | bleached it and it's all gone
      ok | ceiling, seats, corners, all clean
      ok | no have mould
      fault | black in every corner
      fault | furry under the seat
      fault | mildew along the door seal
      fault | it's creeping back on the ceiling
      fault | spotless, if you ignore the black bits
      none | can't see for steam
      none | we had a problem with it in June
      none | changing room's clear
      ok+ | none anywhere, but there's a chipped tile that's really sharp
    to_yes_is_ok: |
      yes | yeah, we deep cleaned
      yes | it is, torch and all
      no | no, some by the drain
      none | cleaners reckon so
    to_yes_is_fault: |
      no | no, not a trace
      yes | yes, a small patch
      yes | bit, yeah
      none | no, the ceiling's black with it
  - type: number
    name: sauna temperature
    unit: °C
    said: |
      value | [eighty five] at the top bench
      value | dial over the door says [90]
      value | only [sixty], door's been propped
      value | roasting, [ninety five]
      value | {seventy}, [seventy-eight]
      value+ | [88] but the heater's buzzing oddly
      value | set to {85}, got to [82]
      value | sauna is have [80]
      value | through the glass I can read [87]
      value | [75], give or take
      value | she's up at [92]
      none | overheat trips at {110}
      none | steam room's {45}
      none | it'll be {80} by {ten}
      none | a guest said {70}
      none | somewhere past {eighty}
  - type: number
    name: spa pool pH
    said: |
      value | photometer says [7.4]
      value | [seven point two]
      value | [7.8], we've had a big group in
      value | colour matches [7.6]
      value | chlorine {three}, pH [7.3]
      value+ | [7.9], acid pump's not dosing
      value | {7.1}, dirty tube, redone it's [7.4]
      value | is coming [7.5]
      value | strip looks like [7.2] or so
      value | controller's reading [7.35]
      value | I got [7.0]
      none | aim for {7.4}
      none | main pool's {7.5}
      none | {7.3} on the morning sheet
      none | between {7.2} and {7.6}
      none | next test's at {two}
  - type: number
    name: plunge pool temperature
    unit: °C
    said: |
      value | bracing [eight]
      value | [ten] on the floater
      value | [14], just refilled it
      value | bloody freezing, [six]
      value | I measure [nine] degree
      value | {twelve} earlier, down to [nine]
      value+ | [11], ladder's come loose by the way
      value | {five}, sorry, [seven]
      value | readout on the wall has [8.5]
      value | more or less [twelve]
      value | probe stopped at [10.2]
      none | chiller's set on {eight}
      none | we advertise {ten}
      none | hot tub's {38}
      none | {two} minutes max, ladies
      none | colder than {fifteen}
  - type: choice
    name: spa water appearance
    choices: clear, cloudy, green
    said: |
      clear | like gin
      clear | can count the tiles on the bottom
      clear | cloudy last night, crystal today
      clear+ | sparkling, but the underwater light's out
      cloudy | gone milky
      cloudy | sort of a white haze
      cloudy | like watered-down milk
      green | colour of a pond
      green | it's turned emerald
      none | not what I'd call clear
      none | cover's still on
      none | goes cloudy after parties
