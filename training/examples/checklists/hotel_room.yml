title: Hotel room
steps:
  - type: yes_no
    yes_is_ok: |
      Is the bed linen clean?
      Sheets spotless?
    yes_is_fault: |
      Are there any marks on the bed linen?
      Sheets stained or dirty?
    described: |
      ok | crisp and white
      ok | pulled the duvet back, no hairs, no marks
      ok | is very fresh, I look both sides
      ok | Pillowcase was grubby earlier, it's been changed and it's all perfect.
      fault | mascara on the pillow
      fault | this bed's been slept in
      fault | coffee ring right in the middle of the duvet
      fault | lovely, if the guest likes other people's hair
      ok+ | linen's immaculate but the mattress sags like a hammock
      none | Rosa says she changed it
      none | towels are clean
      none | done one twin, not the other
      none | do not disturb's on the door
      fault+ | little blood spots, and I think I saw a bedbug
    to_yes_is_ok: |
      yes | yes, straight from the laundry and not a speck
      no | no, fake tan all over
      clash | yes, is dirty
      none | it's marked clean on the tablet
    to_yes_is_fault: |
      no | not a single one
      yes | a faint one at the foot
      none | none on top, haven't looked under
      no | no no, is perfect
  - type: yes_no
    yes_is_ok: |
      Does the shower drain freely?
      Shower draining OK?
    yes_is_fault: |
      Is the shower slow to drain?
      Water backing up in the tray?
    described: |
      ok | goes down as fast as it comes out
      ok | ran it full for a minute, no pooling
      ok | Straight down the plughole.
      ok | pulled a hairball out and now it's whooshing away
      fault | you'd be paddling
      fault | water is staying, not going
      fault | it does empty, eventually, ten minutes later
      fault | gurgles and fills up to the lip
      none | basin empties fine
      none | last guest complained about it
      none | I'll turn it on in a moment
      none | tray's dry so I suppose it does
      ok+ | runs away nicely, the glass door's off its runner
      none+ | toilet won't stop running in here
    to_yes_is_ok: |
      yes | it does, gone in seconds
      no | only if you plunge it
      none | this room has a bath, what do I put
      yes | oh yeah, no bother
    to_yes_is_fault: |
      no | nope, quick as you like
      yes | painfully
      clash | no it just sits there
      none | maintenance say not
  - type: yes_no
    yes_is_ok: |
      Is the tea and coffee tray fully stocked?
      Hospitality tray complete?
    yes_is_fault: |
      Is anything missing from the tea and coffee tray?
      Tray need topping up?
    described: |
      ok | teas, coffees, milks, biscuits, all present
      ok | two of everything like it should be
      ok | Set up just like the photo.
      ok | nothing wanting
      fault | they've had all the shortbread
      fault | no more sugar, no more milk
      fault | one cup instead of two
      fault | it's all there minus the decaf
      none | minibar's full
      none | what's the standard for a suite
      none | the trainee was going to do it
      none | yes sir, breakfast is until ten
      ok+ | tray's all set, kettle flex is frayed though
      none | let me open the cupboard
    to_yes_is_ok: |
      yes | sure is, pods and all
      no | not quite, needs spoons
      none | it generally is on this floor
      yes | yes I filled it just now
    to_yes_is_fault: |
      no | nothing, no
      yes | just the green tea
      clash | no, it's completely bare
      no+ | no, but there's a chip out of this mug, could cut someone
  - type: yes_no
    yes_is_ok: |
      Does the window restrictor hold?
      Window stop fitted and working?
    yes_is_fault: |
      Does the window open past the restrictor?
      Window stop broken or missing?
    described: |
      ok | opens a hand's width and that's your lot
      ok | leaned on it, doesn't give
      ok | cable's on and catches
      ok | Couldn't force it any further.
      fault | swings all the way out
      fault | a smoker's unscrewed it
      fault | holds till you push, then pops off
      fault | just two screw holes where it was
      none | left window's fine, the right one's behind the desk
      none | they were all fitted in the refurb
      none | door chain's okay
      none | I can't reach it, I'm too short
      ok+ | stops where it should, there's a crack across the pane
      none | raining, I'd rather not open it
    to_yes_is_ok: |
      yes | rock solid, yes
      no | it doesn't, wire's snapped
      clash | yeah, opens right up
      none | I'd have thought so
    to_yes_is_fault: |
      no | no, it catches properly
      yes | way past
      none | it did in room twelve
      no | not since Piotr fixed it, I just tried
  - type: number
    name: basin hot water temperature
    unit: °C
    said: |
      value | after a minute's running, [forty one]
      value | probe in the stream says [43]
      value | started at {20}, levelled off at [42]
      value | room {214}, [thirty nine] degrees
      value | only lukewarm, [33]
      value+ | [44], and the tap spins round on its base
      value | is [forty], boss
      value | {fifty two}, no sorry, [forty two]
      none | cold's {fourteen}
      none | mixer is set for {41}
      none | I'm in {306}
      none | at a guess {forty}, no thermometer
      none | gone past {35}, still rising
      none | boiler house sends it out at {60}
      none+ | guest in {108} says the water ran brown
  - type: number
    name: bath towels in the room
    said: |
      value | [two] on the rail
      value | there's [four], it's a family room
      value | {one} on the bed, {two} in the bathroom, so [three]
      value | they left only [1]
      value | meant to be {2} and there are [2]
      value | [two] bath and {two} hand
      value+ | [3], the rail's hanging off the wall mind
      value | was {one}, I've added another, [two] now
      none | {two} face cloths
      none | Maria, I need {six} more on the trolley
      none | doubles get {two}
      none | they asked for {three} extra
      none | {four} pillows
      none | either {two} or {three}, they're in a heap
      none | checkout's at {eleven}
  - type: choice
    name: room status
    choices: ready, needs cleaning, out of order
    said: |
      ready | good to go, you can sell it
      ready | guest can come up now
      ready | was out of order last week, it's ready today
      needs cleaning | bins full, bed unmade, nobody's been in
      needs cleaning | wants a hoover and a wipe round
      needs cleaning | Still needs cleaning.
      out of order | take it off the system, nobody can stay in this
      out of order | block it for maintenance
      ready+ | fine to let, get someone to look at the buzzing light though
      none | well it's not ready
      none | front desk show it as ready
      none | ask me when I've seen the bathroom
