title: Paper machine
steps:
  - type: yes_no
    yes_is_ok: |
      Is the forming fabric free of holes and creases?
      Wire in good nick?
    yes_is_fault: |
      Any holes or creases in the forming fabric?
      Wire damaged?
    described: |
      ok | strobed the full width, flawless
      ok | Lying flat, not a mark on it.
      ok | watched it round three times and it's sound
      ok | the creased one came off at the shut, this one's a beauty
      fault | ridge running down the drive side
      fault | there's a hole comes round every lap
      fault | Pinhole, about a foot in from the edge.
      fault | decent enough other than that wrinkle
      none | tending side looks okay, can't speak for the back
      none | the supplier's rep was happy with it
      none | it's been on forty days
      ok+ | fabric's perfect, guide palm's worn nearly through
      none+ | couch pit agitator is making a terrible din
    to_yes_is_ok: |
      yes | yeah she's a good un
      no | Not since that lump went through.
      clash | yes there's a crease down the middle
      none | it was when we put it on
    to_yes_is_fault: |
      no | none that the strobe shows
      yes | aye, a wee tear
      none | there's one in the press felt
      none | can't see for the mist
  - type: yes_no
    yes_is_ok: |
      Are all the felt shower nozzles spraying?
      Showers all running?
    yes_is_fault: |
      Are any felt shower nozzles plugged?
      Blocked nozzles?
    described: |
      ok | even fan right across
      ok | Every jet's firing.
      ok | brushed the bar and they've all come back
      ok | no dry streaks, no gaps in the spray
      fault | three in the middle doing nowt
      fault | one's just dribbling
      fault | It's like a mouthful of missing teeth.
      fault | half of them not giving water
      none | first few are going, that's all I can see
      none | B crew said they rodded them
      none | Top felt or bottom?
      ok+ | all spraying but the oscillator's stuck
      fault+ | several bunged up and the feed hose has a blister on it
    to_yes_is_ok: |
      yes | they are, front to back
      no | nearly all, two aren't
      clash | yeah, bunch of them are plugged
      none | pump's on so presumably
    to_yes_is_fault: |
      yes | a handful, yep
      no | No, full curtain of water.
      none | they were before washup
      no | not a one
  - type: yes_no
    yes_is_ok: |
      Is the dryer basement clear of broke?
      Basement tidy?
    yes_is_fault: |
      Is there broke lying in the dryer basement?
      Paper piled up under the dryers?
    described: |
      ok | swept end to end
      ok | Bare concrete down here.
      ok | lads cleared it after the break and I've just walked it, spotless
      ok | not a scrap
      fault | knee deep in the stuff
      fault | big heap under the third section
      fault | Looks like it's been snowing.
      fault | tidy, yeah right, I can't get the door open for paper
      none | I'm still up on the machine floor
      none | cleaners are due at two
      none | we had four breaks last night so who knows
      ok+ | floor's clear, got a steam joint blowing above me though
      none+ | I've had this ringing in my ears for days
    to_yes_is_ok: |
      yes | it is for a change
      no | no, it's everywhere
      none | Wet end half is.
      yes+ | Yep. Stair tread's loose on the way down.
    to_yes_is_fault: |
      no | nah all gone in the pulper
      yes | tons of it
      clash | no, only a mountain of paper by the pulper chute
      none | foreman says there isn't
  - type: yes_no
    yes_is_ok: |
      Does the reel start-up warning sound?
      Pre-start horn working?
    yes_is_fault: |
      Is the reel start-up warning silent?
      Pre-start horn out of action?
    described: |
      ok | heard it through my earplugs
      ok | Good long blast before she moved.
      ok | made me jump
      ok | sparky rewired it and I've just had it blaring
      fault | drum started with no warning at all
      fault | light flashes, horn doesn't go
      fault | Not a toot.
      fault | sounded last week, mute today
      none | we won't be starting for an hour
      none | winder's horn is fine
      none | Marco, press it for me will you
      ok+ | horn goes, but the reel brake's slipping
      none | was that it or was that a forklift
    to_yes_is_ok: |
      yes | oh it does, they'd hear it in town
      no | Nothing, no.
      none | it's designed to
      clash | yes, no noise from it at all
    to_yes_is_fault: |
      yes | totally, yes
      no | anything but
      none | wasn't listening, sorry
      no | no it honked
  - type: number
    name: machine speed
    unit: m/min
    said: |
      value | we're doing [850]
      value | [Nine hundred and twenty] at the reel.
      value | DCS has [1040] metres a minute
      value | slowed to {700} for the break, back up to [880]
      value | PM {two} is at [six fifty]
      value | on this {80} gram we're running [765]
      value | {910}, I mean [901]
      value+ | only [600], any faster and the press shakes like hell
      none | budget speed's {950}
      none | knocked {twenty} off it
      none | nights were getting {900}
      none | {eight hundred} plus
      none | Deckle's {4.2} metres.
      none | take her up to {870}, Phil
      none+ | tacho's packed up
  - type: number
    name: sheet moisture
    unit: "%"
    said: |
      value | scanner average is [6.8]
      value | [seven point two] percent
      value | Handheld on the reel, [6.5].
      value | spec's {7} and we're dead on [7]
      value | last reel {8.1}, this [7.4]
      value | bit dry at [five and a half]
      value | I'm seeing [6.9] here
      value+ | [7.6] with a wet streak at the back edge that wants sorting
      value+ | says [6], scanner head keeps jamming mid traverse
      none | anything over {nine} gets rejected
      none | ash is {12}
      none | lab phoned through {7.3}
      none | Feels like {six} or {seven}.
      none | next scan's in {thirty} seconds
      none | it's off sheet at the moment
  - type: choice
    name: doctor blade condition
    choices: sharp, worn, chipped
    said: |
      sharp | keen edge all the way along
      sharp | Like a razor.
      sharp | took the worn one out, this is straight from the box
      worn | rounded off and getting narrow
      worn | it's down to the wear line
      worn | Not chipped, just worn.
      chipped | there's a bite out of it
      chipped | couple of nicks missing from the edge
      chipped+ | piece broken out and it's scored the roll
      none | it ain't sharp
      none | they get worn after a week as a rule
      none | can't get near it while we're running
