title: Standby generator round
steps:
  - type: yes_no
    yes_is_ok: |
      Starts OK?
      Does it start on test?
    yes_is_fault: |
      Trouble starting?
      Did it fail to start?
    described: |
      ok | first turn
      ok | fired right up
      ok | on the button
      ok | away she went
      ok | up and running
      ok | no hesitation
      ok | caught straight off
      ok+ | started, very smoky though
      fault | just clicks
      fault | cranks, won't fire
      fault | flat as a pancake
      fault | no joy
      fault | coughed and died
      fault | is not starting
      fault | needed a jump
      fault+ | dead, charger's off too
      none | no permit to run it
      none | ran last month
      none | test's at noon
      none | always has
      none | tank's full
      none+ | canopy's rusted through
    to_yes_is_ok: |
      yes | yep, lovely
      no | no, nothing
      no | only with ether
      none | yeah go on, start it
    to_yes_is_fault: |
      no | none, fired up
      yes | loads
      no+ | no, it's hunting though
      none | haven't tried
  - type: yes_no
    yes_is_ok: |
      Hoses OK?
      Coolant hoses sound?
    yes_is_fault: |
      Hoses perished?
      Any bad hoses?
    described: |
      ok | supple
      ok | no splits
      ok | look fine
      ok | top and bottom good
      ok | recently replaced, perfect
      ok | squeezed them, fine
      ok | decent nick
      ok+ | good, fan's cracked
      fault | crazed
      fault | gone mushy
      fault | ballooning
      fault | chafed through
      fault | held with tape
      fault | brittle
      fault | one's split
      fault | on their last legs
      none | top's good
      none | too hot to touch
      none | report said okay
      none | battery's good
      none | panel's still on, hang on
      none+ | diesel in the bund
    to_yes_is_ok: |
      yes | yes, all sound
      no | bottom one isn't
      no | nah, rotten
      clash | yep, split open
    to_yes_is_fault: |
      no | not at all
      yes | starting to
      yes | yes, badly
      none | the old ones were
  - type: yes_no
    yes_is_ok: |
      Low oil pressure trip works?
      Shuts down on the oil trip test?
    yes_is_fault: |
      Oil trip failed?
      Runs on through the oil trip test?
    described: |
      ok | shut itself down
      ok | tripped on cue
      ok | engine stopped
      ok | proved, all good
      ok | it cut off
      ok | operates correctly
      ok | two seconds, stopped
      ok+ | trips, hour meter's dead
      fault | ran on
      fault | no trip
      fault | alarm only, no shutdown
      fault | sender's disconnected
      fault | overridden
      fault | ignored it
      fault | had to stop it myself
      fault | tripped once in three
      none | skipped that test
      none | contractor's job
      none | cert says pass
      none | e-stop works
      none | dunno how
      none+ | exhaust lagging's gone
    to_yes_is_ok: |
      yes | yes, shut down
      no | no, kept going
      yes | does now
      none | I presume yes
    to_yes_is_fault: |
      no | no, passed
      yes | it did, yeah
      yes | miserably
      none | not tested today
  - type: yes_no
    yes_is_ok: |
      Terminals clean and tight?
      Battery terminals OK?
    yes_is_fault: |
      Terminals loose or corroded?
      Anything wrong at the battery terminals?
    described: |
      ok | shiny and tight
      ok | greased, no fur
      ok | both solid
      ok | no corrosion, no movement
      ok | A1
      ok | cleaned up, good now
      ok | nowt wrong
      ok+ | fine, case is bulging
      fault | furry
      fault | green crust
      fault | turns by hand
      fault | tight but corroded
      fault | clean but loose
      fault | negative's slack
      fault | white powder on them
      fault | clamp's cracked
      none | positive's fine
      none | lid's screwed down
      none | done at service, apparently
      none | coolant's up
      none | getting my gloves
      none+ | block heater's cold
    to_yes_is_ok: |
      yes | yes to both
      no | neither
      no | no, crusty
      clash | yes, quite loose
    to_yes_is_fault: |
      no | no, perfect
      yes | a little, yes
      yes+ | yep, and lead's frayed
      none | which battery
  - type: number
    name: frequency
    unit: Hz
    said: |
      value | [fifty] dead on
      value | [50.2] hertz
      value | [49.8] on load
      value | dipped to {47}, steady [50]
      value | display, [fifty one]
      value | [60], as it should
      value | {400} volts, [50.1]
      value+ | [48], governor's playing up
      none | {1500} rpm
      none | nominal {50}
      none | swinging {48} to {52}
      none | below {fifty}
      none | last run {50.3}
      none | bet it's {50}
      none+ | phase {three} is dead
  - type: number
    name: coolant temperature
    unit: °C
    said: |
      value | [eighty two] on the panel
      value | warmed up, [85]
      value | only [40] yet
      value | holding at [eighty eight]
      value | after {ten} minutes, [79]
      value | [90], alarm's at {98}
      value | {70}, scratch that, [76]
      value+ | [95], radiator's clogged
      none | stat opens at {82}
      none | past {eighty}
      none | oil's {100}
      none | climbed {ten}
      none | Sunil saw {84}
      none | room is {28}
      none | give it {five} minutes
  - type: choice
    name: coolant level
    choices: low, normal, overfull
    said: |
      normal | between min and max
      normal | just right
      normal | topped up, normal now
      low | under minimum
      low | bottle's nearly dry
      low | bit low
      low+ | well down, cap's perished
      overfull | way over max
      overfull | too much in it
      none | not low
      none | can't open it hot
      none | fuel's low
