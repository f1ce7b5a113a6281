title: Cold store
steps:
  - type: yes_no
    yes_is_ok: |
      Does the inside door release work?
      Escape handle OK?
    yes_is_fault: |
      Is the inside door release jammed?
      Any trouble getting out from inside?
    described: |
      ok | one push and I was out
      ok | had Lee lock me in, popped open no bother
      ok | moves easy even with gloves on
      ok | Freed it off last week and it's still opening sweetly.
      fault | frozen solid
      fault | knob goes in and nothing happens
      fault | opens if you take a run at it
      fault | had to bang on the door till they let me out
      ok+ | lets you out fine, the trapped man alarm didn't sound though
      none | not trying that on my own
      none | outside handle's good
      none | it was tested at the audit
      none | is it the green mushroom
      none | lads say it's stiff
    to_yes_is_ok: |
      yes | it does or I'd still be in there
      no | no, plunger's snapped
      none | I hope so
      clash | yes, it's stuck fast
    to_yes_is_fault: |
      no | no, free as a bird
      yes | solid, yeah
      none | it was in January
      no | it's not, opened first shove
  - type: yes_no
    yes_is_ok: |
      Is the evaporator coil free of ice?
      Cooler fins clear?
    yes_is_fault: |
      Is the evaporator coil iced up?
      Ice build-up on the cooler?
    described: |
      ok | can see daylight through the fins
      ok | bare metal front and back
      ok | defrost's done its job, clean coil
      ok | No snow, no icicles.
      fault | it's one big glacier
      fault | bottom third's a solid block
      fault | like Santa's grotto up there
      fault | cleared it Monday and it's back already
      none | front's clear, need the scissor lift for the back
      none | defrost runs four times a day
      none | too foggy in here to see
      none | fridge engineer told us it was blocked
      ok+ | coil's clean but the middle fan's not turning
      fault+ | caked in ice and the drain heater wire's dangling
    to_yes_is_ok: |
      yes | completely
      no | only straight after a defrost, not now
      none | number one is, not seen two
      no | no it's plastered
    to_yes_is_fault: |
      no | not a flake
      yes | big time
      clash | nah just a foot of ice on it
      none | could be, temperature's been creeping
  - type: yes_no
    yes_is_ok: |
      Is the strip curtain complete?
      All door strips there and whole?
    yes_is_fault: |
      Are any curtain strips torn or missing?
      Gaps in the strip curtain?
    described: |
      ok | full width, all reaching the floor
      ok | overlapping nicely, none torn
      ok | brand new set, hanging perfect
      ok | Every flap present and correct.
      fault | forklift's ripped the middle out
      fault | they've cut them off at head height
      fault | more gap than curtain
      fault | just the end strip's come down
      none | new ones are on order I'm told
      none | the chiller's curtain is fine
      none | door's shut, I can't see it
      none | hang on, truck coming through
      ok+ | strips all good, floor under them is like a skating rink
      none | it was in tatters before Easter
    to_yes_is_ok: |
      yes | yeah, none gone
      no | two short
      none | yes mate, bay three for that one
      yes | it is, edge to edge
    to_yes_is_fault: |
      no | no, they're all hanging
      yes | three of them, snapped with the cold
      none | not on the left half
      no+ | no, but the door seal's torn to bits
  - type: yes_no
    yes_is_ok: |
      Is the product stacked below the load line?
      Stock under the red line?
    yes_is_fault: |
      Is any product stacked above the load line?
      Stock too high?
    described: |
      ok | good half metre to spare everywhere
      ok | I can see the line right round the room
      ok | we're half empty, nothing's near it
      ok | took the top tier off this morning so it's all under
      fault | peas are touching the ceiling
      fault | one pallet's a layer over
      fault | Piled right up in front of the fans.
      fault | within, other than the ice cream
      none | dispatch know the rule
      none | near rows are okay, can't see the far ones
      none | which line, there's a yellow and a red
      none | twelve more pallets coming tonight
      ok+ | heights are fine, some of these cartons have thawed and refrozen
      none+ | I can't feel my fingers, these gloves are useless
    to_yes_is_ok: |
      yes | well below
      no | it will be once the lorry's loaded
      clash | yeah, way over it
      yes | it is, in every row
    to_yes_is_fault: |
      no | nothing is, no
      yes | back corner, yes
      none | foreman says no
      yes | only by a box or two
  - type: number
    name: store air temperature
    unit: °C
    said: |
      value | [minus twenty two] on the panel
      value | my own probe gives [-20.5]
      value | target {minus twenty five}, holding [minus twenty four]
      value | came up to {-15} on defrost, now [-21]
      value | chamber {three} is at [minus nineteen]
      value+ | [-16], compressor keeps short cycling
      value | brass monkeys, [minus twenty six]
      value | It's [negative 23] by the door.
      none | customer wants {minus eighteen}
      none | the fish cores at {-19}
      none | trailer was {minus twenty}
      none | night log has {-22} all through
      none | below {minus twenty} anyhow
      none | {two} degrees warmer than this morning
      none | it'll be {-24}, always is
  - type: number
    name: suction pressure
    unit: bar
    said: |
      value | blue gauge has [one point two]
      value | suction [0.9], discharge {14}
      value | steady [1.4] with both fans on
      value | pulled down from {two} to [one point one]
      value | looks like [1.3]
      value+ | [0.6], and there's bubbles in the sight glass, think we're losing gas
      value | {1.8}, correction, [0.8]
      value | pack {2} running at [1.5] bar
      none | head pressure's {fifteen}
      none | LP switch trips at {0.3}
      none | swinging {one} to {two}
      none | it's on R{449}
      none | commissioning sheet gives {1.2}
      none | Should it be nearer {one}?
      none+ | oil all under compressor {one}
  - type: choice
    name: refrigeration mode
    choices: cooling, defrost, off
    said: |
      cooling | snowflake's lit and it's blowing cold
      cooling | pulling the temperature down as we speak
      cooling | just came out of defrost, cooling again
      defrost | heaters are on, melting the coil
      defrost | display says dEF
      defrost | it's mid defrost
      off | isolator's down, nothing running
      off | been shut down altogether
      cooling+ | chilling away but the fan's clattering on its guard
      none | fans are still, so defrost or off
      none | due a defrost at noon
      none | it's not off
