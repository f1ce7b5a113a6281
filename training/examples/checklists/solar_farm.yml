title: Solar farm inspection
steps:
  - type: yes_no
    yes_is_ok: |
      Are the panels in this row free of cracks?
      Module glass intact?
    yes_is_fault: |
      Any cracked panels in this row?
      Check the modules for breakage. Any found?
    described: |
      ok | walked it end to end, all whole
      ok | hail's not marked a single one
      ok | thought I saw a crack but it was a cobweb, they're all fine
      ok | No breakage is there in full row.
      fault | mower's flung a stone through one
      fault | fourth from the end is crazed all over
      fault | two are shattered
      fault | just a corner gone on a bottom one
      none | halfway along and nothing yet
      none | glare's too bad from this angle
      none | next row over has a smashed one
      none | thermal survey flagged nothing
      ok+ | glass is good, several clamps have worked loose though
      fault+ | one's starred, and there's a melted connector under the next table
    to_yes_is_ok: |
      yes | they are, top and bottom tier
      no | all but a couple
      clash | yes, one is broken
      none | they were before the storm
    to_yes_is_fault: |
      no | not one
      yes | yeah, looks like a golf ball hit it
      none | not in the first few tables
      no | no, the bad ones were replaced and the rest are perfect
  - type: yes_no
    yes_is_ok: |
      Is the vegetation kept below the panels?
      Grass under control?
    yes_is_fault: |
      Is vegetation shading the panels?
      Site overgrown?
    described: |
      ok | sheep have it like a bowling green
      ok | ankle high at most
      ok | freshly mown, nothing near the glass
      ok | It was a jungle but they've strimmed the lot.
      fault | thistles up over the bottom edge
      fault | brambles are growing through the gaps
      fault | I need a machete to get down here
      fault | short everywhere except the ditch end where it's covering cells
      none | contractor's invoiced for a cut
      none | okay near the gate, not been further
      none | it shoots up in June
      none | mowers are booked for Thursday
      ok+ | nice and low, but rabbits have dug up the DC cable
      none+ | there's a wasp nest in the combiner box
    to_yes_is_ok: |
      yes | well below, yes
      no | no, it's chest high
      none | I'm told so
      yes | it is, all through the block
    to_yes_is_fault: |
      no | nowhere near
      yes | in places, yeah
      clash | no, just weeds lying over the modules
      yes | yes madam, creepers have come on top
  - type: yes_no
    yes_is_ok: |
      Are the inverter cooling fans running?
      Inverter fans OK?
    yes_is_fault: |
      Have any inverter cooling fans stopped?
      Any inverter fans failed?
    described: |
      ok | all whirring, nearly blew my hat off
      ok | good draught out of every vent
      ok | forced them on and all four spun up
      ok | Each one's turning.
      fault | left one's stood still
      fault | twitches but won't spin
      fault | it's roasting and there's no air coming out
      fault | three going out of four
      none | can't open the cabinet without a permit
      none | they usually kick in around noon
      none | transformer fans are going
      none | I can see one turning, the others are hidden
      ok+ | fans are all on, the display's showing an earth fault though
      fault+ | one's seized and the door seal's perished
    to_yes_is_ok: |
      yes | they are, flat out
      no | no, not a breath
      none | they must be or it'd trip
      no | only if I flick the blade
    to_yes_is_fault: |
      no | no, the whole bank's spinning
      yes | top one has
      none | one did last month
      no | nope, checked front and rear
  - type: yes_no
    yes_is_ok: |
      Is the substation gate locked?
      Compound secured?
    yes_is_fault: |
      Has the substation gate been left unlocked?
      Compound insecure?
    described: |
      ok | chain's on, padlock's snapped shut
      ok | gave it a good rattle, not getting in there
      ok | just locked it behind me
      ok | Bolted, and the code's scrambled.
      fault | swinging in the breeze
      fault | padlock's hooked through but not closed
      fault | chain's been cropped
      fault | brilliant security, a bit of string
      none | guard says he locked up
      none | main entrance is locked
      none | I'm driving over there next
      none | anyone know the combination
      ok+ | locked up tight but the danger sign's fallen off
      none+ | the camera pole's leaning right over
    to_yes_is_ok: |
      yes | it is, I pulled on it
      no | shut but not locked
      clash | yeah it's wide open
      none | pretty sure I did it yesterday
    to_yes_is_fault: |
      no | no, both locks are on
      yes | it has, I walked straight in
      none | better not have been
      no | nah, all secure
  - type: number
    name: string open circuit voltage
    unit: V
    said: |
      value | Fluke's giving [1180]
      value | [nine hundred and sixty] across the pair
      value | string {seven}, [1215] volts
      value | expected {1200}, measuring [1194]
      value | had {zero} till I remade the plug, now [1170]
      value+ | [1090], and the fuse holder's scorched
      value | It is coming [845].
      value | that's [eleven fifty] give or take
      none | {28} modules in series
      none | commissioning sheet has {1230}
      none | {forty} down on the others
      none | current's {9.2} amps
      none | well over {a thousand}
      none | my meter only goes to {600}
      none+ | isolator's jammed, I can't test safely
  - type: number
    name: irradiance
    unit: W/m²
    said: |
      value | [eight fifty] in plane
      value | pyranometer's on [920]
      value | cloud's come over, from {800} to [310]
      value | dull day, [140] watts
      value | need {600} for the test and we have [seven hundred]
      value+ | [760] but the sensor bracket's broken loose
      value | as of {11:30}, which is now, [885]
      value | handheld shows just about [a thousand]
      none | peaked at {1010} yesterday
      none | plant's making {four} megawatts
      none | bouncing between {300} and {900}
      none | with this sky it's probably {500}
      none | standard conditions is {1000}
      none | Anil told me {780}
      none+ | dome's full of condensation, needs servicing
  - type: choice
    name: tracker position
    choices: east, flat, west
    said: |
      east | tilted toward the sunrise
      east | facing east like the rest
      east+ | stuck east, motor's just clicking
      flat | level as a table
      flat | horizontal, pointing straight up
      flat | they were west, they've come back to flat
      west | leaning to the sunset side
      west | Hard over west.
      west | westerly tilt
      none | I'm at the east fence
      none | should be flat this time of day
      none | not flat, but I've lost my bearings
