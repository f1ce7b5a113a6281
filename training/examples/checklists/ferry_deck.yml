title: Ferry deck
steps:
  - type: yes_no
    yes_is_ok: |
      Is the bow door locked?
      Bow door secured?
    yes_is_fault: |
      Is the bow door unlocked?
      Bow door left unsecured?
    described: |
      ok | all the pins are home
      ok | shut and dogged
      ok | I locked it myself
      ok | Walked both sides, every cleat's engaged.
      ok | door closed and lock already, chief
      ok+ | locked solid, but the ramp wire's got broken strands
      fault | port pin hasn't gone in
      fault | it's still wide open
      fault | cleats are all off
      fault | Closed, sure, just not locked.
      none | bosun says it's secure
      none | stern door's locked
      none | starboard's in, crossing over to see port
      none | on my way forward now
    to_yes_is_ok: |
      yes | aye, pinned and cleated
      yes | yes, just did it
      no | not yet, still loading
      none | yes bridge, go ahead
    to_yes_is_fault: |
      no | no, locked up tight
      no | negative, all secure
      yes | yeah, the bolts are out
      none | can't see from the mezzanine
  - type: yes_no
    yes_is_ok: |
      Are the scuppers clear?
      Deck drains running free?
    yes_is_fault: |
      Are any scuppers blocked?
      Deck drains choked?
    described: |
      ok | water's running straight off
      ok | hosed every one and they all drain
      ok | nothing in any of them
      ok | Pulled a rag out earlier, they're all flowing now.
      ok+ | all clear, the deck's awful slippy by the stairs mind
      fault | aft one's bunged up
      fault | full of straw off the cattle lorry
      fault | water is not going down
      fault | got a pond sat over number four
      fault+ | one's choked with rust and the handrail next to it is loose
      none | done three so far, they're okay
      none | they were rodded in dry dock
      none+ | that truck's dripping diesel
    to_yes_is_ok: |
      yes | yep, draining lovely
      yes | they are, the lot
      no | no, two are plugged
      none | I'd assume so
    to_yes_is_fault: |
      yes | yes, under the ramp
      yes | just the one
      no | no, we flushed them
      none | no madam, stairs are that way
  - type: yes_no
    yes_is_ok: |
      Are all the lifebuoys in place?
      Lifebuoys all present?
    yes_is_fault: |
      Are any lifebuoys missing?
      Any lifebuoy brackets empty?
    described: |
      ok | one on every bracket
      ok | counted them, full house
      ok | all hanging where they belong
      ok | none missing
      ok+ | They're all here, though one's light is dead.
      fault | port quarter one's gone
      fault | we're two short
      fault | empty holder by the gangway
      fault | one ring is not there sir
      fault | all there bar the stern one
      none | the cadet counted them apparently
      none | lifejackets are all here
      none | how many are we meant to have
    to_yes_is_ok: |
      yes | yes, every last one
      yes | yeah all on their hooks
      no | no, one's walked
      none | upper deck ones are, not been below
    to_yes_is_fault: |
      no | nope, all accounted for
      yes | yeah, one forward
      yes+ | one is, and the line on the next is rotten
      none | no, there's one gone aft
  - type: yes_no
    yes_is_ok: |
      Are the trailers lashed down?
      Lashings all tight?
    yes_is_fault: |
      Are any trailers not lashed down?
      Any slack lashings?
    described: |
      ok | they're all chained down
      ok | bar tight, I kicked every chain
      ok | Not going anywhere, that lot.
      ok | all lashing is finish and tight
      ok | one was slack, I've cranked it up, all good now
      fault | last trailer's got no chains on
      fault | there's one hanging like a washing line
      fault | hook's come off in lane two
      fault | reefer's just sat there loose
      fault+ | chain's slack on the flatbed and I'm worried about its load shifting
      none | lane one's good, rest still to walk
      none | stevedores told me they're done
      none | pass us that tensioner Marek
    to_yes_is_ok: |
      yes | yeah, four chains each
      yes+ | they are but we need new chocks badly
      no | no, we ran out of chains
      none | they were last crossing
    to_yes_is_fault: |
      no | no, everything's tied down
      no | nah all done up tight
      yes | yes, the tanker at the back
      none | haven't got down there yet
  - type: number
    name: forward draught
    unit: m
    said: |
      value | [four point two] on the marks
      value | she's drawing [4.6]
      value | [3.9], we're light today
      value | cargo office display shows [4.35]
      value | {4.1}, correction, [4.4]
      value | forward is [five] metre
      value | aft's {4.8}, forward's [4.5]
      value | near enough [four]
      value+ | [4.7] and she's got a list I don't like
      value | Looking over the bow I get [4.25].
      value | came in at {3.8}, we're [4.3] now
      none | {4.9} aft
      none | max is {5.1}
      none | mate radioed {4.4}
      none | under {five} anyway
      none | we sail in {ten} minutes
  - type: number
    name: cars on board
    said: |
      value | I counted [eighty four]
      value | [62] on my clicker
      value | we loaded [ninety] this trip
      value | just [twelve], quiet night
      value | [47] cars and {three} vans
      value | {seventy}, [seventy-two]
      value | total is [55] car
      value | {60} booked, [58] actually on
      value+ | [101], somebody needs to fix the lights down here
      value | that makes [thirty nine] altogether
      value | [forty four] by my count skipper
      none | she takes {120}
      none | booking office says {75}
      none | {twenty} so far, still counting
      none | {fifty} something
      none | there's {six} motorbikes
  - type: number
    name: car deck carbon monoxide
    unit: ppm
    said: |
      value | my monitor's on [eight]
      value | [zero], all engines off
      value | panel by the stairwell says [14]
      value | getting [22] here
      value | [thirty], they've all just started up
      value | detector is giving [11] ppm
      value | down from {40} to [9]
      value | {sixteen}, beg pardon, [six]
      value+ | [19] but that extract fan's rattling badly
      value | sitting around [five]
      value+ | [25], I've had a cough all week
      none | alarms at {35}
      none | {12} in the log
      none | {ten} at most
      none | oxygen's {20.9}
      none | what's the limit, {thirty}?
  - type: choice
    name: sea state
    choices: calm, moderate, rough
    said: |
      calm | like a millpond
      calm | flat as glass out there
      calm | not a ripple
      calm | forecast said rough but it's dead calm
      moderate | middling, a few white horses
      moderate | I'd log that as moderate
      moderate | not flat, not wild, in between
      rough | huge seas, coming over the bow
      rough+ | it's wild out, and a gate's come unlatched
      rough | we're getting thrown all over
      none | meant to get rough later
      none | moderate or rough, hard to say
