title: Motorbike fleet
steps:
  - type: yes_no
    yes_is_ok: |
      Does the engine cut when the side stand goes down in gear?
      Side stand switch working?
    yes_is_fault: |
      Does the engine keep running in gear with the side stand down?
      Side stand switch faulty?
    described: |
      ok | died soon as I kicked it down
      ok | stalls straight off, like it's meant to
      ok | stand down, engine off, bhai
      ok | Cleaned the plunger and it kills it every time.
      ok+ | cuts fine but the stand spring's weak
      fault | still chugging away in first
      fault | didn't cut
      fault | wires have been twisted together
      fault | I could ride off with it down
      fault+ | keeps running, and the clutch is dragging
      none | rider says it works
      none | haven't got the key
      none | kill switch on the bars works
    to_yes_is_ok: |
      yes | yep, conks right out
      yes | yes it is cutting
      no | no, idles on
      none | yes Raj, take the red one
    to_yes_is_fault: |
      no | no, it stopped
      yes | yeah, quite happily
      yes | it does, switch is knackered
      none | in neutral do you mean
  - type: yes_no
    yes_is_ok: |
      Are the fork seals dry?
      Forks free of oil?
    yes_is_fault: |
      Are the fork seals leaking?
      Any oil on the fork legs?
    described: |
      ok | both legs dry
      ok | bounced it, no ring left
      ok | tissue came off clean
      ok | No leakage is there.
      ok+ | not weeping, head bearings are notchy though
      fault | left leg's wet
      fault | oil's run down to the caliper
      fault | greasy tide mark on both
      fault | seal's blown
      fault+ | right one's oozing and the disc is scored
      none | this leg's okay, other's against the wall
      none | they leaked on the last bike
      none+ | rear shock's leaking
    to_yes_is_ok: |
      yes | yeah, shiny and dry
      yes | they are, both of them
      no | no, one's misting
      none | yes, oil everywhere
    to_yes_is_fault: |
      no | nope, clean chrome
      yes | yes, slightly
      yes+ | yeah, and the mudguard's loose
      none | it's raining, can't tell
  - type: yes_no
    yes_is_ok: |
      Does the brake light come on?
      Stop lamp OK?
    yes_is_fault: |
      Is the brake light failing to come on?
      Stop lamp out?
    described: |
      ok | lights on lever and pedal
      ok | wall goes red when I squeeze
      ok | bright as you like
      ok | New bulb, works a treat.
      ok+ | it's working, left indicator isn't
      fault | nothing off the front lever
      fault | bulb is fused
      fault | squeezing away and it's dark
      fault | worked yesterday, not today
      fault | lamp's smashed, no light
      none | need someone stood behind
      none | headlight's good
      none | Ali, is it on?
    to_yes_is_ok: |
      yes | yes, with both brakes
      yes | sure, straight on
      no | no, not a glimmer
      none | I'd think so
    to_yes_is_fault: |
      no | no, it lights
      no | nah it's working
      yes | yep, blown
      none | nobody's complained
  - type: yes_no
    yes_is_ok: |
      Is the top box secure?
      Delivery box firmly mounted?
    yes_is_fault: |
      Is the top box loose?
      Any wobble in the delivery box?
    described: |
      ok | shook it and the whole bike moves
      ok | four bolts, all tight
      ok | that's going nowhere
      ok | box is fix strong
      ok+ | Mounted solid. Lid lock's busted, though.
      fault | held on with a bungee
      fault | rattles like mad
      fault | two bolts have dropped out
      fault | nearly came off in my hand
      fault+ | it's flapping about and the chain's rusty as hell
      none | was tight when we fitted it
      none | I'll give it a tug in a mo
      none | mirrors are tight
    to_yes_is_ok: |
      yes | yep, bolted down
      yes+ | yes but the seat's ripped
      no | no, it slides
      none | workshop says it is
    to_yes_is_fault: |
      no | no, firm as anything
      yes | yeah, at the back
      yes | little bit yes
      none | no, it's hanging off
  - type: number
    name: chain slack
    unit: mm
    said: |
      value | [thirty] mil of play
      value | moves [25] in the middle
      value | [45], needs a tweak
      value | ruler shows about [35]
      value | {twenty}, no, [twenty-eight]
      value | slack is coming [40] mm
      value+ | [50] and the sprocket's hooked
      value | took it from {55} to [30]
      value | I measured [32]
      value | call that [27]
      value | [22] at the tight spot
      none | swingarm sticker says {25} to {35}
      none | it's a {520} chain
      none | way over {forty}
      none | {30} on bike {six}
      none | Tariq had it at {28}
  - type: number
    name: front pad thickness
    unit: mm
    said: |
      value | [four] mil left
      value | they're at [2.5]
      value | [six], fitted last week
      value | gauge gives [3]
      value | pad have [five] millimetre
      value | {three}, sorry, [three and a half]
      value+ | [2] and the lever's spongy
      value | rears are {five}, fronts [four]
      value | I'd say [3.5] looking at them
      value | down to [1.5]
      value | a decent [4.5]
      none | bin them at {one}
      none | disc is {4.2}
      none | {three} at the last check
      none | probably {four}, haven't looked
      none | we've {two} sets in stores
  - type: number
    name: bikes ready to ride
    said: |
      value | [fourteen] lined up
      value | we've got [nine] good to go
      value | [seven], the rest need fuel
      value | I count [20]
      value | {eleven}, oops, [twelve]
      value | ready is [sixteen] bike
      value+ | [10], and the yard gate's broken
      value | need {15}, have [13]
      value | all [eighteen] today
      value | just [five] this morning
      value | [8] by my count
      none | rota calls for {twelve}
      none | {three} riders off sick
      none | board says {15}
      none | {ten} or so by lunchtime hopefully
      none | they're all {125}s
  - type: choice
    name: brake fluid colour
    choices: clear, amber, black
    said: |
      clear | like water
      clear | no colour to it at all
      clear | was black, flushed it, clear now
      amber | honey coloured
      amber | sort of golden orange
      amber | like weak tea
      amber+ | amber, and the reservoir's weeping
      black | like tar
      black | dark as Guinness
      black | gone jet black
      none | definitely not clear
      none | window's too scratched to see
