title: Pharmacy store
steps:
  - type: yes_no
    yes_is_ok: |
      Is all the shelf stock in date?
      Expiry dates OK?
    yes_is_fault: |
      Is there any expired stock on the shelves?
      Check the dates. Anything expired?
    described: |
      ok | shortest I found has five months on it
      ok | A to Z, nothing's gone over
      ok | all next year or later
      ok | Old stuff was pulled last week and I can't find any more, been through it all.
      fault | box of amoxicillin from last March
      fault | these eye drops went off on the first
      fault | found some oldies hiding at the back, binned them
      fault | current, leaving aside the insulin
      none | up to the letter M and nothing yet
      none | computer doesn't flag any
      none | Is that end of the month or start?
      none | locum did the date check
      ok+ | dates are good but two strengths are mixed in one tray, that's asking for trouble
      none+ | this shelf's bowing badly
    to_yes_is_ok: |
      yes | it is, turned over every pack
      no | all except the suppositories
      none | the tablets are, liquids I've not done
      clash | yes, loads have expired
    to_yes_is_fault: |
      no | no madam, all are valid
      yes | a handful, yeah
      none | bound to be
      no | there was, there isn't now
  - type: yes_no
    yes_is_ok: |
      Does the controlled drugs count match the register?
      CD balance correct?
    yes_is_fault: |
      Is there a discrepancy in the controlled drugs count?
      CD balance out?
    described: |
      ok | tallies to the tablet
      ok | counted twice, book and cupboard agree
      ok | Spot on, every line.
      ok | thought we were one down but it was behind the box, so it balances
      fault | we're two ampoules light
      fault | more oxycodone in there than the book says
      fault | doesn't add up however I count it
      fault | Everything squares until you get to the methadone.
      none | waiting on a witness
      none | it balanced Saturday
      none | morphine's right, six more to count
      none | till was ten quid short
      ok+ | numbers agree, the cabinet's coming away from the wall though
      none | Farah, have you got the keys?
    to_yes_is_ok: |
      yes | exactly, yes
      no | no, off by a strip
      none | it always does
      yes | does indeed, we've both signed
    to_yes_is_fault: |
      no | no thank God
      yes | a small one, yes
      clash | nah, only a box unaccounted for
      none | the pharmacist mentioned there might be
  - type: yes_no
    yes_is_ok: |
      Is all stock kept off the floor?
      Floor clear of stock?
    yes_is_fault: |
      Is any stock sitting on the floor?
      Boxes on the floor?
    described: |
      ok | it's all on shelves or pallets
      ok | nothing down there but my feet
      ok | delivery's put away, lino's bare
      ok | Lowest thing's six inches up, whole room.
      fault | totes stacked straight on the tiles
      fault | tripping over cases of saline here
      fault | we ran out of shelf so the sip feeds live on the ground
      fault | only the one carton dumped by the door
      none | first aisle looks okay
      none | wholesaler's due in an hour
      none | floor was mopped earlier
      none | they know they're not meant to
      fault+ | dressings on the deck and something's been chewing them
      none | not in the room yet
    to_yes_is_ok: |
      yes | yeah all racked
      no | would be if we had more shelving
      clash | yep, it's piled on the floor
      yes+ | it is, only the kick stool's broken and needs replacing
    to_yes_is_fault: |
      no | not so much as a box
      yes | this morning's order is
      none | not on my side of the room
      no | no we shifted it all
  - type: yes_no
    yes_is_ok: |
      Is the fridge data logger recording?
      Logger running?
    yes_is_fault: |
      Has the fridge data logger stopped?
      Logger offline?
    described: |
      ok | REC's showing and it's blinking away
      ok | latest point on the graph is a minute ago
      ok | ticking along, no gaps
      ok | put a new battery in and it's logging again
      fault | screen's blank
      fault | memory full, hasn't saved since Tuesday
      fault | somebody downloaded it and never restarted it
      fault | It's flatlined, no data coming.
      none | head office would ring if it wasn't
      none | the fridge itself is running
      none | can't find the wee thing
      none | I'll plug it in the laptop and see
      ok+ | it's capturing fine, there's ice building up on the back wall
      none | dropped out once in August
    to_yes_is_ok: |
      yes | yes, just watched it update
      no | not since the power cut
      none | I'd assume so
      no | it isn't, says stop
    to_yes_is_fault: |
      no | no, still going strong
      yes | looks like it, display's frozen
      clash | no, it's just not recording
      none | what does the orange light mean
  - type: number
    name: store room humidity
    unit: "%"
    said: |
      value | hygrometer's on [forty eight]
      value | {21} degrees and [52] percent
      value | muggy today, [63]
      value | dehumidifier brought it from {70} to [55]
      value | RH [44]
      value+ | [sixty eight], and I can see mould starting in the corner
      value | That'd be [fifty] even.
      value | under the {sixty} limit, it's [57]
      none | temperature's {nineteen}
      none | keep it below {60}, they say
      none | yesterday's entry is {51}
      none | {forty} odd
      none | weather app says {85}
      none | there's {two} meters, which do you want
      none+ | aircon's been broken {three} weeks
  - type: number
    name: adrenaline pens in stock
    said: |
      value | [fourteen] on the shelf
      value | system thinks {10}, there's really [8]
      value | just dispensed {two}, leaves [five]
      value | [zero], cleaned out
      value | {four} adult, {three} junior, [seven] all told
      value | I've [6] in my hand and that's the lot
      value+ | [three], and they've been left in the sun, I'm not happy using them
      value | {eleven}, tell a lie, [twelve]
      none | {twenty} on back order
      none | they're the {300} microgram
      none | PMR says {9}
      none | fewer than {five}
      none | Mrs Doyle needs {two}
      none | we sold {six} last week
      none | {four} in this drawer, more round the back
  - type: choice
    name: cold chain indicator colour
    choices: green, amber, red
    said: |
      green | same colour as grass
      green | showing the go colour
      green | last box was red, this one's green
      amber | it's turned orange
      amber | sort of a dark yellow
      amber | Amber, I'm afraid.
      red | bright scarlet
      red | gone crimson right across
      red+ | red, and the box arrived crushed
      none | definitely not green
      none | driver said it was green
      none | haven't unpacked it
