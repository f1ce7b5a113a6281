title: Fuel oil store
steps:
  - type: yes_no
    yes_is_ok: |
      Is the bund empty?
      Bund dry?
    yes_is_fault: |
      Any liquid in the bund?
      Anything collected in the bund?
    described: |
      ok | just dry concrete
      ok | Nothing in it.
      ok | pumped it out this morning and it's dry
      ok | dusty, all four corners
      ok | inside is empty, no oil no water
      fault | few inches of rainwater
      fault | there's red diesel lying in it
      fault | It's like a paddling pool.
      fault | oily puddle at the far end
      none | it fills up in winter
      none | near end's dry, can't see past the tank
      ok+ | dry, but there's a crack right up the wall
      fault+ | half full of water and the ladder's rusted through
      none | need a torch for this
    to_yes_is_ok: |
      yes | yep, dry as a chip
      no | no, ankle deep
      no | it will be once we bail it
      none | yes driver, back her up
    to_yes_is_fault: |
      no | nope, nowt
      yes | yeah, some water
      no | no, we mopped it out
      none | no, just a foot of oil
  - type: yes_no
    yes_is_ok: |
      Is the fill point locked?
      Fill cap padlocked?
    yes_is_fault: |
      Is the fill point unlocked?
      Fill cap left unsecured?
    described: |
      ok | padlock's on and snapped shut
      ok | Gave it a tug, it's locked.
      ok | locked it myself after the delivery
      ok | can't open it without the key
      ok | lock is put properly
      fault | padlock's gone
      fault | it's hanging open
      fault | Tanker driver's left it undone.
      fault | lock's there but it doesn't close
      none | we normally lock it
      none | the gate's locked
      ok+ | locked up tight, vent cap's missing though
      none | security logged it as locked
      none+ | there's a hole cut in the fence
    to_yes_is_ok: |
      yes | yes, key's in my pocket
      no | no, anyone could open it
      yes | sure is
      none | I presume so
    to_yes_is_fault: |
      no | no, it's padlocked
      yes | yeah, wide open
      yes | it is, lock's been cropped
      none | let me wander round
  - type: yes_no
    yes_is_ok: |
      Is the spill kit complete?
      Spill kit stocked?
    yes_is_fault: |
      Is anything missing from the spill kit?
      Spill kit short?
    described: |
      ok | pads, socks, bags, the works
      ok | Everything on the list is in there.
      ok | restocked and full
      ok | still sealed, all there
      ok | full to the lid
      fault | we're out of pads
      fault | bin's empty
      fault | Someone's had the gloves.
      fault | all there bar the drain cover
      none | stores say they topped it up
      none | got as far as the pads, still counting
      ok+ | kit's complete, the extinguisher beside it has expired
      none | what's meant to be in it
      none | it was full at the audit
    to_yes_is_ok: |
      yes | yeah, the full set
      no | no, granules are finished
      yes | yes all items are there
      none | yes, there's no booms
    to_yes_is_fault: |
      no | no, nothing's been used
      yes | yes, the shovel
      yes | couple of socks
      none | haven't opened it
  - type: yes_no
    yes_is_ok: |
      Does the overfill alarm sound on test?
      High level alarm working?
    yes_is_fault: |
      Does the overfill alarm fail its test?
      High level alarm faulty?
    described: |
      ok | siren went straight off
      ok | Beacon and buzzer, both good.
      ok | you could hear it in the next county
      ok | I press, it ring
      ok | was dead last week, sounds fine now
      fault | dead as a dodo
      fault | light comes on but no sound
      fault | Pushed test and got silence.
      fault | works one time in three
      none | it's supposed to go at ninety percent
      none | can't find the button
      ok+ | sounded fine, box is full of water mind you
      none | Tony tested it apparently
      none | cover your ears, here goes
    to_yes_is_ok: |
      yes | yep, loud and clear
      no | no, zilch
      no | only if you wiggle the wire
      none | it did in March
    to_yes_is_fault: |
      no | no, passed
      yes | yeah, nothing happens
      no | nah, wails like a banshee
      none | no Steve, not that hose
  - type: number
    name: tank contents
    unit: litres
    said: |
      value | gauge has us at [4200]
      value | dipped it, [three thousand]
      value | about [eighteen hundred] left
      value | [9500], we had a drop yesterday
      value | {2400}, sorry [2600]
      value | tank is having [5000] litre
      value | holds {10000} and there's [6300] in it
      value | Readout in the office says [7150].
      value | down to [900]
      value+ | [3100], which is way down, I think someone's nicking it
      value | call it [two thousand]
      none | it's a {five thousand} litre tank
      none | we ordered {3000}
      none | used {400} since Friday
      none | {4500} in the book
      none | a few {hundred}
  - type: number
    name: water depth at tank bottom
    unit: mm
    said: |
      value | paste turned for [five] mil
      value | [zero], paste didn't change
      value | [12] on the stick
      value | is having [nine] millimetre
      value | about [three]
      value | {ten} last month, [fifteen] today
      value | I measure [8], it's been raining a lot
      value | {two}, make that [four]
      value | Just [1] at the tip.
      value+ | [twenty] and there's black slime on the rod
      value | I'd say [six] off the tape
      none | we drain it at {25}
      none | less than {five}
      none | the oil's {900} deep
      none | contractor got {seven}
      none | paste needs {thirty} seconds
  - type: number
    name: transfer pump pressure
    unit: psi
    said: |
      value | she's making [thirty five]
      value | [40] steady
      value | needle's on [28]
      value | I've got [thirty two] pounds
      value | [22], oil's cold
      value | gauge on the wall reads [38]
      value | should be {35} and it is, [35]
      value | pump give [thirty]
      value | {45}, er, [42]
      value+ | [33] but it's wobbling a lot
      value+ | [36], shaft seal's dripping
      none | bypass lifts at {50}
      none | {thirty} on the standby, haven't run this
      none | {30} to {40} usually
      none | this is pump {two}
      none | {35}, no wait that's the wrong gauge
  - type: choice
    name: oil sample appearance
    choices: clear, hazy, dirty
    said: |
      clear | bright as a button
      clear | I can read print through the jar
      clear | not hazy at all, crystal
      hazy | a bit cloudy
      hazy | Gone milky.
      hazy+ | misty looking, and the sample cock won't shut off fully
      dirty | full of black bits
      dirty | sludge and rust in it
      dirty | was clear last time, filthy now
      none | it isn't clear
      none | letting it settle first
      none | the jar's dirty, I'll get another
