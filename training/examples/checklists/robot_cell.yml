title: Robot cell
steps:
  - type: yes_no
    yes_is_ok: |
      Does the robot halt when the light curtain is broken?
      Light curtain working?
    yes_is_fault: |
      Does the robot carry on when the light curtain is broken?
      Any light curtain fault?
    described: |
      ok | rod went in, brakes came on
      ok | stopped mid swing
      ok | Trips top, middle and bottom.
      ok | robot is freeze at once
      ok+ | halts fine but a fence panel's loose
      fault | it just kept welding
      fault | dead zone near the floor
      fault | curtain's been muted permanently
      fault | waved the test piece and got no reaction
      none | integrator validated it
      none | top beams work, lower ones I've yet to try
      none | yes Stefan, I have the pendant
    to_yes_is_ok: |
      yes | ja, immediately
      yes | yep, on a dime
      no | no, finishes its move
      none | it's programmed to
    to_yes_is_fault: |
      no | no, locks solid
      no | nope, servos dropped
      yes | yes, never paused
      none | want me to try it in auto
  - type: yes_no
    yes_is_ok: |
      Is the cable dress pack undamaged?
      Robot cables OK?
    yes_is_fault: |
      Any damage to the cable dress pack?
      Robot cables chafed?
    described: |
      ok | no rubs, no splits
      ok | conduit's like new
      ok | Followed it base to wrist, all sound.
      ok | not a scuff on it
      fault | worn through at the elbow
      fault | I can see copper
      fault | sleeve's split and taped up
      fault | hose is cut near gripper
      fault+ | badly kinked, and the wrist's dripping grease
      ok+ | cables are good, pendant screen's shattered though
      none | looks okay from outside the fence but I can't see the back
      none | it wore out last year
    to_yes_is_ok: |
      yes | yeah, pristine
      yes | it is, whole way along
      no | no, it's frayed
      none | yes fine, wires hanging out
    to_yes_is_fault: |
      no | no, can't fault it
      yes | yeah, a small nick
      yes | yes, spatter's burnt through
      none | need to lock out first
  - type: yes_no
    yes_is_ok: |
      Are the robot base bolts tight?
      Base bolts secure?
    yes_is_fault: |
      Any loose robot base bolts?
      Base bolts loose or missing?
    described: |
      ok | paint marks all line up
      ok | wrench clicked on each
      ok | They're all torqued down.
      ok | none of them moved
      fault | rear one spins by hand
      fault | there's an empty hole
      fault | plinth rocks when it swings
      fault | one screw is not fix
      ok+ | bolts are tight but the floor's cracking beside it
      none | front pair are good, can't reach the others
      none | service report says torqued
      none+ | that gearbox is grinding something awful
    to_yes_is_ok: |
      yes | yep, rock solid
      yes | yes, spannered them all
      no | no, one's backed out
      none | they'd have to be
    to_yes_is_fault: |
      no | no, all home
      no | not a one
      yes | yes, front left
      none | pass me the big socket
  - type: yes_no
    yes_is_ok: |
      Is the pendant free of active alarms?
      Alarm list empty?
    yes_is_fault: |
      Any active alarms on the pendant?
      Pendant showing faults?
    described: |
      ok | list's blank
      ok | just says ready
      ok | Only old ones in history, nothing live.
      ok | no have any error
      fault | low battery warning's up
      fault | collision detect and it won't reset
      fault | screen's full of red
      fault | encoder error showing
      ok+ | nothing active, the gripper's been dropping parts mind
      none | it's still booting
      none | threw one on second shift
      none | the PLC's got none
    to_yes_is_ok: |
      yes | yes, all clear
      yes | yeah, clean screen
      no | no, servo fault
      none | how do I get to that page
    to_yes_is_fault: |
      no | nope, nada
      yes | yep, an overtravel
      yes | yes, a couple
      none | Jorge says there's none
  - type: number
    name: cycle time
    unit: seconds
    said: |
      value | home to home took [forty two]
      value | [58], it's on reduced speed
      value | last cycle shows [39.6]
      value | is need [forty] second
      value | I timed [44]
      value | ballpark [thirty five] on my watch
      value | {fifty}, sorry, [fifteen]
      value+ | [47] and it judders at the pick
      value | used to do {36}, it's doing [41]
      value | Pick and place in [12].
      value | just ran [38] flat
      none | takt is {forty}
      none | quoted at {35}
      none | we shaved off {three}
      none | {45} in the other cell
      none | less than {sixty}
  - type: number
    name: gripper air pressure
    unit: bar
    said: |
      value | regulator gauge is at [six]
      value | [5.2], everyone's drawing air
      value | little digital on the arm says [5.8]
      value | we have [six point one]
      value | about [five and a half]
      value | air is give [6.3]
      value | {four}, no, [five], bad angle
      value+ | [4.5], there's a fitting hissing
      value | wants {six}, has [six]
      value | I see [5.9].
      value | [6.2] at the manifold
      none | switch drops out at {four}
      none | ring main's {seven}
      none | tag says {6}
      none | likely {six}, always is
      none+ | gauge needle's fallen off
  - type: number
    name: tool centre point deviation
    unit: mm
    said: |
      value | it's out by [point four]
      value | [0.2] against the pointer
      value | [1.5], we had a bump earlier
      value | laser check returns [0.35]
      value | I measure [0.6]
      value | roughly [one] mil
      value | {0.8} before, [0.1] after recalibrating
      value+ | [two] and the torch neck's bent
      value | {point three}, make that [point five]
      value | Deviation is having [0.7].
      value | clock gauge shows [0.25]
      none | tolerance is {0.5}
      none | programmer said {0.3}
      none | within {one}
      none | I'm on tool {two}
      none | Friday it was {0.4}
  - type: choice
    name: mode key position
    choices: auto, teach, off
    said: |
      auto | it's in automatic
      auto | turned round to auto
      auto | out of teach, back in production mode
      teach | manual slow speed
      teach | set for jogging and programming
      teach+ | teach, and the key barrel's loose
      off | switched right off
      off | key's at the power down position
      none | not in auto
      none | ought to be in teach
      none | put it in auto, Sam
      none | markings have rubbed away, can't tell
