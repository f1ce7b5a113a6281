title: Bottling line
steps:
  - type: yes_no
    yes_is_ok: |
      Did the inspector reject the test bottles?
      Reject test passed?
    yes_is_fault: |
      Did any test bottle get past the inspector?
      Reject test failed?
    described: |
      ok | kicked all five off
      ok | Every one ended up in the bin, as it should.
      ok | underfill and no-cap both got booted
      ok | caught the lot, first pass
      fault | the low fill sailed straight through
      fault | pusher fired late and missed
      fault | Four out of five.
      fault | I had to chase one down to the packer
      none | sent the first, it rejected, four more to go
      none | QA did it at six according to the sheet
      none | who's had the test set
      ok+ | all rejected, but the reject bin lock is broken
      none+ | labeller's chewing up every tenth label
    to_yes_is_ok: |
      yes | it did, clean sweep
      no | not the cocked cap one
      clash | yes they all went through to packing
      none | it generally does
    to_yes_is_fault: |
      no | no, none escaped
      yes | One did, yes.
      none | running them now
      no+ | none, though the air line to the kicker's leaking
  - type: yes_no
    yes_is_ok: |
      Is the date code legible?
      Coding readable?
    yes_is_fault: |
      Is the date code smudged or missing?
      Bad print?
    described: |
      ok | sharp and black, both lines
      ok | I can read it without my glasses.
      ok | pulled ten off, all crisp
      ok | cleaned the head and it's printing lovely
      fault | just a blur
      fault | bottom row of dots has dropped out, can't make out the month
      fault | These are coming through blank.
      fault | readable if you already know what it says
      none | case codes are fine
      none | supposed to say June next year
      none | nothing's coming down the line at the minute
      ok+ | print's clear but it's got yesterday's batch number on
      none+ | ink's leaking out the bottom of the coder
    to_yes_is_ok: |
      yes | perfectly
      no | No, too faint.
      clash | yeah it's all smeared
      none | Kasia checked and said yes
    to_yes_is_fault: |
      yes | smudged on most of them
      no | nope, nice and neat
      none | was earlier on
      clash | no, there's just no code on them
  - type: yes_no
    yes_is_ok: |
      Is the filler free of broken glass?
      No glass in the filler?
    yes_is_fault: |
      Is there broken glass in the filler?
      Any shards?
    described: |
      ok | been right round with the torch, not a splinter
      ok | Starwheels and bedplate all clean.
      ok | had a burst earlier, flushed it and rechecked, all gone
      ok | nothing glinting anywhere
      fault | there's a neck stuck in valve twenty
      fault | bits twinkling under the carousel
      fault | Found one sliver.
      fault | it's crunchy round the infeed worm, inside the guards
      none | infeed's clear, discharge not done
      none | no bursts logged
      none | can't open up till it stops
      ok+ | no glass, there's black mould on the centring bells though
      fault+ | fragments everywhere and a lift cylinder's bent
    to_yes_is_ok: |
      yes | yes I've been through it twice
      no | it will be after washdown
      clash | Yes, there's a smashed bottle in it.
      none | I hope so
    to_yes_is_fault: |
      no | not a piece
      yes | yeah, a base
      none | there's some in the cullet bin
      no | No, love, all clear.
  - type: yes_no
    yes_is_ok: |
      Have the last product's labels been removed from the line?
      Line clearance complete?
    yes_is_fault: |
      Are any labels from the last product still on the line?
      Old labels left behind?
    described: |
      ok | took them all back to stores myself
      ok | Only today's on the machine.
      ok | magazine, table and underneath all stripped
      ok | no trace of the lemon ones
      fault | still half a reel of cola on the spindle
      fault | there's a stack on top of the cabinet
      fault | We haven't started clearing.
      fault | everything's gone except the neck labels
      none | team leader's initialled it
      none | what did we run before this
      none | fronts are out, need to check the backs
      ok+ | cleared, but the new ones have a misprint on the barcode
      none+ | glue pot's overheating
    to_yes_is_ok: |
      yes | They have, every one.
      no | not all
      none | afternoons should have done that
      clash | yes they're still loaded
    to_yes_is_fault: |
      yes | a few in the tray
      no | no, I've searched
      none | couldn't say, just came on
      no | there were but I've shifted them
  - type: number
    name: cap removal torque
    unit: inch-pounds
    said: |
      value | cracked at [fourteen]
      value | Tester peaked at [16.2].
      value | head {six}, [12] inch pounds
      value | window's {10} to {18} and this is [15]
      value | slipped on the first, {7}, proper go gives [13.5]
      value | quite tight, [nineteen]
      value | that {one} opened at [11.8]
      value+ | [8], and the tamper bands aren't breaking
      none | minimum is {ten}
      none | they're {28} mil caps
      none | earlier check was {14.5}
      none | Somewhere in the teens.
      none | I need {five} bottles off first
      none+ | torque tester's jaws are stripped
      none | Bea got {17} on hers
  - type: number
    name: bottles rejected this hour
    said: |
      value | counted [twelve] in the bin
      value | [Zero] so far, hour's just up.
      value | counter's on [37]
      value | [nine] out of {18000}
      value | {twenty} last hour, [six] this
      value | {Seven}, oh there's another, [eight].
      value | just the [one]
      value+ | [85], something's up with the capper
      value+ | it's [forty], valve {eleven} keeps underfilling
      none | a {dozen} or more
      none | we're allowed {fifty}
      none | {210} for the whole shift
      none | line {three} had {15}
      none | Loads.
      none | somebody emptied it before I could count
  - type: choice
    name: fill height
    choices: under, correct, over
    said: |
      correct | meniscus is right on the template
      correct | Spot on.
      correct | they were under, adjusted it and they're on the line
      under | a finger short
      under | sitting down in the shoulder
      over | nearly touching the cap
      over | We're giving product away, too full.
      over+ | overfilled, and it's foaming all over the capper, needs an engineer
      none | the gauge is over by the sink, hang on
      none | not correct, anyway
      none | can't tell till the froth settles
      none | lab reckon they're under
