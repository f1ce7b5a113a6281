title: Greenhouse
steps:
  - type: yes_no
    yes_is_ok: |
      Do the roof vents open and close?
      Vents moving OK?
    yes_is_fault: |
      Are any roof vents stuck?
      Vent gear jammed?
    described: |
      ok | drove them right up and back down
      ok | both sides travelling together, no hitch
      ok | Greased the racks and they glide now.
      ok | all lifting when I hit the override
      fault | lee side won't budge
      fault | motor's whirring and nothing's moving
      fault | they open, it's shutting they won't do
      fault | one's stayed down, push rod's off
      none | too windy to try them
      none | they opened yesterday afternoon
      none | shade screen runs fine
      none | east side goes, I'll try west next
      ok+ | full travel, but there's a pane slipping right over the path
      none | grower says they're sticking
    to_yes_is_ok: |
      yes | ja, they do, all the way
      no | halfway and no further
      none | the computer's meant to do it
      clash | yes they're jammed
    to_yes_is_fault: |
      no | no, every one moved
      yes | bay six, yeah
      none | can't tell from down here
      no | none, just cycled them
  - type: yes_no
    yes_is_ok: |
      Is the crop free of pests?
      No bugs on the plants?
    yes_is_fault: |
      Any sign of pests on the crop?
      Turn some leaves. Any insects?
    described: |
      ok | scouted every row, nothing crawling
      ok | undersides are clean, no webbing, no honeydew
      ok | only our own bumblebees
      ok | had aphid in April, can't find one now
      fault | cloud of whitefly when you brush past
      fault | tips are thick with greenfly
      fault | red spider starting by the door
      fault | Caterpillars have had a lovely dinner.
      none | first three rows are clear
      none | agronomist spotted thrips, she said
      none | left my hand lens in the shed
      none | next door's got it bad
      ok+ | no beasties, there's grey mould on the stems though
      none+ | whole row's wilting here and I don't know why
    to_yes_is_ok: |
      yes | it is, looked high and low
      no | wish it was
      clash | yeah, crawling with them
      none | ought to be after that spray
    to_yes_is_fault: |
      no | not a trace
      yes | few leaf miner trails
      none | nothing yet, I've only started
      no | no, plants are very clean
  - type: yes_no
    yes_is_ok: |
      Are all the drippers running?
      Irrigation reaching every plant?
    yes_is_fault: |
      Are any drippers blocked?
      Dry emitters anywhere?
    described: |
      ok | drip drip drip on every slab
      ok | all the catch cups filled the same
      ok | flushed the lines and each one's going
      ok | Didn't find a dry pot in the house.
      fault | last dozen on the row give nothing
      fault | scaled up, a good few of them
      fault | one bag's light as a feather, nothing coming out the stake
      fault | working, except where they're clogged with algae
      none | next cycle's not till eleven
      none | pump's on so presumably
      none | Miguel checked them
      none | misters are working
      ok+ | all dripping, header pipe's sprung a leak at the elbow
      none | this bench is okay
    to_yes_is_ok: |
      yes | si, yes, all of them
      no | nearly all, three aren't
      none | they were last round
      yes | they are, walked it with the water on
    to_yes_is_fault: |
      no | no blockages
      yes | odd one here and there
      clash | no, they just don't drip
      none | remind me after lunch
  - type: yes_no
    yes_is_ok: |
      Is all the glass intact?
      Panes all sound?
    yes_is_fault: |
      Is any glass broken or missing?
      Cracked panes?
    described: |
      ok | came through the gale without a scratch
      ok | roof, sides and gables, all whole
      ok | no cracks, no gaps
      ok | Glazier's done the two from last week, rest are perfect.
      fault | I can see sky where I shouldn't
      fault | football's come through the end wall
      fault | hairline across one corner
      fault | there's a feed sack taped over the hole
      none | whitewash is too thick to tell
      none | lost thirty in the hail that year
      none | walls are fine, not looked up yet
      none | polytunnel's okay
      fault+ | one smashed, and the gutter's overflowing into the house
      ok+ | glass is all there, the door's come off its track
    to_yes_is_ok: |
      yes | every pane
      no | no, two gone by the ridge
      none | the south side is
      clash | yes, shards all over the path
    to_yes_is_fault: |
      no | no, touch wood, been right round
      yes | one's slid out
      none | pickers haven't mentioned any
      no | nothing broken, nope
  - type: number
    name: feed EC
    unit: mS/cm
    said: |
      value | truncheon flashes at [two point eight]
      value | EC [3.1], pH {5.8}
      value | recipe's {3}, dripper's giving [2.7]
      value | added stock, it's gone from {2.2} to [2.9]
      value | I have [2.5] in the jug
      value+ | [1.6], tank B injector isn't sucking
      value | on the strong side, [three point six]
      value | Valve {five} sample is [3.0].
      none | drain's running {4.5}
      none | we feed {2.8} in summer
      none | lab result came back {3.2}
      none | {two} point something or other
      none | calibrating with the {1.4} solution first
      none | nudged it up {0.2}
      none | {2.4}, hang on, that was plain run-off, disregard
  - type: number
    name: whitefly on the sticky trap
    said: |
      value | [twelve] stuck on it
      value | both faces together, [31]
      value | last week {five}, this week [nineteen]
      value | trap {seven} has [3]
      value | [zero], clean card
      value | [eight] whitefly and {two} thrips
      value+ | [forty], and our wasps all arrived dead
      value | {fifteen}, {sixteen}, [seventeen], that's all of them
      none | we spray at {twenty}
      none | over a {hundred}, gave up counting
      none | {six} fungus gnats
      none | {four} on the front, not flipped it
      none | scout's sheet shows {9}
      none | card's been up {ten} days
      none+ | heater {two} keeps cutting out
  - type: choice
    name: compost moisture
    choices: dry, moist, waterlogged
    said: |
      dry | like dust
      dry | shrunk from the sides of the pot
      dry | moist yesterday, dry today
      moist | like a wrung out sponge
      moist | just nicely damp
      moist | not waterlogged, just moist
      waterlogged | pots are standing in it, sopping
      waterlogged | absolute bog
      waterlogged+ | saturated, and the roots are going brown
      none | they got watered at seven so likely moist
      none | it's not dry
      none | let me stick a finger in
