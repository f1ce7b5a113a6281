title: Supermarket floor
steps:
  - type: yes_no
    yes_is_ok: |
      Are the aisles free of spills?
      Floors dry and clean?
    yes_is_fault: |
      Are there any spills in the aisles?
      Anything slippery underfoot?
    described: |
      ok | been up and down all twenty, nothing
      ok | shining and dry, front to back
      ok | The yoghurt's been mopped and dried so we're clear.
      ok | not even a grape
      fault | jar of pasta sauce has met its end in seven
      fault | olive oil slick by the vinegars
      fault | puddle under the flowers, I've coned it
      fault | fine, bar some kid's milkshake
      none | produce is okay, heading for dairy
      none | customer says there's something in pet food
      none | cleanup was called earlier
      none | Eggs? Aisle four, madam.
      ok+ | no spills, there's a tile lifting by the bakery that'll trip someone
      fault+ | water across frozen, the freezer door's broken too
    to_yes_is_ok: |
      yes | they are, did the full sweep
      no | not the wine aisle
      clash | yeah there's milk everywhere
      none | as far as I've got
    to_yes_is_fault: |
      no | nope, all dry
      yes | just a small one
      none | nobody's radioed any
      no | there aren't, I've just walked it
  - type: yes_no
    yes_is_ok: |
      Do the shelf prices match the till?
      Price labels correct?
    yes_is_fault: |
      Do any shelf prices differ from the till?
      Any wrong tickets?
    described: |
      ok | zapped the whole list, all the same
      ok | right to the penny
      ok | no mismatches on the gun
      ok | Tickets were changed overnight and every one scans true.
      fault | coffee says four quid, scans at five
      fault | last week's offer is still up
      fault | we're overcharging on nappies
      fault | nineteen out of twenty were right
      none | my handset's gone flat
      none | pricing team say it's all done
      none | scanned five, good so far
      none | everything's so dear now
      ok+ | prices agree, the shelf edge strip's broken and really sharp
      none | they're electronic so they must
    to_yes_is_ok: |
      yes | they do, every item
      no | not on the promo end
      none | they did on Wednesday
      none | yes, that one's two for one, sir
    to_yes_is_fault: |
      no | no, all matching
      yes | the cereal does
      clash | no, just the cheese rings up dearer
      no | not one out
  - type: yes_no
    yes_is_ok: |
      Has the recalled product been taken off sale?
      Recall pulled?
    yes_is_fault: |
      Is any recalled product still on sale?
      Recall stock still out?
    described: |
      ok | shelf's stripped, it's all in the quarantine cage
      ok | cleared it myself, main bay and the end
      ok | gap on the shelf and a notice up
      ok | Not a pack left anywhere on the floor.
      fault | still a full facing of it
      fault | night fill put it straight back out
      fault | found two tucked behind the hummus
      fault | gone from the aisle but it's in the meal deal fridge
      none | what's the batch code again
      none | duty manager emailed that it's done
      none | first I've heard of a recall
      none | on my way to pull it up on the screen
      none+ | that chiller's alarm's been going all morning and nobody's come
      ok+ | all removed, but the till still lets it scan and it shouldn't
    to_yes_is_ok: |
      yes | it has, every last jar
      no | only some of it
      none | I believe Tash did it
      clash | yes it's still on the shelf
    to_yes_is_fault: |
      no | no, I've looked in all locations
      yes | yeah, grabbing it now
      none | shouldn't think so
      no | none, it's boxed up out back
  - type: yes_no
    yes_is_ok: |
      Do the entrance doors open automatically?
      Auto doors working?
    yes_is_fault: |
      Are the entrance doors sticking or not opening?
      Auto doors playing up?
    described: |
      ok | slide open as you walk up
      ok | tried coming in and going out, smooth
      ok | picking up everybody, even the toddlers
      ok | Engineer's left and they're behaving.
      fault | you've to dance in front of them
      fault | left leaf doesn't move
      fault | customers are prising them apart
      fault | get halfway then judder to a stop
      none | not switched on till seven
      none | they were dodgy over the weekend
      none | trolley lift's working
      none | security guy says they're okay
      ok+ | opening fine, the mat's all rucked up in front
      fault+ | won't open, and the glass has a crack in it now
    to_yes_is_ok: |
      yes | yep, whoosh
      no | when they feel like it
      none | I came in the staff door so no idea
      yes | they do, just watched them
    to_yes_is_fault: |
      no | no, working a treat
      yes | the outer pair are
      clash | no, they're stuck shut
      none | inner ones aren't, haven't tried the outer
  - type: number
    name: dairy chiller temperature
    unit: °C
    said: |
      value | between packs I get [three point eight]
      value | case display's [4]
      value | unit {12} is on [two] degrees
      value | read {seven} during the fill, dropped to [four]
      value | infrared says [5.2]
      value+ | [six], the night blind's ripped as well
      value | legal's {eight} and we're [3]
      value | um [two and a half] I'd say
      none | meat's at {two}
      none | needs to be under {five}
      none | monitoring centre rang saying {9}
      none | {6} am check was {3}
      none | {three}, {four}, it won't settle
      none | milk's {one forty five} now
      none+ | fan in case {five} is squealing its head off
  - type: number
    name: checkouts open
    said: |
      value | we've got [five] on
      value | [3] manned out of {twelve}
      value | Jo's just jumped on so [four]
      value | only till {six}, so [one]
      value | rota says {seven}, reality is [5]
      value | {eight}, nope she's closing, [seven]
      value+ | [six], and the belt on the end till's jammed again
      value | [Two] at the moment, it's dead.
      none | {nine} people queuing
      none | we'll have {ten} by lunchtime
      none | Can you go on number {four}, Ali?
      none | Saturday we ran {eleven}
      none | there's {fourteen} installed
      none | {three} or more, pillar's in my way
      none | opened {two} extra
  - type: choice
    name: bread shelf availability
    choices: full, gappy, empty
    said: |
      full | rammed and faced up
      full | couldn't squeeze another loaf on
      full | empty at six, full now
      gappy | few holes, wholemeal's sold through
      gappy | patchy, some lines there and some not
      gappy | looking gappy
      empty | locusts have been, not a crumb
      empty | bare boards
      gappy+ | half the lines are out and I've spotted mouse droppings
      none | it's hardly full
      none | it'll be full when the van's been
      none | cakes are well stocked
