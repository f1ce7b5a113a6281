title: Yard round
steps:
  - type: yes_no
    yes_is_ok: |
      Fence intact?
      Perimeter OK?
    yes_is_fault: |
      Any holes in the fence?
      Fence damaged?
    described: |
      ok | sound all round
      ok | no gaps
      ok | walked it, fine
      ok | all standing
      ok | patched and holding
      ok | in one piece
      ok | she's right, mate
      ok+ | intact, camera's dangling
      fault | been cut
      fault | panel's down
      fault | hole by the skip
      fault | mesh peeled back
      fault | small gap
      fault | flattened
      fault | fine except the corner
      fault+ | ripped, drum's leaking too
      none | road side's fine
      none | halfway round
      none | too dark to see
      none | guard says okay
      none | gate's shut
      none+ | massive pothole here
    to_yes_is_ok: |
      yes | yep, whole way
      no | not at the back
      no | no, breached
      none | so far, yes
    to_yes_is_fault: |
      no | none, mate
      yes | one, fox sized
      no+ | no, barrier's jammed though
      none | not on this stretch
  - type: yes_no
    yes_is_ok: |
      Floodlights working?
      Yard lights all on?
    yes_is_fault: |
      Any floodlights out?
      Dead lamps in the yard?
    described: |
      ok | all blazing
      ok | bright as day
      ok | six out of six
      ok | came straight on
      ok | none out
      ok | lit right across
      ok | sparky's been, all going
      ok+ | all on, pole's leaning
      fault | two are dead
      fault | pitch black
      fault | far one's blown
      fault | keeps cutting out
      fault | half of them
      fault | strobing
      fault | one won't strike
      fault | mostly working
      none | daytime, can't tell
      none | they're on a timer
      none | near ones are lit
      none | good last week
      none | bins are emptied
      none+ | manhole cover's missing
    to_yes_is_ok: |
      yes | yes, every one
      no | nope, none
      no | bar one
      none | they should be
    to_yes_is_fault: |
      no | no, all lit
      yes | yeah, by the gate
      yes | three of them
      clash | no, just the dead one
  - type: yes_no
    yes_is_ok: |
      Drains clear?
      Gullies running freely?
    yes_is_fault: |
      Drains blocked?
      Any gullies backing up?
    described: |
      ok | flowing well
      ok | water's getting away
      ok | no ponding
      ok | jetted, clear now
      ok | clean grates
      ok | draining lovely
      ok | not blocked
      ok+ | running free, grate's cracked
      fault | silted up
      fault | backing up
      fault | bunged
      fault | very slow
      fault | it's a lake
      fault | chock full of mud
      fault | one's choked
      fault | great if you're a duck
      none | lorry's parked on it
      none | flooded in winter
      none | done two of five
      none | I'd guess so
      none | fence is fine
      none+ | pallets stacked dangerously
    to_yes_is_ok: |
      yes | aye, all of them
      no | no, standing water
      yes | they are today
      clash | yeah, blocked solid
    to_yes_is_fault: |
      no | nah, flowing
      yes | the end one is
      yes+ | yes, and kerb's smashed
      none | haven't been over
  - type: yes_no
    yes_is_ok: |
      Spill kit stocked?
      Spill kit complete?
    yes_is_fault: |
      Anything missing from the spill kit?
      Spill kit short?
    described: |
      ok | all there
      ok | full to the lid
      ok | seal's unbroken
      ok | just restocked
      ok | pads, socks, everything
      ok | nothing used
      ok | matches the list
      ok+ | complete, bund's cracked though
      fault | empty
      fault | no pads
      fault | been raided
      fault | running low
      fault | gloves gone
      fault | just rubbish inside
      fault | half used
      fault | everything but granules
      none | not opened it
      none | stores say full
      none | can't find the list
      none | full in April
      none | grit bin's full
      none+ | hose reel's burst
    to_yes_is_ok: |
      yes | fully, yes
      no | not the booms
      no | hardly
      none | yes, I expect
    to_yes_is_fault: |
      no | no, complete
      yes | yeah, the bags
      no | not a thing
      none | what goes in it
  - type: number
    name: diesel tank contents
    unit: litres
    said: |
      value | [1800] litres
      value | dipped it, [nine hundred]
      value | [2400] of {5000}
      value | gauge reads [twelve hundred]
      value | down to [350]
      value | {700} Monday, [3200] today
      value | about [two thousand]
      value+ | [1500], nozzle's dripping
      none | holds {5000}
      none | {2000} coming tomorrow
      none | a few {hundred}
      none | used {400}
      none | docket says {3000}
      none | over a {thousand}
      none | tank {two}, yeah?
  - type: number
    name: gas cylinders in the cage
    said: |
      value | [eight] bottles
      value | I count [12]
      value | just [three]
      value | {five}, no, [six], missed {one}
      value | [ten], should be {ten}
      value | [7] in total
      value | down to [two]
      value+ | [nine], chain's snapped
      none | {four} so far
      none | room for {twenty}
      none | {19} kilo ones
      none | {six} or {seven}
      none | board has {11}
      none | {three} went back
      none+ | {one} valve's hissing
  - type: choice
    name: skip level
    choices: empty, half, full
    said: |
      empty | nothing in it
      empty | bare metal, just swapped
      empty | was full, empty now
      half | midway
      half | fifty fifty
      half | about half
      full | heaped
      full | rammed
      full+ | to the brim, door's unlatched and bent
      none | not empty
      none | can't see in
      none | full by Friday
