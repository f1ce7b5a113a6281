title: Drilling rig tour check
steps:
  - type: yes_no
    yes_is_ok: |
      Does the rotation stop when the cage is opened?
      Cage interlock working?
    yes_is_fault: |
      Does the rod keep turning with the cage open?
      Cage interlock defeated or faulty?
    described: |
      ok | cracked the gate and the head stopped dead
      ok | trips out right now, every time
      ok | won't spin till you shut it and reset
      ok | New switch is in and it kills rotation like it should.
      fault | gate's wide open and she's still spinning
      fault | there's a magnet taped over the sensor
      fault | takes a good five seconds to notice
      fault | cuts out some of the time
      none | rig's not fired up
      none | offsider tried it, he says
      none | e-stop on the panel works
      none | hands clear boys, testing
      ok+ | interlock's good but the mast has a cracked weld
      fault+ | doesn't trip, and the winch rope's birdcaged
    to_yes_is_ok: |
      yes | yessir, on a dime
      no | no, carries right on
      none | it's supposed to
      yes | it does, both doors
    to_yes_is_fault: |
      no | no, it pulls up instantly
      yes | it does, full speed
      clash | no it never stops
      no | not now we've fixed it, I just tried
  - type: yes_no
    yes_is_ok: |
      Are whip checks fitted on all the high pressure hoses?
      Hose restraints all on?
    yes_is_fault: |
      Are any whip checks missing?
      Any hose joints unrestrained?
    described: |
      ok | one across every joint, compressor to swivel
      ok | all snubbed and pinned
      ok | followed each line, not one without
      ok | Socks on both ends of everything.
      fault | bull hose has nothing on it
      fault | one's dangling, only hooked at one end
      fault | they're still in the toolbox
      fault | all on except up at the gooseneck
      none | ground level ones are on, can't see up the mast
      none | night tour rigged it up so I'd guess so
      none | we ordered a dozen
      none | the little wire things?
      ok+ | all fitted, the kelly hose is blistering though
      none+ | relief valve on the pump's been plugged off
    to_yes_is_ok: |
      yes | they are, I put my hand on each
      no | we're one short
      none | on the ones I've passed, yeah
      yes | you bet, every connection
    to_yes_is_fault: |
      no | none, full set
      yes | yup, at the cyclone
      none | toolpusher says there aren't
      yes | two are, since the move
  - type: yes_no
    yes_is_ok: |
      Is the mud pump running quietly?
      Mud pump free of knocking?
    yes_is_fault: |
      Is the mud pump knocking?
      Any odd noises from the mud pump?
    described: |
      ok | just her regular chug
      ok | like a sewing machine
      ok | no hammer, no rattle
      ok | changed a valve and she's settled right down
      fault | sounds like somebody's in there with a sledge
      fault | banging on every stroke
      fault | There's a clack in the fluid end that wasn't there before.
      fault | fine at idle, hammers under load
      none | it's shut down for a connection
      none | that racket's the shakers
      none | derrickman thought he heard something
      none | let me pull my earplugs
      ok+ | sounds sweet but the belt guard's off
      fault+ | thumping bad, and the pit's walkway is caving in
    to_yes_is_ok: |
      yes | quiet as she ever gets, yeah
      no | anything but
      clash | yeah, knocking like hell
      none | it was an hour ago
    to_yes_is_fault: |
      no | naw, smooth
      yes | sure is, middle cylinder
      no | it's not, I've had my ear to it
      yes | only when we speed her up
  - type: yes_no
    yes_is_ok: |
      Is the gas detector's bump test done?
      H2S monitor bumped today?
    yes_is_fault: |
      Is the gas detector's bump test still due?
      H2S monitor bump missed?
    described: |
      ok | gassed it at the start of tour and it passed
      ok | did it myself in the doghouse
      ok | Just pulled it off the dock, bump complete.
      ok | taken care of ten minutes back
      fault | out of test gas so it hasn't happened
      fault | screen's flashing bump due
      fault | clean forgot
      fault | not been done since Sunday
      none | medic normally handles that
      none | whiteboard's got a tick by it
      none | I'd need to check the display
      none | battery's charged
      ok+ | bumped and good, but the windsock's torn to ribbons
      none+ | my escape set's gauge is reading low
    to_yes_is_ok: |
      yes | it is, before the safety meeting
      no | no, that's still on my list
      none | I imagine somebody did
      yes | done, yes, all four sensors
    to_yes_is_fault: |
      no | nope, knocked that out already
      yes | yeah the dock's been tied up
      clash | no, nobody's done it
      yes | it is, sorry
  - type: number
    name: standpipe pressure
    unit: psi
    said: |
      value | carrying [twenty eight hundred]
      value | [3150] on the driller's console
      value | at {110} strokes we've got [2650]
      value | was {3000} before the connection, [2950] now
      value | right around [eighteen fifty]
      value+ | [2400] and dropping, I think we've got a washout
      value | pumps are off so [zero]
      value | Program calls for {3200}, gauge says [3100].
      none | pop-offs are set at {4500}
      none | we're at {9200} feet
      none | came up {150}
      none | morning report had {2900}
      none | {three thousand} plus
      none+ | hammer union's spraying mud
      none | bring her up to {two thousand}, Cody
  - type: number
    name: mud weight
    unit: ppg
    said: |
      value | balance levels at [nine point six]
      value | [10.2] in the suction pit
      value | weighted up from {9.8} and I'm getting [10.4]
      value | vis {45}, weight [11]
      value | just weighed it, [twelve] even
      value+ | [9.4], it's all frothy with gas though
      value | {10.1}, scratch that, lid wasn't seated, [10.3]
      value | a hair light at [8.9]
      none | mud man called it {10.5}
      none | we want {eleven} by midnight
      none | cut by {0.2}
      none | mixed {forty} sacks
      none | {nine} and change
      none | fresh water's {8.33}
      none+ | the scale's bent, we need a new balance
  - type: choice
    name: choke valve position
    choices: open, part open, closed
    said: |
      open | backed all the way out
      open | wide open
      open | indicator's at a hundred percent
      part open | about halfway
      part open | just cracked a couple of turns
      part open+ | a third open, and the stem packing's leaking
      closed | shut in tight
      closed | had it open for flushing, now it's run in to the seat
      closed | Closed, I leaned on the wheel.
      none | lineup sheet shows closed
      none | open it up for me Ray
      none | not fully open is all I can tell
