title: House safety check-in
steps:
  - type: yes_no
    yes_is_ok: |
      Are you wearing your alarm pendant?
      Got your alarm button on you?
    yes_is_fault: |
      Have you left your alarm pendant off?
      Are you without your alarm button?
    described: |
      ok | it's round my neck this minute
      ok | tucked inside my cardigan
      ok | never take it off, not even in the shower
      ok | I'd left it upstairs but I've got it on now
      ok+ | got it on, but it didn't do anything when I pressed it
      fault | it's hanging on the bedpost
      fault | I don't like it, it makes me look old, it's in a drawer
      fault | I've put it somewhere safe and can't find it
      fault | took it off for my wash and forgot
      fault+ | it's on the charger, and I did have a fall without it yesterday
      none | my son pays for it monthly
      none | I've got my pearls on
      none | is that the red thing
      none+ | the stair rail's come away from the wall
    to_yes_is_ok: |
      yes | I am, like a good girl
      no | not just at the moment
      yes | yes, I can feel it here
      clash | yes, it's in the other room
    to_yes_is_fault: |
      no | no, it's on me
      yes | oh, so I have
      yes | guilty, I'm afraid
      none | I did the other day
  - type: yes_no
    yes_is_ok: |
      Are your doors locked?
      All locked up?
    yes_is_fault: |
      Are any doors unlocked?
      Any door left open?
    described: |
      ok | front and back, and the chain's on
      ok | it's like Fort Knox in here
      ok | I've been round and rattled them all
      ok | Dennis locked up and I checked after him, all fast
      ok+ | both bolted, somebody was trying the handle last night
      fault | I leave the back on the latch for the cat
      fault | the key won't turn so it's just pulled to
      fault | oh, the patio's standing open
      fault+ | front's unlocked for the carer, only she never came
      none | I've done the front, not sure about the side
      none | I'm bound to have, I always do
      none | we never locked a door when I was a girl
      none | I'll just go and see
    to_yes_is_ok: |
      yes | they are, safe and sound
      no | not the garage one
      yes+ | yes, but I've lost my spare keys in town
      none | I should hope so
    to_yes_is_fault: |
      no | no, I've seen to them all
      yes | only the porch
      no | none, I just tried them
      none | not the front anyway
  - type: yes_no
    yes_is_ok: |
      Is the house warm enough?
      Keeping warm?
    yes_is_fault: |
      Is the house cold?
      Feeling chilly indoors?
    described: |
      ok | snug as a bug
      ok | lovely and toasty, thank you
      ok | the man fixed the boiler and it's cosy again
      ok | I've had to take my jumper off
      ok+ | nice and warm, I do get a headache whenever the gas heater's on
      fault | I'm sat here in my coat
      fault | a bit parky, but I've a blanket
      fault | I can see my breath in the bedroom
      fault | perishing
      fault+ | it's freezing, I can't afford the heating or much food
      none | it's bitter outside they say
      none | it's set to come on at four
      none | this place was an icebox last January
      none+ | there's water coming through the bathroom ceiling
    to_yes_is_ok: |
      yes | plenty, thanks
      no | not really, but never mind
      no | only if I stay in bed
      clash | yes, I'm frozen to the bone
    to_yes_is_fault: |
      no | not in the least
      yes | it is a shade nippy
      yes | yes, radiators are stone cold
      none | my niece always says so
  - type: yes_no
    yes_is_ok: |
      Does the smoke alarm beep when you test it?
      Smoke alarm working?
    yes_is_fault: |
      Does the smoke alarm stay silent when you test it?
      Anything wrong with the smoke alarm?
    described: |
      ok | I poked it with my stick and it nearly deafened me
      ok | shrieked the place down
      ok | new battery in and it beeps a treat
      ok | both of them went off when I pressed
      ok+ | it sounded, I nearly came off the chair reaching it, I'm that giddy
      fault | pressed and pressed and not a dicky bird
      fault | I took the battery out, it got on my nerves
      fault | just a feeble little croak
      fault+ | it's dead, and I did leave the gas ring on all night
      none | I can't reach it, dear
      none | the fireman tried it in the summer
      none | the warden says it's fine
      none | the doorbell works
    to_yes_is_ok: |
      yes | I'll say it does
      no | no, nothing at all
      yes | yes, sent the dog under the table
      none | I imagine it would
    to_yes_is_fault: |
      no | no, it makes a fearful din
      yes | it does, quiet as a mouse
      no | far from it
      none | I've never tested it
  - type: number
    name: living room temperature
    unit: °C
    said: |
      value | the little thermometer says [nineteen]
      value | [21] in here, very pleasant
      value | it's turned to {22} but the room's at [18]
      value | only [fifteen], dear
      value | it was {14} when I got up and it's [20] now
      value | wait, I'll get my magnifier, [seventeen]
      value | {12}, no, [21], I read it backwards
      value+ | [sixteen], the boiler's making a dreadful banging
      none | I keep the dial on {20}
      none | it's {three} degrees out
      none | the leaflet says {eighteen}
      none | somewhere under {20}
      none | the bedroom's {15}
      none | feels like {ten} but there's no thermometer
      none+ | plug on my {two} bar heater's gone all brown
  - type: number
    name: days of food in the house
    unit: days
    said: |
      value | enough for [five] days
      value | I've counted, [seven] days of dinners
      value | [three], then the van comes
      value | about [4] days' worth
      value | I was down to {one} but I've [ten] now
      value | just [two], love
      value | {six}, well, [five], the ham's off
      value+ | [one], and I've nobody to go for me
      none | I've {twelve} tins of peaches
      none | they deliver every {seven} days
      none | {two} or {three} maybe
      none | more than {four}, I know that
      none | Carol reckons {six}
      none | it came to {forty} pounds
      none+ | freezer's been off {two} days and it's all dripping
  - type: choice
    name: lighting on the stairs
    choices: bright, dim, dark
    said: |
      bright | I can see every step clear as day
      bright | it was dim till Kevin changed the bulb, it's bright now
      bright | lit up like Blackpool
      dim | a bit gloomy
      dim | it's one of those weak bulbs, you can just about see
      dim+ | rather dim, and the carpet's come loose at the top
      dark | black as your hat
      dark | no light at all, I feel my way
      dark | quite dark, the bulb's gone
      none | I wouldn't say bright
      none | it gets dark so early now
      none | I've not been up there since June
