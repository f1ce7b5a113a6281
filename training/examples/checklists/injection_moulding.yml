title: Injection moulding machine
steps:
  - type: yes_no
    yes_is_ok: |
      Does opening the front gate stop the clamp?
      Gate interlock OK?
    yes_is_fault: |
      Can the clamp move with the front gate open?
      Gate interlock defeated or faulty?
    described: |
      ok | slid it an inch and everything froze
      ok | Pump drops out soon as you crack it.
      ok | tried to close the tool with it open, wouldn't let me
      ok | interlock's doing exactly what it should
      fault | platen kept coming with the door wide
      fault | switch has been taped down
      fault | There's a magnet stuck on the sensor to cheat it.
      fault | stops most times, not every time
      none | I'll try it at the end of this cycle
      none | setter told me he'd proved it
      none | rear gate stops it
      ok+ | cuts out properly, the perspex is cracked top to bottom
      none+ | purge guard's missing
    to_yes_is_ok: |
      yes | yes, dead in its tracks
      no | it doesn't, it finishes the stroke
      clash | yeah it carries on closing
      none | legally it has to
    to_yes_is_fault: |
      no | no way, locked solid
      yes | It can, I just watched it.
      none | it could on the old press
      clash | no, it just keeps cycling with the gate open
  - type: yes_no
    yes_is_ok: |
      Are the parts free of flash?
      Mouldings flash free?
    yes_is_fault: |
      Is there flash on the parts?
      Check the last shot for flash. Any found?
    described: |
      ok | crisp parting line on all eight
      ok | Nothing to trim.
      ok | had some at start-up, gone since I dropped the hold pressure
      ok | edges are clean as the master sample
      fault | feathery skirt all round the rim
      fault | cavity three's got wings on it
      fault | The girls are having to knife every one.
      fault | small extra plastic on the split line
      none | QC passed the first-off this morning
      none | only looked at two of sixteen, they're okay
      none | we're running the black caps
      ok+ | no flash, getting burn marks near the gate though
      none+ | ejector pin's sticking
    to_yes_is_ok: |
      yes | they are, lovely parts
      no | nope, fins on them
      clash | Yes, flashing badly.
      none | last batch were
    to_yes_is_fault: |
      yes | a whisker, yeah
      no | none, ran my nail round
      none | let them cool first
      no+ | no but every other one's a short shot
  - type: yes_no
    yes_is_ok: |
      Are the mould water hoses dry?
      Tool cooling lines, no leaks?
    yes_is_fault: |
      Are any mould water hoses leaking?
      Water leaks on the tool?
    described: |
      ok | both halves, not a bead of water
      ok | Blue roll came off every fitting dry.
      ok | new o-ring did the trick
      ok | nothing dripping nothing spraying
      fault | fine mist coming off a coupling
      fault | there's a bucket under it and it's filling
      fault | Moving half's wet through.
      fault | they hold as long as nobody turns the water on
      none | fixed half's alright, not seen the other
      none | Ana mentioned a drip
      none | water's not on yet
      ok+ | they're dry but one's chafing on the tie bar
      none+ | hydraulic oil's all over the floor at the back
    to_yes_is_ok: |
      yes | yep, all of em
      no | not the red one
      clash | yes, squirting everywhere
      none | I'd have thought so
    to_yes_is_fault: |
      no | No, sound as a pound.
      yes | one is, at the manifold
      none | not on press six, is this six?
      yes+ | yeah and it's running into the heater plug
  - type: yes_no
    yes_is_ok: |
      Is there enough material in the hopper?
      Hopper topped up?
    yes_is_fault: |
      Is the hopper running low?
      Short of granules?
    described: |
      ok | full to the lid
      ok | Just tipped two bags in.
      ok | pellets are well above the window
      ok | that'll see the shift out easy
      fault | I can see the magnet at the bottom
      fault | running on fumes
      fault | Down to the last few handfuls.
      fault | was full at break, near enough empty now
      none | loader should keep it filled
      none | window's too dusty to see
      none | there's a pallet of it in the warehouse
      ok+ | plenty in there, but I can see bits of metal mixed in
      fault+ | it's empty, vacuum loader's blown its motor
    to_yes_is_ok: |
      yes | heaps
      no | not really, ten minutes' worth
      none | material handler says there is
      yes | Yes yes, it is filled.
    to_yes_is_fault: |
      yes | getting that way, it's under the sensor
      no | no she's brimming
      clash | no, there's nothing left in it
      none | I'll get the steps and look
  - type: number
    name: nozzle temperature
    unit: °C
    said: |
      value | actual's [228]
      value | [two thirty five] at the tip
      value | Set {230}, reading [231].
      value | zone {one} is {210} and the nozzle's [225]
      value | pyrometer gives [two hundred and forty]
      value | it's climbed from {180} to [220]
      value | [245] degrees, it is showing
      value+ | [260] and it's drooling everywhere, controller's not holding it
      none | setting sheet calls for {235}
      none | tool's at {40}
      none | within {five} of target
      none | Still heating, give it {ten} minutes.
      none | {250}, wait no, I'm on the wrong page
      none+ | thermocouple break, it says
      none | Luis ran it at {240}
  - type: number
    name: cycle time
    unit: seconds
    said: |
      value | [eighteen point four]
      value | Timed it at [22] on my phone.
      value | screen's got [31.5] seconds
      value | quoted at {20}, doing [21.3]
      value | {four} cavities every [twelve] seconds
      value | about [forty five], it's a thick part
      value | we were {26} and I've trimmed it, now [24]
      value+ | [35], robot keeps dropping the sprue
      value+ | It's [19]. Toggle's groaning, needs grease.
      none | cooling's {eight} of it
      none | standard is {17}
      none | less than {thirty}
      none | we've made {4200} shots
      none | {two} seconds slower than yesterday
      none | is that door to door or what
  - type: choice
    name: stack light colour
    choices: green, amber, red, off
    said: |
      green | solid green, cycling away
      green | went red for a sec but it's back on green
      green | the go colour
      amber | orange one's flashing
      amber | Sort of yellowy.
      red | lit up like a postbox
      red+ | Red, and it's the third heater fault today, get maintenance.
      off | none of them's lit
      off | whole tower's dark
      none | next machine's on amber
      none | it isn't green
      none | should be green by now
