title: Bus depot first-use check
steps:
  - type: yes_no
    yes_is_ok: |
      Doors work?
      Doors open and close properly?
    yes_is_fault: |
      Door faults?
      Doors sticking?
    described: |
      ok | smooth both ways
      ok | open and shut fine
      ok | cycled them, good
      ok | no sticking
      ok | working normal
      ok | good as new
      ok | front and centre okay
      ok+ | fine, handrail's loose
      fault | jammed
      fault | sluggish
      fault | won't shut
      fault | need a shove
      fault | stop halfway
      fault | rear's dead
      fault | kind of, they judder
      fault+ | sticking, bell's out too
      none | front's okay
      none | no air yet
      none | late turn said fine
      none | not tried them
      none | heater works
      none+ | seat's slashed
    to_yes_is_ok: |
      yes | they do
      no | not the middle
      no | only by hand
      clash | yes, stuck fast
    to_yes_is_fault: |
      no | none, drive
      yes | yep, one leaf
      no+ | no, ramp's bent though
      none | were some yesterday
  - type: yes_no
    yes_is_ok: |
      Wipers OK?
      Wipers clear the screen?
    yes_is_fault: |
      Wipers faulty?
      Wipers smearing or stuck?
    described: |
      ok | clean sweep
      ok | both going
      ok | new blades
      ok | no streaks
      ok | all speeds good
      ok | not bad at all
      ok | wiping well
      ok+ | good, screen's chipped
      fault | smeary
      fault | rubber's hanging off
      fault | not moving
      fault | blade's split
      fault | only one goes
      fault | useless
      fault | scraping the glass
      fault | slow speed only
      none | not switched on yet
      none | mirrors are fine
      none | usually okay
      none | where's the switch
      none | worked last shift
      none+ | demister's packed up
    to_yes_is_ok: |
      yes | yeah, champion
      no | no, perished
      yes | they'll do nicely
      none | I'd have thought so
    to_yes_is_fault: |
      no | no, spot on
      yes | nearside is
      yes | yeah, motor's gone
      clash | no, they don't move
  - type: yes_no
    yes_is_ok: |
      Reversing alarm sounds?
      Reverse beeper works?
    yes_is_fault: |
      Reversing alarm silent?
      Reverse beeper faulty?
    described: |
      ok | beeping away
      ok | good and loud
      ok | heard it
      ok | kicks in with reverse
      ok | audible
      ok | chirps fine
      ok | repaired, sounding
      ok+ | beeps, camera's blank
      fault | no sound
      fault | very faint
      fault | wire's cut
      fault | intermittent
      fault | taped up, can't hear it
      fault | zilch
      fault | beeped once then died
      fault | not sounding
      none | can't select reverse here
      none | untested
      none | shunter says it does
      none | horn's fine
      none | Ali, listen out
      none+ | bumper's hanging
    to_yes_is_ok: |
      yes | loudly
      no | it does not
      no | now and then
      none | yes, meant to
    to_yes_is_fault: |
      no | no, blaring
      yes | totally
      yes+ | yep, and reverse light's gone
      none | one sec
  - type: yes_no
    yes_is_ok: |
      Extinguisher in date?
      Extinguisher service current?
    yes_is_fault: |
      Extinguisher out of date?
      Extinguisher overdue?
    described: |
      ok | good till next year
      ok | serviced last month
      ok | months left
      ok | tag's current
      ok | still valid
      ok | not expired
      ok | fresh sticker
      ok+ | in date, bracket's broken
      fault | expired
      fault | ran out last month
      fault | well overdue
      fault | years out
      fault | just lapsed
      fault | past it
      fault | a week over
      fault+ | expired, pin's missing too
      none | can't read the tag
      none | it's there
      none | office tracks that
      none | bound to be
      none | first aid's in date
      none+ | glass hammer's gone
    to_yes_is_ok: |
      yes | yes, just
      no | no, lapsed
      yes | it is, checked the label
      clash | yep, expired
    to_yes_is_fault: |
      no | no, current
      yes | by miles
      no | not yet
      none | what's today's date
  - type: number
    name: odometer
    unit: km
    said: |
      value | [184220] on the clock
      value | reads [96500]
      value | [forty two thousand] exactly
      value | bus {17}, [230118]
      value | trip {88}, total [51207]
      value | {77410}, sorry [77401]
      value | showing [305660]
      value+ | [128904], speedo's sticking
      none | service at {200000}
      none | route {36}
      none | over {300000}
      none | card says {91000}
      none | did {240} yesterday
      none | {ninety thousand} odd
      none+ | {two} warning lights on
  - type: number
    name: battery voltage
    unit: V
    said: |
      value | [27.8] running
      value | [twenty five] volts
      value | meter's on [24.6]
      value | {22} earlier, [26] now
      value | got [twenty four] dead
      value | [23], lowish
      value | across both, [25.2]
      value+ | [24], terminal's furred up
      none | it's a {24} volt system
      none | above {25}
      none | {two} batteries
      none | fitter got {26}
      none | needs {27}
      none | {24} or {25}
      none | dropped {one} volt
  - type: choice
    name: saloon cleanliness
    choices: clean, fair, dirty
    said: |
      clean | gleaming
      clean | immaculate
      clean | was dirty, clean now
      fair | passable
      fair | so-so
      fair+ | average, floor's lifting
      dirty | minging
      dirty | filthy
      dirty | dirty, chips everywhere
      none | not clean
      none | outside's clean
      none | not been inside
