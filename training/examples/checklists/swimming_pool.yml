title: Swimming pool
steps:
  - type: yes_no
    yes_is_ok: |
      Is the pool water clear?
      Water free of cloudiness?
    yes_is_fault: |
      Is the pool water cloudy?
      Any haze in the water?
    described: |
      ok | like gin, mate
      ok | I can count the tiles at the deep end
      ok | Sparkling this morning.
      ok | was milky Sunday but the backwash sorted it, crystal now
      ok+ | lovely and see-through, there's a cracked tile by the steps though
      fault | looks like somebody tipped skimmed milk in
      fault | can't make out the bottom drain for the murk
      fault | shallow end's alright, deep end's gone foggy
      fault | Oh beautiful, if you like pea soup.
      fault+ | bit murky and the fumes are stinging my eyes
      none | the early lifeguard said it looked grand
      none | cover's still on, give us a minute
      none | the spa is clear
      none | ought to have settled overnight
    to_yes_is_ok: |
      yes | it is, right down to the floor
      no | not really, sort of a bluey haze
      clash | yeah it's all cloudy
      none | yes Chloe, lane ropes in please
    to_yes_is_fault: |
      no | nope, like glass
      yes | a touch, since the kids' session
      none | it wasn't when I locked up
      no+ | no but the level's dropped below the skimmers, that needs looking at
  - type: yes_no
    yes_is_ok: |
      Are the rescue poles and throw bags all in place?
      Rescue kit all there?
    yes_is_fault: |
      Is any rescue equipment missing?
      Check the rescue kit. Anything gone?
    described: |
      ok | everything's hanging where it belongs
      ok | walked both sides, full set
      ok | Nothing's gone walkabout.
      ok | Priya brought the throw bag back so we're complete
      fault | empty hook by the diving board
      fault | we're a pole short
      fault | all present apart from the torpedo buoy
      fault | swim club's nicked the bloody throw bag again
      none | got the near pole, still to do the far wall
      none | Does the spinal board count?
      none | it's ticked on last night's sheet
      none | they're normally by the high chair
      none+ | hang on, this ladder's come loose from the wall
      ok | poles, bags, ring, the lot
    to_yes_is_ok: |
      yes | aye, every one
      no | they will be when the new pole arrives
      none | I'd imagine so
      yes+ | they are, although the rope on this bag is fraying badly
    to_yes_is_fault: |
      no | no no, all accounted for
      yes | yeah the long reach one
      clash | nah, just an empty bracket where the pole goes
      none | not at this end
  - type: yes_no
    yes_is_ok: |
      Does the poolside alarm sound when pressed?
      Drowning alarm working?
    yes_is_fault: |
      Does the poolside alarm fail to sound?
      Drowning alarm dead?
    described: |
      ok | nearly took my ears off
      ok | hit the button and off it went
      ok | rang straight away, resetting it now
      ok | Can't fault it, good and loud.
      fault | pressed it three times, not a peep
      fault | light comes on, no siren
      fault | you have to thump it before it'll do anything
      fault | worked Friday, silent today
      fault+ | nothing at all, and there's water inside the call point
      none | I'll warn reception first then press it
      none | we tested that in March
      none | fire bells are working
      none | Where's the reset key?
      none | Marco reckons it's packed up
    to_yes_is_ok: |
      yes | sure does, you probably heard it
      no | only about half the time
      none | it's supposed to
      no | it does not, sir
    to_yes_is_fault: |
      no | no it went off fine
      yes | afraid so, total silence
      none | couldn't tell you, there's a class in
      no | not since they rewired it, sounded first go
  - type: yes_no
    yes_is_ok: |
      Is the chemical store locked?
      Chemical store secure?
    yes_is_fault: |
      Has the chemical store been left unlocked?
      Chemical store open to anyone?
    described: |
      ok | padlock's on, gave it a tug
      ok | shut tight and the key's in my pocket
      ok | handle won't budge
      ok+ | All locked up. Something's seeping out under the door.
      fault | walked straight in without a key
      fault | it's wedged with a mop bucket
      fault | the padlock is only hanging, not clicked
      fault | wide open, I've locked it behind me
      none | Jim always does it before he goes
      none | that's my next stop
      none | the float cupboard's bolted
      none | say that again, the pumps are loud
      none | too far away to see the hasp
      fault | door's closed but it just pushes open
    to_yes_is_ok: |
      yes | yep, deadbolt and all
      no | no somebody forgot
      clash | yes it's standing open
      none | was at six o'clock
    to_yes_is_fault: |
      no | it hasn't, I tried the door
      yes | it has, delivery driver I bet
      none | no idea love
      yes+ | yes and the acid's been stacked right on top of the hypo
  - type: number
    name: free chlorine
    unit: ppm
    said: |
      value | photometer gives me [1.5]
      value | [one point eight] off the DPD tablet
      value | controller says it's aiming for {2}, my sample's [1.7]
      value | {one point two}, sorry, [two point one]
      value | bit low, [0.8]
      value | I make it [two] at the deep end
      value+ | [1.1] and the dosing pump keeps losing prime
      value | Redid it with a clean vial, [1.65].
      none | pH is {7.4}
      none | we keep it between {one} and {three}
      none | morning shift wrote down {1.9}
      none | tablet needs another {thirty} seconds
      none | it's over {five}, off the scale
      none+ | {two} swimmers have complained of rashes today
      none | {1.4}, no scrap that, the cell was dirty
  - type: number
    name: pool water temperature
    unit: °C
    said: |
      value | nice and warm, [twenty nine]
      value | dipped the probe, [28.5] degrees
      value | should be {28} and it is, [28]
      value | it's come up from {26} to [27.5]
      value | about [thirty] on the floating thermometer
      value | lane {four}, [28.2]
      value+ | only [25], boiler's locked out again
      value | We are having [29.3] at present.
      none | air's {thirty one} in the hall
      none | down {two} degrees since yesterday
      none | probably {28}, it usually is
      none | is {32} too hot for lane swimming
      none | {twenty} something, the display's steamed up
      none | the board in reception says {29}
      none | Tell them we open at {seven}!
  - type: choice
    name: strainer basket
    choices: empty, part full, blocked
    said: |
      empty | not a thing in it
      empty | clean as the day it was bought
      empty | was blocked Monday, empty today
      part full | about halfway with hair and plasters
      part full | some leaves in there, water's still getting through
      part full | I'd call that part full
      blocked | packed solid, nothing's passing
      blocked | completely choked with fluff
      blocked+ | bunged right up and the lid seal's perished
      none | well it isn't empty
      none | need to stop the pump before I open it
      none | Kev says blocked
