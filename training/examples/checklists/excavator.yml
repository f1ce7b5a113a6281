title: Excavator daily check
steps:
  - type: yes_no
    yes_is_ok: |
      Is the quick hitch locked with the safety pin in?
      Hitch locked and pinned?
    yes_is_fault: |
      Is the quick hitch unlocked or unpinned?
      Any fault with the hitch lock?
    described: |
      ok | shook the bucket hard, stayed put, pin's through
      ok | got out and looked, latch is over and the pin's home
      ok | Pinned and lynched.
      ok | both hooks engaged and the pin is where it belongs
      fault | pin's lying on the cab floor
      fault | it's only grabbed the front bar
      fault | there's a bit of rebar shoved in where the pin goes
      fault | latch won't close for the clay
      none | looks alright from the cab but I can't see the pin
      none | Mick swapped the bucket, ask him
      none | changing to the ditcher first
      none | track pins are fine
      ok+ | locked solid, pin in, but I've lost a tooth off the bucket
      none+ | dipper's got a crack along the weld
    to_yes_is_ok: |
      yes | 'tis, and I rattled it to be sure
      no | no, can't find the pin anywhere
      clash | yeah, pin's missing
      yes | too right it is
    to_yes_is_fault: |
      no | nah she's on and pinned
      yes | unpinned, yeah
      none | wouldn't have thought so
      no | it was, I've just locked it and put the pin in
  - type: yes_no
    yes_is_ok: |
      Are the rams and hoses free of leaks?
      Hydraulics dry?
    yes_is_fault: |
      Any oil leaking from the rams or hoses?
      Hydraulic leaks?
    described: |
      ok | boom, stick and bucket, all dusty dry
      ok | not a weep on her anywhere
      ok | ran a rag down every line, came up clean
      ok | That burst hose got changed and it's all staying dry.
      fault | crowd ram's wet round the gland
      fault | she's marking her territory again, oil everywhere
      fault | little drip off the breaker line
      fault | oil is coming from the pipe joint, sir
      none | boom's dry, not had the side panel open
      none | that stain's from the dumper
      none | blew one on the last job
      none | need to warm her up before I can tell
      ok+ | no oil showing but one hose is chafed to the wire
      fault+ | lift ram's dribbling and the slew's grinding something terrible
    to_yes_is_ok: |
      yes | they are, the whole way along
      no | apart from the blade ram
      none | the ones I can reach are
      no | I wish
    to_yes_is_fault: |
      no | divil a drop
      yes | just when I curl right in
      clash | no, only that puddle of hydraulic under the boom
      no | no, went right round, bone dry
  - type: yes_no
    yes_is_ok: |
      Does the safety lever cut out the controls?
      Dead man lever working?
    yes_is_fault: |
      Do the controls stay live with the safety lever up?
      Dead man lever faulty?
    described: |
      ok | lever up, sticks do nothing, as it should be
      ok | kills everything stone dead
      ok | waggled both joysticks and the pedals, locked out
      ok | isolates straight away
      fault | I can still slew with it raised
      fault | It's been bridged out.
      fault | arm locks but she tracks regardless
      fault | takes a few slams before it isolates
      none | engine's not started yet
      none | hire firm ticked it on the delivery note
      none | the red handle, is it
      none | they all cut out on these new ones I'd assume
      ok+ | locks out grand, the door won't stay shut though
      none | stand back Paddy I'm testing it
    to_yes_is_ok: |
      yes | it does, nothing moves
      no | not the boom it doesn't
      yes | yep instantly
      none | it's meant to
    to_yes_is_fault: |
      no | no, dead as a doornail like they ought to be
      yes | they do, bucket just moved
      clash | no, I can dig away with it up
      yes | now and again, yeah
  - type: yes_no
    yes_is_ok: |
      Has the machine been greased today?
      Daily greasing done?
    yes_is_fault: |
      Is today's greasing still outstanding?
      Any grease points missed?
    described: |
      ok | hit every nipple before breakfast
      ok | fresh grease squeezing out of all the pins
      ok | Just finished, went through a whole cartridge.
      ok | me and the lad did the lot this morning
      fault | gun's empty so it's not been touched
      fault | pins are dry and squealing
      fault | did them all except the boom foot, that's been skipped
      fault | hasn't seen grease since last week
      none | young fella claims he did it
      none | I'd have to look at the pins
      none | we use the moly stuff
      none | the roller got done
      ok+ | all greased up, there's a fierce amount of play in the bucket link mind
      none+ | handrail's snapped where you climb up
    to_yes_is_ok: |
      yes | she has, top to bottom
      no | not yet, no
      none | according to the book, yes
      yes | yeah did it while she warmed up
    to_yes_is_fault: |
      no | no that's done and dusted
      yes | it is, ran out of time
      none | is it my turn?
      yes | yes, still pending
  - type: number
    name: track sag
    unit: mm
    said: |
      value | tape shows [thirty] at the middle
      value | [25] mil off the straight edge
      value | was {60}, pumped it up, [35] now
      value | bit slack, [fifty five]
      value | between rollers {two} and {three} I get [28]
      value+ | [40], and the idler's losing oil
      value | book wants {20} to {30}, she's [twenty four]
      value | roughly [forty five] on my rule
      none | about {three} fingers
      none | these are {600} pads
      none | fitter set it to {25}
      none | less than {50} anyhow
      none | took {ten} out of it
      none+ | sprocket teeth are like shark fins, they need changing
      none | have to clean the muck out before I measure
  - type: number
    name: coolant temperature
    unit: °C
    said: |
      value | monitor's got her at [82]
      value | warmed up to [seventy eight] degrees
      value | stone cold, [nine]
      value | after {ten} minutes idling it's [65]
      value | Reading [88], same as ever.
      value+ | [ninety seven] and the fan belt's shrieking
      value | hydraulic's {55}, water's [84]
      value | {eighty}, tell a lie, [eighty six]
      none | alarm comes in at {105}
      none | hit {99} yesterday on the breaker
      none | it's {31} outside already
      none | {eighty} odd
      none | she's a {thirteen} tonner
      none | is {90} too hot?
      none+ | radiator's choked solid with chaff
  - type: choice
    name: air filter indicator
    choices: green, yellow, red
    said: |
      green | showing green
      green | it was red, new element in and it's back in the clear zone
      green | colour of grass
      yellow | sort of amber
      yellow | into the middle band, the caution one
      yellow+ | yellow, and the intake hose has a split in it
      red | popped right up into the danger bit
      red | bright scarlet
      red | gone from yellow to red since the morning
      none | green or yellow, the window's too scratched
      none | the beacon's green
      none | it hasn't gone red
