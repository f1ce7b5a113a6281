title: Ship engine room round
steps:
  - type: yes_no
    yes_is_ok: |
      Is the purifier running smoothly?
      Separator free of vibration?
    yes_is_fault: |
      Any abnormal vibration from the purifier?
      Separator running rough?
    described: |
      ok | purring, Chief
      ok | could stand a coin on the hood
      ok | hand on the frame, very steady, no shaking
      ok | Since we cleaned the bowl she's sweet as a nut.
      fault | trying to walk off its mounts
      fault | too much vibration sir, the pipes are dancing
      fault | there's a rumble I can feel through the plates
      fault | smooth until it desludges and then it judders like mad
      none | it's stopped at the moment
      none | third engineer handed over as normal
      none | that shaking is from the compressor
      none | still running up to speed
      ok+ | runs nicely but the heater flange is leaking fuel
      none+ | extraction fan in here has died, fumes are bad
    to_yes_is_ok: |
      yes | yes Second, very smooth
      no | no, bowl feels out of balance
      clash | yes it is shaking a lot
      none | it was at midnight
    to_yes_is_fault: |
      no | nothing out of the ordinary
      yes | there is, getting worse too
      no | no no, quiet like baby
      none | none reported
  - type: yes_no
    yes_is_ok: |
      Is the oily water overboard valve shut and sealed?
      OWS overboard shut?
    yes_is_fault: |
      Is the oily water overboard valve open or unsealed?
      OWS overboard left open?
    described: |
      ok | hard down, padlock on, seal unbroken
      ok | tried the wheel, fully closed, tag's intact
      ok | Closed and sealed, I am standing in front of it.
      ok | chained shut with the Chief's seal on it
      fault | it's cracked open two turns
      fault | spindle's right out, wide open
      fault | seal's cut and the valve is half open
      fault | somebody forgot to close after discharge
      none | record book says secured
      none | we always keep it locked in port
      none | sewage overboard is shut
      none | under which floor plate is it
      ok+ | shut and sealed, but the pipe behind it is badly wasted
      none | going down to bottom platform now
    to_yes_is_ok: |
      yes | it is, seal's untouched
      no | no sir, found it open
      none | yes bridge, go ahead
      no | it will be when I've closed it
    to_yes_is_fault: |
      no | negative, closed tight with seal
      yes | open, yes, a quarter turn
      none | oiler says no
      no | it isn't, I put my weight on it and checked the seal
  - type: yes_no
    yes_is_ok: |
      Is the exhaust lagging complete and dry?
      Lagging in good order?
    yes_is_fault: |
      Is any exhaust lagging missing or oil-soaked?
      Any lagging defects?
    described: |
      ok | wrapped the whole way to the turbo, no stains
      ok | every blanket on and clean
      ok | no bare metal, no oil
      ok | Fitter put it all back and I've been over it, good job.
      fault | bare pipe at number four unit
      fault | it's black and sodden with lube oil
      fault | jacket is lying on the grating
      fault | mostly there, bar a gap at the bellows
      none | inboard side looks okay
      none | it was renewed in dry dock
      none | steam line lagging is fine
      none | too noisy, repeat please
      ok+ | all covered and dry, however one indicator cock is blowing
      fault+ | a section's fallen off, also the handrail up here is loose
    to_yes_is_ok: |
      yes | yes, full length
      no | complete but not dry
      none | as much as I can see from below
      yes | it is, camera shows no hot spots either
    to_yes_is_fault: |
      no | no, all in place and clean
      yes | yes, near the turbocharger inlet
      clash | no, just dripping with diesel
      yes | a small piece is
  - type: yes_no
    yes_is_ok: |
      Is the escape trunk lit?
      Escape route lighting on?
    yes_is_fault: |
      Are any lights out in the escape trunk?
      Escape route lighting failed?
    described: |
      ok | bright all the way up the ladder
      ok | every fitting's burning
      ok | electrician changed the tube, I see all lit now
      ok | Don't even need my torch in here.
      fault | black as your hat
      fault | the whole trunk is in darkness sir
      fault | lamps come on a second then die
      fault | was lit last watch, now nothing
      none | haven't opened the door yet
      none | ETO tests them on Saturdays
      none | workshop lights are fine
      none | forward one or aft one
      ok+ | well lit but there's paint drums stored at the foot of the ladder
      none+ | door's not self-closing any more
    to_yes_is_ok: |
      yes | it is, top to bottom
      no | no, pitch dark
      none | normally yes
      yes | yes yes, all lamps glowing
    to_yes_is_fault: |
      no | none, I climbed the whole thing
      yes | the top two are
      none | not on the first level
      yes | yeah, all of them actually
  - type: number
    name: main engine lube oil pressure
    unit: bar
    said: |
      value | local gauge [four point two]
      value | [3.8] at the engine inlet
      value | Pressure is maintaining [4.5], Chief.
      value | changed over the filter, went from {3.4} to [4.1]
      value | pump {two} running, [four] bar
      value+ | [3.6] but the pump is making a knocking sound
      value | alarm's at {2.5}, we're on [3.9]
      value | screen has it at [4.3]
      none | shutdown is {2} bar
      none | noon log {4.2}
      none | oil temp is {46}
      none | fallen by {0.3}
      none | it's never below {four}
      none+ | gauge line has cracked and it's weeping
      none | {4.4}, sorry no, that's the fuel gauge
  - type: number
    name: jacket water outlet temperature
    unit: °C
    said: |
      value | [eighty two] on the common outlet
      value | inlet {74}, outlet [83]
      value | thermometer is giving [80] degree
      value | set for {85} and sitting on [85]
      value | little warm at [eighty nine]
      value+ | [84], and the header tank keeps dropping
      value | gunned it with the infrared, [81.5]
      value | at {92} revs it's [seventy nine]
      none | sea water's {29}
      none | controller setpoint {82}
      none | low {eighties}
      none | cadet wrote {78}
      none | touched {90} during manoeuvring
      none | I'll read it in {ten} minutes
      none+ | the thermostatic valve is sticking, please raise a job
  - type: choice
    name: standby generator mode
    choices: auto, manual, off
    said: |
      auto | selector's on automatic
      auto | set to cut in by itself
      auto | had it in manual for the test, returned to auto
      manual | it's in hand
      manual | on local, you'd have to start it yourself
      manual+ | Manual, because the governor's playing up.
      off | switched out completely
      off | knob's at zero, isolated
      off | off, not auto
      none | standing orders say auto
      none | boiler is on manual
      none | it's not in auto, that's all I can see
