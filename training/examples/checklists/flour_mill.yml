title: Flour mill
steps:
  - type: yes_no
    yes_is_ok: |
      Are the ledges and beams free of flour dust?
      Ledges dust free?
    yes_is_fault: |
      Any flour dust on the ledges and beams?
      Dust building up overhead?
    described: |
      ok | finger came away clean
      ok | can see the paint on all of them
      ok | High clean was last night, immaculate.
      ok | nothing settled anywhere
      fault | you could write your name in it
      fault | looks like it's snowed
      fault | thick on the cable tray
      fault | atta is lying on all the girders
      fault+ | inch deep, and a light fitting's lost its cover
      ok+ | all clean, but I'm wheezing a lot these days
      none | low ones are fine, can't see the high ones
      none | contractors were booked for it
      none | packing floor was dusty
    to_yes_is_ok: |
      yes | yes, we vacuumed
      yes | yeah, bare steel
      no | no, white over
      none | rota says they are
    to_yes_is_fault: |
      no | nope, clean as anything
      yes | yeah, a fair coating
      yes | yes, above the sifter
      none | no Bill, I've got the brush
  - type: yes_no
    yes_is_ok: |
      Is the earth clamp attached to the tanker?
      Tanker earthed?
    yes_is_fault: |
      Is the earth clamp off the tanker?
      Tanker earth missing?
    described: |
      ok | clipped on the lug
      ok | biting bare metal, good and tight
      ok | I put it on before the hose.
      ok | clamp is connect to truck
      ok+ | it's on, the loading sock's ripped though
      fault | still on its hook
      fault | lying on the ground
      fault | lead's pulled out of the clamp
      fault | driver forgot, it's not connected
      none | driver shouted that it's on
      none | they always clip it on
      none | it's the far side from me
      none+ | his back tyre's down to the cords
    to_yes_is_ok: |
      yes | yep, clamped on
      yes | it is, I can see it
      no | no, it's dropped off
      none | will check before we blow
    to_yes_is_fault: |
      no | no, firmly on
      no | nah, connected
      yes | yeah, just dangling
      none | yes driver, pull forward
  - type: yes_no
    yes_is_ok: |
      Is the bucket elevator running quietly?
      Elevator sounding normal?
    yes_is_fault: |
      Any unusual noise from the bucket elevator?
      Elevator knocking or rubbing?
    described: |
      ok | purring
      ok | only the usual swish
      ok | Listened at head and boot, sweet.
      ok | clank's gone since they tracked the belt
      fault | buckets are clouting the casing
      fault | horrible scraping up the leg
      fault | tick tick tick at the boot
      fault | is making tak tak sound
      fault | quiet as a jackhammer
      ok+ | sounds right but there's wheat spilling from a seam
      none | it's switched off at present
      none | nights heard something
    to_yes_is_ok: |
      yes | yes, barely hear it
      yes | aye, just a hum
      no | no, it's squealing
      none | it was this morning
    to_yes_is_fault: |
      no | no, same as ever
      yes | yeah, a thump each lap
      yes | yes, from the head
      none | let me get closer
  - type: yes_no
    yes_is_ok: |
      Is the magnet free of metal?
      Magnet clean?
    yes_is_fault: |
      Any metal on the magnet?
      Has the magnet caught anything?
    described: |
      ok | nothing stuck to it
      ok | bars are bare
      ok | Only flour on there.
      ok | pulled the drawer, not a filing
      fault | a washer and some wire
      fault | furry with swarf
      fault | got a bolt on it
      fault | small small iron pieces are there
      ok+ | it's clean but the drawer seal's torn
      none | found a nail last week
      none | can't open it with the stock running
      none | front bar's clean, rear's still in
      none | QA pulled it and said nil
    to_yes_is_ok: |
      yes | yep, shiny
      yes | yes, totally
      no | no, few shavings
      none | yeah it's fine, there's a screw on it
    to_yes_is_fault: |
      no | no, nowt
      no | none today
      yes | yes, a staple
      yes | yeah, tiny flakes
  - type: number
    name: wheat moisture
    unit: "%"
    said: |
      value | NIR says [fifteen point eight]
      value | [16.5], it's been tempering overnight
      value | my sample's [14.9]
      value | tester on the bench shows [16]
      value | we are getting [15.5] only
      value | roughly [sixteen]
      value | came in at {13}, it's [16.2] now
      value+ | [14], the dampener's blocked I think
      value | {fifteen}, correction, [fifteen point four]
      value | Just ran it: [15.7].
      value | [16.1] at the rolls
      none | aiming for {16}
      none | protein's {12.5}
      none | farmer claims {fourteen}
      none | we add {two} percent
      none | just shy of {sixteen}, or maybe {fifteen}, I forget
  - type: number
    name: roll bearing temperature
    unit: °C
    said: |
      value | laser says [forty eight]
      value | [55] on the drive end
      value | [30], it's not been on long
      value | I shot it at [52]
      value | something like [46] on the camera
      value | bearing he is [fifty one]
      value | {sixty}, no that's the pulley, bearing's [49]
      value+ | [71] and there's grease running out
      value | cooled off from {62} to [54]
      value | Sensor's reading [47.5].
      value | she's at [fifty]
      none | shuts down at {eighty}
      none | {50} on the fitter's sheet
      none | {ten} hotter than its neighbour
      none | it's a {22216} bearing
      none | can't be more than {45}
  - type: number
    name: mill feed rate
    unit: t/h
    said: |
      value | we're grinding [twelve] an hour
      value | weigher's showing [10.5]
      value | [eight], we've eased off for soft wheat
      value | flow balancer reads [11]
      value | about [nine and a half] tonne
      value | mill is take [fourteen] ton per hour
      value | {ten}, beg yours, [ten point eight]
      value+ | [7] because the sifter keeps choking, it needs stripping
      value | plan was {12}, we're doing [11.6]
      value | Ticking along at [13].
      value | she's eating [fifteen]
      none | rated for {sixteen}
      none | B mill's on {nine}
      none | did {260} all day yesterday
      none | head miller reckons {11}
      none | knock it back to {ten}, Stu
  - type: choice
    name: sieve cloth condition
    choices: good, blinded, torn
    said: |
      good | tight and open, no holes
      good | nothing wrong with it
      good | torn one's out, this is good
      blinded | mesh is all pasted up
      blinded | clogged, can't see light through
      blinded+ | blinded, and a hanger cane's split
      torn | ripped along the frame
      torn | hole I can get my thumb through
      torn | cloth is tear in corner
      none | isn't torn as far as that goes
      none | haven't opened the section
      none | lab suspects it's torn
