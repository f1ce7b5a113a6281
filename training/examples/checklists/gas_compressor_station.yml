title: Gas compressor station
steps:
  - type: yes_no
    yes_is_ok: |
      Do the flanges pass the soap test?
      Flanges bubble free?
    yes_is_fault: |
      Any bubbles on the flanges with soap?
      Flanges failing the soap test?
    described: |
      ok | soap just sits there
      ok | snooped every joint, nothing
      ok | Not a bubble on any.
      ok | retorqued and it's tight now, same as the rest
      ok+ | no bubbles, but the studs are rusted real bad
      fault | fine foam on the suction flange
      fault | slow bubble at the bottom
      fault | one's fizzing a little
      fault | soap is make small balloon
      none | suction side's good, discharge to go
      none | survey crew found nothing
      none | I'm out of soap so can't test
    to_yes_is_ok: |
      yes | yes ma'am, all tight
      yes | they do, every joint
      no | no, got a seeper
      none | they did in the fall
    to_yes_is_fault: |
      no | nope, flat
      no | none I could find
      yes | yeah, pinhead ones
      none | yeah Cody, bring the truck
  - type: yes_no
    yes_is_ok: |
      Is the relief isolation valve sealed open?
      Car seal intact?
    yes_is_fault: |
      Is the relief isolation valve shut or unsealed?
      Car seal broken?
    described: |
      ok | wide open with the seal on
      ok | handle's in line, wire's unbroken
      ok | Open and tagged, seal's good.
      ok | I resealed it open this morning and it still is
      fault | seal's been snipped
      fault | it's closed
      fault | open but there's no seal
      fault | wire's laying in the gravel
      ok+ | open and sealed, vent stack's lost its rain cap though
      none | register lists it sealed
      none | can't tell from the ground
      none+ | there's a wasp nest on that platform needs dealing with
    to_yes_is_ok: |
      yes | yep, seal's whole
      yes | sure is, tugged on it
      no | no, somebody cut it
      none | supposed to be
    to_yes_is_fault: |
      no | no, just how it should be
      yes | yes, seal's missing
      yes | yeah, it's blocked in
      none | which relief
  - type: yes_no
    yes_is_ok: |
      Does the scrubber dump valve operate?
      Scrubber dump working?
    yes_is_fault: |
      Is the scrubber dump valve stuck?
      Scrubber dump hung up?
    described: |
      ok | stroked it, dumps and reseats
      ok | level dropped right off
      ok | Just watched it cycle.
      ok | open good, close good
      fault | froze up
      fault | won't open for love or money
      fault | I'm having to drain it by hand
      fault | hanging open, won't close
      ok+ | dumps fine but the sight glass is cracked
      none | pumper said it cycled
      none | hasn't had liquid to dump yet
      none | was sticky last winter
    to_yes_is_ok: |
      yes | yup, snaps right over
      yes | yes, heard it go
      no | no, stem won't move
      none | I figure it does
    to_yes_is_fault: |
      no | naw, moves easy
      no | no, it's cycling
      yes | yep, seized tight
      none | lemme trip the float
  - type: yes_no
    yes_is_ok: |
      Is the gas detector calibration in date?
      Detector cal current?
    yes_is_fault: |
      Is the gas detector calibration overdue?
      Detector cal lapsed?
    described: |
      ok | sticker's good through next June
      ok | months to run
      ok | I calibrated it myself yesterday.
      ok | not due till spring
      fault | expired last month
      fault | way past due
      fault | screen says cal overdue
      fault | validity is over
      ok+ | in date, its beacon lens is busted though
      none | tag's faded, can't read it
      none | my personal monitor's in date
      none | office keeps track of that
    to_yes_is_ok: |
      yes | yes, fresh sticker
      yes | yeah, good a while yet
      no | no, ran out Tuesday
      none | tech says it is
    to_yes_is_fault: |
      no | no, still valid
      yes | yes, by a week
      yes | it is, badly
      none | no Ray, stay outside
  - type: number
    name: discharge pressure
    unit: psi
    said: |
      value | she's pushing [nine fifty]
      value | [1020], line's packed
      value | Murphy panel has [985]
      value | right at [a thousand] pounds
      value | outlet is give [940]
      value | gauge on the bottle shows about [960]
      value | {900}, my bad, [930]
      value+ | [975] and the piping's shaking hard
      value | started the day at {880}, now [915]
      value | I read [1005].
      value | we're making [890]
      none | kills at {1150}
      none | suction's {310}
      none | gas control told me {960}
      none | MAOP is {1200}
      none | came up {forty} pounds
  - type: number
    name: valve cap temperature
    unit: °F
    said: |
      value | temp gun says [two ten]
      value | [235], it's a scorcher out
      value | shot [198] on the cap
      value | running near [220]
      value | cap is [205] Fahrenheit
      value | I'm getting [two fifteen]
      value | {190}, hold on, [196]
      value+ | [280], I think that valve's broke
      value | yesterday {208}, today [212]
      value | Camera reads [225].
      value | [202] at the center
      none | limit's {300}
      none | {twenty} above the others
      none | jacket water's {180}
      none | mechanic wrote down {215}
      none | well over {200}
  - type: number
    name: lubricator cycle time
    unit: seconds
    said: |
      value | pin goes out and back in [eighteen]
      value | [25], we're at low revs
      value | Proflo is showing [21]
      value | timed it at [sixteen]
      value | it take [twenty] second
      value | I'd say [22] by my watch
      value | {twelve}, missed the start, it's [fourteen]
      value+ | [30] and a tubing nut's dripping
      value | calls for {20}, I got [19]
      value | Clocking [17].
      value | stroke took [24]
      none | no-flow trips after {180}
      none | book value is {twenty}
      none | {fifteen} on the east unit
      none | uses {three} pints a day
      none | {18} or {20}, wasn't really counting
  - type: choice
    name: bypass valve position
    choices: open, part open, closed
    said: |
      open | all the way out, full flow
      open | wide open
      part open | just cracked
      part open | around half travel
      part open+ | throttled partway and the actuator's leaking oil
      closed | shut tight
      closed | hard on its seat
      closed | was open for start, I've shut it
      none | it isn't fully open
      none | indicator's iced over
      none | close it, Wade
      none | normally closed
