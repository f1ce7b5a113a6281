title: Levels, lamps and trips
steps:
  - type: choice
    name: coolant level
    choices: low, normal, high
    said: |
      low | I can't see any coolant in the bottle
      low | can't see a drop in the tube
      low | there's nothing showing in the sight glass
      low | the glass is empty
      low | I don't see any liquid at all
      low | it's dropped out of sight
      low | barely wets the bottom nut
      high | I can't see any air above it
      high | glass is completely full, no line to be seen
      high | it's gone out the top of the glass
      normal | halfway up the glass
      normal | I can't see anything wrong, it's between the marks
      none | I can't see the bottle from here
      none | can't see through the glass, it's filthy
      none | I can't find the sight tube
      none | it isn't high
  - type: choice
    name: day tank level
    choices: empty, half, full
    said: |
      empty | I can't see any diesel in there
      empty | couldn't find any fuel on the stick
      empty | no sign of oil in the window
      empty | not seeing any
      full | can't get another drop in
      full | I can't see any room left in it
      half | about midway
      none | I can't see the gauge
      none | can't see in, it's too dark
      none | don't see the dipstick anywhere
  - type: choice
    name: status lamp colour
    choices: green, amber, red
    said: |
      green | it's green
      red | it's red
      amber | it's orange
      red | showing red now
      green | green light's on
      amber | sort of yellow
      red | gone red on me
      green | was red, it's gone back to green
      none | it was green on Friday
      none | which lamp
  - type: yes_no
    yes_is_ok: |
      Is the indicator blue?
      Is it blue?
    yes_is_fault: |
      Has the indicator changed from blue?
      Is it any colour but blue?
    described: |
      ok | it's blue
      ok | nice deep blue
      ok | same blue as ever
      fault | it's pink
      fault | it's white
      fault | it's yellow
      fault | more of an orange
      fault | was blue, it's brown now
      none | it should be blue
      none | what colour did you say
    to_yes_is_ok: |
      yes | it is
      no | it isn't
      clash | yes it's pink
    to_yes_is_fault: |
      no | it hasn't
      clash | no, it's gone purple
  - type: yes_no
    yes_is_ok: |
      Travel limit works?
      Does the overtravel switch work?
      Does the cut-out operate?
    yes_is_fault: |
      Travel limit faulty?
      Any problem with the cut-out?
    described: |
      ok | it stopped
      ok | it stopped dead
      ok | cut out straight away
      ok | it tripped
      ok | wouldn't go any further
      ok | it didn't go past the mark
      ok | killed the motor like it should
      ok | shut itself off
      fault | it never stopped
      fault | didn't trip
      fault | it did not cut out
      fault | wouldn't stop
      fault | it kept going
      fault | sailed straight through
      fault | I had to stop it myself
      fault | it didn't shut off
      none | I didn't test it
      none | it stopped last month
      none | works going up, not tried down
    to_yes_is_ok: |
      yes | yes it stopped
      no | no it kept running
      clash | yes it kept on moving
      clash | yep, didn't cut out
    to_yes_is_fault: |
      no | no it stopped fine
      clash | no, it ran right on
  - type: yes_no
    yes_is_ok: |
      Free of drips?
      All dry?
    yes_is_fault: |
      Any drips?
      Any oil leaks?
      Is it leaking?
    described: |
      ok | no leaks
      ok | no leaks anywhere
      ok | no leaks on either side
      ok | no drips left or right
      ok | I can't see any leaks
      ok | floor's dry
      ok+ | no leaks but the bearing's rumbling
      ok+ | dry, though the safety valve's chattering
      fault | the ground's soaking
      fault | no leaks except at the union
      fault | small one on the right
      none | no leaks on the right
      none | no leaks at the front
      none | no drips on this side
      none | no leaks so far
      none | nothing on the top half
      none | no leaks yesterday
      none | no leaks according to Kim
      none | no leaks on the first one
    to_yes_is_ok: |
      clash | yes, I'm standing in a puddle
      none | yes on the near side
    to_yes_is_fault: |
      clash | no, the mat's wet through
      none | not on the right
      none | not at this end
