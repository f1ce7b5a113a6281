title: Dust extractor
steps:
  - type: yes_no
    yes_is_ok: |
      Are the filter bags intact?
      Filters sound?
    yes_is_fault: |
      Any holes in the filter bags?
      Filters torn?
    described: |
      ok | no rips, no holes
      ok | Been over every sock, all whole.
      ok | seams are all good
      ok | swapped the torn one, they're all perfect now
      ok | bags is fine, no broken
      fault | rear one's split
      fault | puffing dust through a tear
      fault | You could put your fist through it.
      fault | pinholes along the cuff
      none | front row's okay, can't see the rest
      none | they're only a month old
      ok+ | bags are fine, door seal's perished
      none | waiting for it to spin down
      none+ | earth wire's snapped off the drum
    to_yes_is_ok: |
      yes | yep, all twelve
      no | no, one's burst
      yes | they are, I had a torch on them
      none | I'd imagine so
    to_yes_is_fault: |
      no | nope, none
      yes | yeah, a small one
      yes | yes, near the top
      none | none in the first few
  - type: yes_no
    yes_is_ok: |
      Is there good suction at the hoods?
      Hoods pulling?
    yes_is_fault: |
      Is suction weak at any hood?
      Poor draw anywhere?
    described: |
      ok | nearly had my glove off
      ok | Sucking like a good 'un, all of them.
      ok | shavings vanish at every one
      ok | strong on the lot
      ok | is pulling very good
      fault | sander's hardly drawing
      fault | wouldn't lift a feather
      fault | Dust just falls on the floor.
      fault | only pulls if you shut all the others
      none | saw's good, three more to try
      none | lads reckon it's weak
      ok+ | great pull, fan's shaking the whole frame though
      none | switch it on for us Col
      none | it was better when new
    to_yes_is_ok: |
      yes | yeah, plenty
      no | no, feeble
      yes | oh aye, fierce
      none | yes, there's no pull at all
    to_yes_is_fault: |
      no | no, all strong
      yes | yes, the far one
      no | nah, they're ripping
      none | not been round yet
  - type: yes_no
    yes_is_ok: |
      Has the collection bin been emptied?
      Bin emptied?
    yes_is_fault: |
      Does the collection bin still need emptying?
      Bin waiting to be emptied?
    described: |
      ok | fresh bag in
      ok | Tipped it myself just now.
      ok | I can see the bottom
      ok | nothing in there
      ok | emptying is done
      fault | rammed to the top
      fault | it's overflowing
      fault | Nobody's touched it all week, chocka.
      fault | still full from yesterday
      none | that's the apprentice's job
      none | rota's ticked
      ok+ | empty, one of the clamps is bust
      fault+ | full up, and we're out of masks
      none | can't get the lid off to see
    to_yes_is_ok: |
      yes | yes, first thing
      no | no, it's heaving
      no | not today it hasn't
      none | yeah Tom, in a minute
    to_yes_is_fault: |
      no | no, just did it
      yes | yep, badly
      no | nope, clean liner
      none | probably, haven't looked
  - type: yes_no
    yes_is_ok: |
      Does the shaker run?
      Filter shaker working?
    yes_is_fault: |
      Is the shaker out of action?
      Shaker faulty?
    described: |
      ok | rattling away nicely
      ok | Did its full cycle.
      ok | gave the bags a right good hiding
      ok | comes on soon as the fan stops
      ok | new motor's in and it goes
      fault | hums but doesn't move
      fault | linkage has dropped off
      fault | It's seized.
      fault | shaker no move
      none | it's meant to run at shutdown
      none | I've never been here when it goes
      ok+ | shakes fine, isolator's cracked mind
      none | hang on, pressing it
      none | the old unit's didn't
    to_yes_is_ok: |
      yes | yep, hear it
      no | no, nothing doing
      no | used to, not now
      none | so I'm told
    to_yes_is_fault: |
      no | no, runs fine
      yes | yeah, been dead all week
      no | not any more, we fixed it
      none | what's the shaker
  - type: number
    name: filter pressure drop
    unit: Pa
    said: |
      value | magnehelic's on [750]
      value | [nine hundred] across the bags
      value | {1200} before the shake, [800] now
      value | about [650]
      value | [1100], we've been sanding all day
      value | gauge is telling [700]
      value | I make that [820]
      value | {five hundred}, sorry, [six hundred]
      value | Hovering at [880].
      value+ | [400] but the sensing tube's cracked
      value | little screen outside says [940]
      none | change them at {1500}
      none | up {200} on last week
      none | {850} on the chart
      none | below {a thousand}
      none | dial's too dusty to read
  - type: number
    name: duct air speed
    unit: m/s
    said: |
      value | pitot gives [twenty two]
      value | [20.5] in the main
      value | we're shifting [nineteen]
      value | averaged out at [21]
      value | [sixteen], all the gates are open
      value | speed is [23] metre per second
      value | design's {20}, measured [20]
      value | I think it's [18] on here
      value | {25}, no [24]
      value+ | [seventeen], there's a joint blowing further along
      value | Roughly [twenty].
      none | wants to be {twenty}
      none | it's {250} mil duct
      none | the examiner had {22}
      none | {15} to {20}ish
      none | {21} on the other system
  - type: number
    name: noise level
    unit: dB
    said: |
      value | [seventy eight] at the bench
      value | meter's saying [82]
      value | about [80] where I'm stood
      value | [85], doors are off
      value | phone app reads [76]
      value | noise is [79] decibel
      value | {74} last time and [77] today
      value | She's putting out [81].
      value | {eighty}, [eighty-three]
      value+ | [88], that bearing needs changing
      value | near enough [seventy five]
      none | action level's {85}
      none | brochure claims {72}
      none | the planer's {95}
      none | {eighty} something
      none | bloody loud
  - type: choice
    name: blast gate position
    choices: open, part open, closed
    said: |
      open | slide's pulled right out
      open | Fully open.
      open | it was closed, I've opened it all the way
      part open | about halfway
      part open | just cracked a bit
      part open+ | half out, and the handle's snapped
      closed | shut tight
      closed | pushed all the way home
      closed | blanked right off
      none | it's normally open
      none | the workshop door's open
      none | too high to see
