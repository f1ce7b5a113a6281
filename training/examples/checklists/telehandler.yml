title: Telehandler
steps:
  - type: yes_no
    yes_is_ok: |
      Does the overload cut-out stop the boom?
      Load limiter working?
    yes_is_fault: |
      Does the boom keep extending in overload?
      Load limiter not cutting out?
    described: |
      ok | hit the red and locked me out
      ok | boom stopped dead
      ok | wouldn't let me go another inch
      ok | Alarm, then it cut, same as it should.
      ok+ | cuts out grand but the joystick's sticky
      fault | lights are red and it's still going out
      fault | never stopped
      fault | someone's bridged it out
      fault | is beeping but boom continue
      fault+ | sailed right past, and the back wheel's nearly flat
      none | need a test weight for that
      none | hire firm say it's calibrated
      none | it's there to stop you tipping
    to_yes_is_ok: |
      yes | yeah, froze it solid
      yes | it does, so it does
      no | no, pushes on through
      none | yes Paddy, drop it there
    to_yes_is_fault: |
      no | no, it halted
      no | nope, cuts right off
      yes | yes, all the way out
      none | never tried it
  - type: yes_no
    yes_is_ok: |
      Are the forks free of cracks?
      Forks sound?
    yes_is_fault: |
      Any cracks in the forks?
      Forks cracked?
    described: |
      ok | both heels are clean
      ok | wire brushed them, can't find any
      ok | just paint wear, steel's perfect
      ok | no have crack, both good
      ok+ | Tines are fine. Locking pin's bent, mind.
      fault | hairline at the left heel
      fault | top hook's split
      fault | I can get my nail in one
      fault | sound apart from a crack on the bend
      fault+ | right one's fractured and the backrest is loose
      none | too much muck on them to see
      none | bucket's on at the minute, forks are elsewhere
      none | left looks okay, just doing the right
    to_yes_is_ok: |
      yes | yes, both perfect
      yes | yeah no they're fine
      no | no, one's starting to go
      none | were at the last thorough exam
    to_yes_is_fault: |
      no | not a one
      yes | yeah, a tiny one
      yes | yes, along the weld
      none+ | the roof glass has a big crack
  - type: yes_no
    yes_is_ok: |
      Does the handbrake hold?
      Park brake good?
    yes_is_fault: |
      Does it creep with the handbrake on?
      Park brake slipping?
    described: |
      ok | didn't shift on the ramp
      ok | holds like a rock
      ok | gave it revs and it stayed put
      ok | Adjusted yesterday and it's gripping well.
      ok | machine not moving at all, brake good
      fault | rolls away slowly
      fault | drove straight through it
      fault | lever comes up with nothing on it
      fault | holds great, if you chock the wheels
      fault+ | it's slipping and the steering's heavy too
      none | footbrake's fine
      none | I'm on the flat, can't really test it
      none+ | seat belt won't retract
    to_yes_is_ok: |
      yes | yep, not budging
      yes+ | it does, but the lever boot's torn
      no | no, she creeps
      none | yes, it rolls off down the slope
    to_yes_is_fault: |
      no | no, stays where it is
      yes | a little, yeah
      yes | yes on any hill
      none | the other driver thinks so
  - type: yes_no
    yes_is_ok: |
      Is the load chart in the cab?
      Load chart present?
    yes_is_fault: |
      Is the load chart missing?
      Load chart gone from the cab?
    described: |
      ok | clipped by the steering wheel
      ok | got it in my hand
      ok | flip cards are all here
      ok | New one's stuck on the dash.
      ok+ | chart's there, the door won't shut properly though
      fault | been ripped off
      fault | only the ring's left
      fault | can't find it anywhere
      fault | is not in the cabin
      fault | it's in the site office, not here
      none | what's it look like
      none | there generally is one
      none | the manual's behind the seat
    to_yes_is_ok: |
      yes | yeah, right beside me
      yes | yes, cable tied on
      no | no, it's vanished
      none | I've not climbed in yet
    to_yes_is_fault: |
      no | no, here it is
      yes | yep, blew away
      yes | it is, never had one
      none | no Col, the other pallet
  - type: number
    name: boom angle
    unit: degrees
    said: |
      value | pointer's on [forty five]
      value | she's up at [60]
      value | [zero], boom's level
      value | side indicator reads [32]
      value | {twenty}, er, [twenty-five]
      value | angle is [fifty] degree boss
      value+ | [40] but it's sinking by itself
      value | roughly [15] on the pendulum
      value | chart wants {55}, I'm at [52]
      value | screen gives [68]
      value | I make the angle [thirty]
      none | goes to {72} max
      none | I'm out {nine} metres
      none | lift plan says {45}
      none | raise it another {ten}
      none | steeper than {fifty}
  - type: number
    name: hydraulic oil temperature
    unit: °C
    said: |
      value | running at [sixty two]
      value | [35], only just started her
      value | dash says [58]
      value | lasered the tank, [54]
      value | oil have [seventy] degrees
      value | {56}, sorry, [65]
      value+ | [88], I'm worried the cooler's blocked
      value | was {40} at tea break, [61] now
      value | sits about [fifty]
      value | warmed up to [47]
      value | [73], been flat out all morning
      none | buzzer goes at {95}
      none | coolant's {85}
      none | {60}, so Mike tells me
      none | it takes {46} grade
      none | in the region of {50} to {70}
  - type: number
    name: front tyre pressure
    unit: bar
    said: |
      value | [four and a half]
      value | got [4.2] in it
      value | my gauge makes it [3.8]
      value | [five], just blew it up
      value | {3.5}, no wait, [3.9]
      value | front is [4] bar exactly
      value+ | [3.1] and there's a gash in the wall
      value | sticker says {4.5}, gauge says [4.4]
      value | I'm seeing [4.6] there
      value | [3.7], cold morning
      value | somewhere about [4.3]
      none | they want {4.5}
      none | back ones are {four}
      none | it's a {24} inch rim
      none | was {4.1} on Monday
      none | needs another {half} bar
  - type: choice
    name: steering mode
    choices: two wheel, four wheel, crab
    said: |
      two wheel | fronts only
      two wheel | just the front axle's steering
      two wheel | took it out of crab, it's in two wheel
      four wheel | all wheel steer, backs turning opposite
      four wheel | switch is on four wheel
      four wheel+ | four wheel, and the rear axle's clonking
      crab | going sideways
      crab | all the wheels point the same way, diagonal
      crab | she's crabbing
      none | not crab, I know that
      none | which should it be in
      none | I left it in two wheel last week
