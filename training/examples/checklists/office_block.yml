title: Office block
steps:
  - type: yes_no
    yes_is_ok: |
      Are the stairwell doors shut?
      Stair doors closed?
    yes_is_fault: |
      Are any stairwell doors propped open?
      Stair doors open?
    described: |
      ok | closed on every floor
      ok | all latched
      ok | not a wedge in sight, all shut
      ok | walked top to bottom, none open
      ok | kicked the wedge out, so they're all closed now
      ok+ | shut, but the handrail's loose on four
      fault | third floor's held with a chair
      fault | someone's jammed a box in it
      fault | basement one's standing wide
      fault | one door is keep open with paper
      fault+ | wedged again, and its glass is cracked
      none | okay up to five, still climbing
      none | the sign says keep shut
      none | yes Dan, on my way up
    to_yes_is_ok: |
      yes | yep, each one
      yes | they are, for once
      no | no, level two's ajar
      none | guard says they are
    to_yes_is_fault: |
      no | nope, all to and latched
      yes | yeah, by the canteen
      yes | yes, a couple
      none | they often are
  - type: yes_no
    yes_is_ok: |
      Do the lift doors reopen when blocked?
      Lift door sensor OK?
    yes_is_fault: |
      Do the lift doors keep closing when blocked?
      Lift door sensor failed?
    described: |
      ok | sprang back off my clipboard
      ok | stopped before they touched me
      ok | waved a hand and they retracted
      ok | both cars back off nicely
      ok | they won't shut with me stood there
      fault | clamped on my bag
      fault | they didn't stop
      fault | foot's in the gap and they're still coming
      fault | elevator two just shuts on you
      fault+ | no reopening, and it's stopping below floor level
      none | still waiting for it to come
      none | engineer signed them off
      none | which car do you want?
      ok+ | doors reopen, alarm button's missing though
    to_yes_is_ok: |
      yes | yes, instantly
      yes | they do, tried it thrice
      no | no, they squash it
      none | I believe they're supposed to
    to_yes_is_fault: |
      no | no, they bounce open
      yes | yeah, quite hard
      yes | they do, the left lift
      none | someone emailed about that
  - type: yes_no
    yes_is_ok: |
      Is the extinguisher tag in date?
      Extinguisher service current?
    yes_is_fault: |
      Is the extinguisher overdue for service?
      Extinguisher tag expired?
    described: |
      ok | stamped last month, good for a year
      ok | not due till August
      ok | well within
      ok | tag's current
      ok | validity is there, no issue
      fault | lapsed in the spring
      fault | two years out
      fault | was due last October and never done
      fault | it's run out
      fault+ | overdue, and the hose is split
      none | contractor comes annually
      none | tag's facing the wall, hang on
      none | the defib pads are in date
      ok+ | date's fine but the pin's missing
    to_yes_is_ok: |
      yes | yes, months to go
      yes | it is, freshly punched
      no | no, it's expired
      none | must be, surely
    to_yes_is_fault: |
      no | no, just been done
      yes | yes, by six weeks
      yes | yeah, way over
      none | spreadsheet says no
  - type: yes_no
    yes_is_ok: |
      Is the riser cupboard clear of storage?
      Riser empty of clutter?
    yes_is_fault: |
      Anything stored in the riser cupboard?
      Clutter in the riser?
    described: |
      ok | nothing but cables
      ok | bare floor
      ok | we gutted it, totally clear
      ok | no junk whatsoever
      ok | only what belongs, pipes and trunking
      fault | Christmas tree's in there
      fault | stacked with printer paper
      fault | cleaner's stashed her mops
      fault | it's a right Aladdin's cave
      fault+ | full of boxes, and there's a cover off the fuse board
      none | my key doesn't fit
      none | tenant promised to clear it
      none | it was tidy last quarter
      none+ | there's a smell of drains on this landing
    to_yes_is_ok: |
      yes | yeah, just opened it
      yes | yes is empty
      no | no, old chairs
      none | yes, it's crammed with files
    to_yes_is_fault: |
      no | no, nowt
      yes | yes, tins of paint
      yes | just a ladder
      none | doubt it, not looked
  - type: number
    name: meeting room carbon dioxide
    unit: ppm
    said: |
      value | monitor on the table says [650]
      value | [eleven hundred], they've just come out
      value | about [800]
      value | [520] with the window open
      value | {900} at lunch, [700] now
      value+ | [1400], no air's coming out of the vent at all
      value | {six fifty}, pardon me, [seven fifty]
      value | it is displaying [940]
      value | handheld's settled at [610]
      value | fresh, [four eighty]
      value | I read [875]
      none | goes amber at {1000}
      none | room seats {twelve}
      none | outside's {420}
      none | {800}, so reception tell me
      none | over {a thousand}
  - type: number
    name: heating system pressure
    unit: bar
    said: |
      value | [two point one] on the header
      value | sitting on [1.8]
      value | [1.2], we bled the rads
      value | BMS is showing [2.4] live
      value | topped up from {one} to [two]
      value+ | [2.9] and the relief pipe's dribbling
      value | {1.5}, wrong gauge, [2.2]
      value | pressure have [1.6]
      value | I'd call it [two]
      value | black needle's at [1.9]
      value | good, [2.3] bar
      none | relief lifts at {three}
      none | cold fill's meant to be {1.5}
      none | chilled side's {2.6}
      none | lost {0.3} overnight
      none | plant log has {2}
  - type: number
    name: time for the tap to run hot
    unit: seconds
    said: |
      value | took [twenty]
      value | hot in [twelve] seconds
      value | [forty five], it's the far end of the run
      value | is need [thirty] second
      value | timed it at [18]
      value | allowed {sixty}, did it in [25]
      value+ | [fifty], and it came out rusty
      value | {fifteen}, make that [seventeen]
      value | roughly [ten] on my watch
      value | quick, [eight]
      value | got there after [33]
      none | it reached {fifty} degrees
      none | last month took {22}
      none | inside {thirty}
      none | I'm on floor {six}
      none | probably {twenty}, haven't run it
  - type: choice
    name: generator selector position
    choices: auto, manual, off
    said: |
      auto | pointing at automatic
      auto | it was in manual, I've put it back to auto
      auto | set to start by itself
      auto+ | auto, but there's diesel on the floor
      manual | it's in hand
      manual | been left on man
      manual | auto, no wait, manual
      off | switched right off
      off | key's at the off mark
      none | not in auto
      none | we normally leave it on auto
      none | can't get on the roof
