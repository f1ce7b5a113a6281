title: Paint booth
steps:
  - type: yes_no
    yes_is_ok: |
      Do the booth doors seal all round?
      Door seals good?
    yes_is_fault: |
      Are there gaps in the booth door seals?
      Doors letting air past?
    described: |
      ok | smoke pencil didn't twitch anywhere
      ok | They pull up snug.
      ok | no light showing round any edge
      ok | rubber's plump and touching the whole way
      fault | overspray's marking the outside where it blows by
      fault | Strip's come away along the bottom.
      fault | I can post my hand through the corner
      fault | they seal if somebody leans on them
      none | side door's fine, mains I've not shut yet
      none | new rubbers are on order I hear
      none | Close that door, Lee.
      ok+ | sealing well, top hinge has got a crack in it
      none+ | burner keeps locking out on bake
    to_yes_is_ok: |
      yes | they do, airtight
      no | not at the top they don't
      clash | yes, there's a draught coming through
      none | they did when it was installed
    to_yes_is_fault: |
      no | none I could find going right round
      yes | yeah where the two meet
      none | nobody's complained
      yes+ | Yes, and the window's loose in its frame.
  - type: yes_no
    yes_is_ok: |
      Does the spray air cut off when the fan stops?
      Fan interlock working?
    yes_is_fault: |
      Can you still spray with the fan off?
      Fan interlock bypassed or broken?
    described: |
      ok | fan off, gun went dead
      ok | Heard the solenoid dump and got nothing at the trigger.
      ok | no extraction, no air, just how it should be
      ok | bypass has been taken out and it cuts properly again
      fault | gun's still blowing with everything shut down
      fault | someone's piped round the valve
      fault | Makes no odds whether the fan's on.
      fault | air is not stopping
      none | there's a job in there, can't kill the fan
      none | installer's cert says it does
      none | how would I test that
      ok+ | interlock's fine, fan belt's shrieking on start-up
      none+ | my air-fed mask smells of oil
    to_yes_is_ok: |
      yes | yep straight away
      no | It does not.
      clash | yeah I can keep spraying
      none | in theory
    to_yes_is_fault: |
      no | can't, it's locked out
      yes | all day long, yeah
      none | why would I want to
      none | you used to be able to
  - type: yes_no
    yes_is_ok: |
      Are all the booth lights working?
      Booth fully lit?
    yes_is_fault: |
      Are any booth lights out?
      Dead tubes?
    described: |
      ok | like an operating theatre in here
      ok | Roof and sides, all on.
      ok | counted sixteen, sixteen lit
      ok | no flicker, no dark spots
      fault | back corner's gone
      fault | one's strobing like a disco
      fault | Whole left bank is dark.
      fault | they were all on, one just popped
      none | mixing room lights are okay
      none | not switched them on yet
      none | Dean said he'd relamp it
      ok+ | every one's lit, but a cover glass is cracked and fumes could get in
      fault+ | two out, and the switch is getting warm
    to_yes_is_ok: |
      yes | They are, dazzling.
      no | all except one
      none | the ones I can see through the window are
      clash | yes, three have blown
    to_yes_is_fault: |
      yes | a pair over the door
      no | no, full set
      none | were last week
      no | Nah, not since the LEDs went in.
  - type: yes_no
    yes_is_ok: |
      Are the lids on all the solvent containers?
      Thinners tins closed?
    yes_is_fault: |
      Are any solvent containers left open?
      Open tins?
    described: |
      ok | all capped and back in the cabinet
      ok | Went along the shelf, every lid's pressed down.
      ok | waste drum's bunged, tins are sealed
      ok | nothing's open
      fault | gun wash is sitting there with the top off
      fault | funnel's been left in the waste drum, no cap
      fault | There's a rag stuffed in it for a lid.
      fault | three cups of reducer uncovered
      none | mine are, can't speak for Tony's bench
      none | that's the rule anyway
      none | cabinet's locked so I can't look
      ok+ | lids are on, one drum's bulging though
      none+ | earth clip's come off the decanting drum
    to_yes_is_ok: |
      yes | yes boss, all tight
      no | no, the big one's off
      clash | yeah they're all standing open
      none | I told the lad to do it
    to_yes_is_fault: |
      no | Not one.
      yes | just the panel wipe
      none | smells like there might be
      clash | no, only the thinners with no lid on
  - type: number
    name: filter pressure drop
    unit: Pa
    said: |
      value | magnehelic's on [120]
      value | [Ninety five] pascals.
      value | red fluid's up to [140]
      value | change at {250}, we're at [180]
      value | was {260}, new filters in, [sixty]
      value | with both fans going I get [110]
      value | booth {two} reads about [seventy five]
      value+ | [240] and the mist's hanging, those need changing
      none | clean they're {50}
      none | filters have done {80} hours
      none | it's crept up {twenty}
      none | past {two hundred}, off the scale
      none | Service bloke noted {130}.
      none+ | tube's pulled off the back of the gauge
      none | fans are off just now
  - type: number
    name: booth humidity
    unit: "%"
    said: |
      value | [fifty two] percent RH
      value | Hygrometer has [48].
      value | {21} degrees and [55] percent
      value | muggy today, [seventy one]
      value | {45}, no it's ticked up, [46]
      value | data sheet allows {80} and it's only [60]
      value | I'm reading [thirty eight] by the panel
      value+ | [75], we're getting blooming on every job
      value+ | shows [50], water's spitting out the airline mind
      none | forecast said {ninety}
      none | low {sixties}
      none | air's at {2} bar
      none | Is {65} okay for clearcoat?
      none | this morning it was {58}
      none | feels like {a hundred} in this suit
  - type: choice
    name: test panel finish
    choices: smooth, orange peel, runs
    said: |
      smooth | like glass
      smooth | Laid down flat as you like.
      smooth | no runs, no peel, perfect
      orange peel | dimply all over
      orange peel | texture of a golf ball
      orange peel | first was smooth, this one's got orange peel
      runs | it's sagged into curtains
      runs | Big drips down the edge.
      runs+ | dribbled everywhere, gun needle's sticking open
      none | it's hardly smooth
      none | still flashing off, ask me later
      none | Jay gets runs with this stuff
