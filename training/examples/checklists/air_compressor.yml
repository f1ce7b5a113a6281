title: Air compressor
steps:
  - type: yes_no
    yes_is_ok: |
      Does the automatic condensate drain discharge?
      Auto drain working?
    yes_is_fault: |
      Is the automatic condensate drain stuck?
      Auto drain failed?
    described: |
      ok | hit test and it spat a load out
      ok | Fires, then shuts off clean.
      ok | just went off and soaked my boot so that's a pass
      ok | new solenoid's doing its job
      fault | clicks but nothing comes
      fault | dead as a doornail
      fault | It's jammed open, blowing constantly.
      fault | you have to poke it with wire to get anything
      none | waiting for the timer to come round
      none | heard it go yesterday
      none | Kev, is this the test button?
      ok+ | dumps fine but it's running straight into the storm drain, that's not right
      none+ | the separator tub's overflowing
    to_yes_is_ok: |
      yes | it does indeed, good blast
      no | not a sausage
      clash | yes, it's blocked solid
      none | probably, they're reliable these
    to_yes_is_fault: |
      no | no it's cycling away
      yes | Yep, gummed right up.
      none | the fitter reckoned not
      yes+ | it is and now we've got water in all the air tools
  - type: yes_no
    yes_is_ok: |
      Is the belt guard fitted and secure?
      Belt guard on tight?
    yes_is_fault: |
      Is the belt guard loose or missing?
      Anything wrong with the belt guard?
    described: |
      ok | gave it a shake, solid
      ok | All four bolts in and nipped up.
      ok | doesn't budge
      ok | it's back on after the belt change, properly bolted
      fault | it's leaning against the wall
      fault | held on with one cable tie
      fault | Flapping about at the motor end.
      fault | very secure, if you trust gaffer tape
      none | front fixings are tight, can't get at the rear
      none | they were going to refit it this morning
      none | it's a yellow mesh one
      ok+ | guard's rock solid, belts are squealing like mad behind it
      fault+ | guard is off, also the motor cable is showing copper
    to_yes_is_ok: |
      yes | Yes, I've had a tug on it.
      no | fitted yes, secure no
      clash | yeah it's lying on the floor
      none | yeah two sugars please
    to_yes_is_fault: |
      no | neither
      yes | loose, yeah
      none | not on the other compressor
      no | it isn't, I checked every screw
  - type: yes_no
    yes_is_ok: |
      Is the pipework free of air leaks?
      No air leaks?
    yes_is_fault: |
      Can you find any air leaks on the pipework?
      Air leaking anywhere?
    described: |
      ok | Soaped all the joints, not one bubble.
      ok | silent the whole length
      ok | ultrasonic gun picked up zilch
      ok | tight as a drum
      fault | hissing like a snake at the union
      fault | I can feel it blowing on my hand
      fault | Tiny one on the quick connect.
      fault | good everywhere bar the tee by the dryer
      none | too noisy in here to tell
      none | the survey last year tagged six
      none | nothing in the compressor room, still got the shop to walk
      none | I'll go fetch the spray
      ok+ | no hissing. The main's sagging badly between brackets.
    to_yes_is_ok: |
      yes | it is since I remade that elbow
      no | far from it
      clash | Yeah, whistling out of the regulator.
      none | according to maintenance, yes
    to_yes_is_fault: |
      yes | a couple, yeah
      no | I can't, and I've been over all of it
      none | haven't started looking
      no+ | No. Receiver's got some deep rust on its belly though.
  - type: yes_no
    yes_is_ok: |
      Is the intake filter clean?
      Check the intake filter. Is that OK?
    yes_is_fault: |
      Is the intake filter dirty?
      Intake filter clogged?
    described: |
      ok | looks brand new
      ok | torch shines right through the pleats
      ok | Was filthy so I've put a fresh one in.
      ok | hardly a speck on it
      fault | black as your hat
      fault | It's caked.
      fault | tapped it and a cloud of muck came out, it's packed
      fault | not what you'd call clean
      none | need a screwdriver to get the lid off
      none | service sheet says replaced
      none | oil filter's a new one
      none+ | the inlet hose has a great split in it
      fault+ | totally choked and stores have got no spares, we need some ordering
    to_yes_is_ok: |
      yes | yeah good as gold
      no | God no.
      none | should be, it's only been in a month
      clash | yes, full of dust
    to_yes_is_fault: |
      yes | very much so
      no | nah still white
      none | How dirty counts as dirty?
      no | not in the slightest
  - type: number
    name: receiver pressure
    unit: psi
    said: |
      value | tank's at [115]
      value | [A hundred and ten], near as dammit.
      value | cuts out at {125}, right now it's [118]
      value | got [ninety eight] on the dial
      value | the big {one} reads [120]
      value | [105] with both lines drawing
      value | {112}, tell a lie, [122]
      value+ | Only [80] and it never unloads, something's wrong.
      none | plate says max {150}
      none | it's a {500} litre vessel
      none | between {100} and {120} generally
      none | loses about {ten} overnight
      none | Wayne shouted {110} I think
      none | gonna say {115} without looking
      none+ | needle's fallen off the gauge
  - type: number
    name: running hours
    unit: hours
    said: |
      value | clock shows [18452]
      value | [twelve thousand three hundred and six]
      value | Total run [9,870], loaded {6,210}.
      value | service due at {8000} and we're on [7940]
      value | counter is displaying [23011] hours
      value | just ticked over to [4500]
      value | wiped the screen, it's [31,208]
      value+ | [16220], way past its service, can we get that booked
      none | {340} hours till next service
      none | serial's {77120}
      none | {Twenty thousand} odd.
      none | it does {sixty} a week
      none | sticker from the last visit has {14,900}
      none | how do I get the hours up on this
      none | put {5200}, actually no, that's motor starts
  - type: choice
    name: oil appearance
    choices: clear, dark, milky
    said: |
      clear | like runny honey, see right through it
      clear | Fresh and golden.
      clear | not milky at all, it's clear
      dark | looks like Guinness without the head
      dark | pretty much black
      dark | It's gone dark since last time.
      milky | mayonnaise
      milky | cloudy white like there's water in
      dark+ | treacle coloured and it smells burnt
      none | well I wouldn't say clear
      none | it was milky back in the winter
      none | level's about half
