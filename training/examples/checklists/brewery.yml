title: Brewery cellar
steps:
  - type: yes_no
    yes_is_ok: |
      Is the tank clean inside after CIP?
      Vessel clean?
    yes_is_fault: |
      Is there any residue in the tank after CIP?
      Soil left in the vessel?
    described: |
      ok | gleaming, dome to cone
      ok | My swab's come back a pass.
      ok | no krausen ring, no beerstone
      ok | took a second caustic but it's immaculate now
      fault | crusty ring still round the top
      fault | hop gunk behind the manway
      fault | There's a shadow the spray ball's missed.
      fault | shiny apart from the yeast in the racking arm
      none | cycle's got ten minutes left
      none | cone's good, can't see the roof
      none | Josh hung a clean tag on it
      ok+ | sparkling, but the door gasket's split
      none+ | caustic pump's leaking at the seal
    to_yes_is_ok: |
      yes | yeah you could eat off it
      no | nope, needs another go
      clash | yes, still scummy
      none | program finished so it ought to be
    to_yes_is_fault: |
      no | zero, dude
      yes | A brown film, yes.
      none | let me vent it before I stick my head near
      clash | no just some dried yeast up the wall
  - type: yes_no
    yes_is_ok: |
      Is the CO2 monitor powered on?
      CO2 alarm live?
    yes_is_fault: |
      Is the CO2 monitor switched off or dead?
      CO2 alarm offline?
    described: |
      ok | green light winking away
      ok | Display's lit and updating.
      ok | breathed on it and the number jumped
      ok | it's on, repeater by the door too
      fault | blank screen
      fault | someone's unplugged it to charge their phone
      fault | Not a flicker.
      fault | comes on only while I press the plug in
      none | it's behind a stack of kegs
      none | we never turn it off
      none | my personal one's on
      ok+ | it's running, the extract fan isn't though
      none+ | I keep getting headaches working down here
    to_yes_is_ok: |
      yes | it is, lights and all
      no | no, fuse must have gone
      clash | yep totally dead
      none | it was at lock-up
    to_yes_is_fault: |
      no | No it's alive.
      yes | off at the wall, yeah
      none | is that the grey box?
      yes+ | it is, and water's been getting in the socket
  - type: yes_no
    yes_is_ok: |
      Are the cellar drains running freely?
      Drains OK?
    yes_is_fault: |
      Are the cellar drains backing up?
      Drains blocked?
    described: |
      ok | dumped a bucket and it vanished
      ok | Taking the hose full bore.
      ok | no standing water at either gully
      ok | emptied the basket and they're gurgling away happily
      fault | I'm paddling
      fault | trench is full of trub and going nowhere
      fault | Takes about an hour to go down.
      fault | we've got a nice indoor pond by FV3
      none | nothing's gone down them today so can't say
      none | plumber says he jetted them
      none | brewhouse one's fine
      ok+ | draining well, tiles are lifting round the grate and someone'll trip
      fault+ | choked, and we've got fruit flies everywhere
    to_yes_is_ok: |
      yes | they are, ja
      no | barely
      clash | Yes, overflowing onto the floor.
      none | near one is, not tried the other
    to_yes_is_fault: |
      yes | yep, right over my boots
      no | not today thank god
      none | they do on dry hop days
      no | No, it all goes away quick.
  - type: yes_no
    yes_is_ok: |
      Is the fermenter's sample valve shut?
      Sample tap closed?
    yes_is_fault: |
      Has the fermenter's sample valve been left open?
      Sample tap open?
    described: |
      ok | wound right in and capped
      ok | Closed it myself after the gravity.
      ok | handle's across, nothing coming out
      ok | tried it and it won't go any tighter
      fault | it's cracked a quarter turn
      fault | beer's trickling out, nobody closed it
      fault | Wide open.
      fault | looks shut but it isn't, it's off the seat
      none | Ellie took the last sample, ask her
      none | bottom dump's closed
      none | I always shut it, I must have
      ok+ | tap's off. Glycol's dripping from the jacket.
      none | which tank are we on
    to_yes_is_ok: |
      yes | tight, yes
      no | not fully
      clash | yeah it's open
      none | be there in a tick
    to_yes_is_fault: |
      no | no that's off
      yes | It has, some muppet.
      none | it was on Tuesday, lost a keg's worth
      no+ | nope, but the pressure relief's gummed up with hops
  - type: number
    name: wort gravity
    unit: °P
    said: |
      value | [four point two] Plato
      value | Hydrometer's floating at [3.1].
      value | started at {12.5}, she's down to [5]
      value | day {three} and it's [6.8]
      value | {4.4} before degassing, true reading [4.1]
      value | density meter says [two and a half]
      value | expected {3}, and yep, [3]
      value+ | still [7], it's stalled and I'm worried about the yeast
      none | should finish around {2.5}
      none | dropped {two} points overnight
      none | chalkboard has {5.6}
      none | pH is {4.3}
      none | Under {four}, foam's in the way.
      none+ | I've just found the hydrometer in pieces
      none | it's batch {218}
  - type: number
    name: fermenter temperature
    unit: °C
    said: |
      value | controller's reading [19]
      value | [Eighteen and a half] degrees.
      value | FV {5} is at [20.2]
      value | crashed from {20} and it's now [2]
      value | it's [minus one] in there
      value | set to {12}, sitting on [12.3]
      value | my probe in the thermowell says [seventeen]
      value+ | [25], the cooling solenoid's not opening
      value+ | [19.5] but it smells of vinegar
      none | glycol's at {minus four}
      none | recipe has it at {18}
      none | {19} or {20}, I only glanced
      none | head brewer texted {21}
      none | Bump it to {22} tomorrow, Sam.
      none | screen's fogged up
  - type: choice
    name: beer clarity
    choices: bright, hazy, murky
    said: |
      bright | could read the paper through it
      bright | Crystal.
      bright | hazy last week but it's dropped bright
      hazy | slight veil to it
      hazy | just a touch cloudy, can still see my fingers
      murky | like pond water
      murky | Thick as soup.
      murky+ | total mud, and it tastes sour, I think it's infected
      hazy | not murky, only hazy
      none | this style's meant to be hazy
      none | wouldn't call it bright
      none | glass is all condensation
