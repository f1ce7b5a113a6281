title: Sprinkler valve room
steps:
  - type: yes_no
    yes_is_ok: |
      Is the main stop valve fully open?
      Stop valve wide open?
    yes_is_fault: |
      Is the main stop valve shut or part shut?
      Stop valve closed at all?
    described: |
      ok | stem's all the way out
      ok | wound right back and strapped
      ok | Indicator's bang on open.
      ok | fitters had it shut yesterday, it's full bore again now
      ok+ | open to the stop, only the padlock's been cut off
      fault | somebody's wound it halfway in
      fault | flag is reading shut
      fault | got another five turns out of it so it was throttled
      fault | they've isolated it and buggered off home
      none | nobody ever touches it
      none | the drain valve's closed
      none | Which one's the main, the red or the blue?
      none | permit says reinstated
      none | need a ladder to see the indicator
    to_yes_is_ok: |
      yes | yessir, chained that way
      no | three quarters at best
      none | it ought to be
      clash | yep, closed tight
    to_yes_is_fault: |
      no | no, open as far as she goes
      yes | partly, yeah
      none | it was during the works
      no+ | it's not, but the tamper switch is hanging off
  - type: yes_no
    yes_is_ok: |
      Does the water gong ring on test?
      Run the bell test. Is that OK?
    yes_is_fault: |
      Does the water gong stay silent on test?
      Any trouble with the bell test?
    described: |
      ok | clanging away like a good'un
      ok | whole street heard that
      ok | cracked the test cock and it rang in ten seconds
      ok | no hesitation, no sticking, rings well
      fault | water's pouring out the drain and no bell
      fault | I think the motor's seized, it won't ring
      fault | only goes if you flick the striker by hand
      fault | Deafening. Not. Can't hear a thing from it.
      fault+ | didn't ring, and the test pipe's rusted nearly through
      none | phoning the monitoring centre before I start
      none | passed last week
      none | Tom, can you hear it out there?
      none | opening the valve now
      none | that ringing's just my mobile
    to_yes_is_ok: |
      yes | oh it does, hark at that
      no | no joy
      none | it did for the insurer
      yes | yeah loud and steady
    to_yes_is_fault: |
      no | far from it, it's hammering
      yes | yes, not one ding
      none | not allowed to test before nine
      clash | no, there's no sound from it
  - type: yes_no
    yes_is_ok: |
      Is the valve set free of leaks?
      No leaks on the valve set?
    yes_is_fault: |
      Is the valve set leaking?
      Check the joints for drips. Any found?
    described: |
      ok | ran a tissue round every flange, stayed dry
      ok | dusty, that's how dry it is
      ok | tight as a drum
      ok | gland was repacked and there's not a bead on it
      fault | steady drip off the gauge cock
      fault | somebody's put a bucket under it and it's filling
      fault | Slight weep at the coupling.
      fault | dry if you ignore the jet coming out the back
      none | front looks dry, can't get behind
      none | there was a puddle in November
      none | torch has died on me
      none+ | the roof's letting rain in over the pump controller
      ok+ | no water anywhere, heater's not working though and it's freezing in here
      none | engineer's report mentions a seep
    to_yes_is_ok: |
      yes | it is, top to bottom
      no | wouldn't say that, my sleeve's soaked
      none | the top half is
      no | no there's a dribble from the clapper cover
    to_yes_is_fault: |
      no | yeah no it's fine
      yes | only a little, at the union
      clash | nope, just dripping constantly
      no | not one drop
  - type: yes_no
    yes_is_ok: |
      Is the spare head cabinet stocked?
      Spare heads and spanner present?
    yes_is_fault: |
      Is the spare head cabinet short of anything?
      Spare heads or spanner missing?
    described: |
      ok | every slot filled and the wrench is there
      ok | full complement
      ok | Topped up, wants for nothing.
      ok | uprights, pendents, spanner, all in the box
      fault | cupboard's bare
      fault | heads are there, spanner's walked
      fault | we used four and never replaced them
      fault | half the holes is empty
      none | haven't got the key for it
      none | stores say they refilled it
      none | how many should there be
      none | first aid box is full
      fault+ | no wrench, and mice have been at the cables next to it
      none | I'm guessing nobody's taken any
    to_yes_is_ok: |
      yes | yup, to the brim
      no | once the order comes it will be
      none | yes, hello, I'm in the valve room
      yes | it is indeed, spanner and all
    to_yes_is_fault: |
      no | no, she's full
      yes | the sidewall ones, yes
      none | wasn't last quarter
      yes | it is, down to the last head
  - type: number
    name: installation pressure
    unit: bar
    said: |
      value | needle's on [seven point five]
      value | [8] bar above the valve
      value | supply side {6}, installation side [8.2]
      value | dropped to {5} on the test and it's back at [7]
      value | call it [six and a half]
      value+ | [7.8], jockey pump's cutting in every minute which isn't right
      value | tapped the glass and it settled on [nine]
      value | Gauge number {2}, [7.1] bar.
      none | pump starts at {five point five}
      none | card has {7.5} for last Tuesday
      none | gauge goes up to {16}
      none | lost {half} a bar over the week
      none | north of {six}
      none | town main's at {four}
      none+ | it's stuck on {ten} even drained, gauge is knackered
  - type: number
    name: valve room temperature
    unit: °C
    said: |
      value | chilly, [six] degrees
      value | wall thermometer has [12]
      value | min overnight was {3}, right now [9]
      value | [fourteen] with the door closed
      value | {2} outside, [11] in here
      value | I read {eighteen}, no, [thirteen], bad light
      value+ | [four], and the lagging's fallen off the pipes
      value | roughly [10] on my meter
      none | frost stat's set to {five}
      none | feels like {ten} maybe, there's no thermometer
      none | mustn't go below {4}
      none | it's a {two} kilowatt heater
      none | forecast is {minus three} tonight
      none | Security logged {8}.
      none | somewhere {10} to {15}
  - type: choice
    name: pump selector position
    choices: auto, manual, off
    said: |
      auto | set to start by itself
      auto | was in manual for the test, now on auto
      auto | pointing at automatic
      manual | it's been left in hand
      manual | switched to push button start only
      manual | Manual, for some reason.
      off | knob's at zero
      off | turned to the stop position, it won't run at all
      auto+ | on the A, but the diesel tank's nearly dry
      none | not in auto, I can tell you that
      none | we always leave it on auto
      none | shall I turn it off
