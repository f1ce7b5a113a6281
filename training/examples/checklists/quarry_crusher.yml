title: Quarry crusher
steps:
  - type: yes_no
    yes_is_ok: |
      Does the pull cord stop the feed conveyor?
      Pull cord working?
    yes_is_fault: |
      Does the feed conveyor keep running when you pull the cord?
      Any fault with the pull cord?
    described: |
      ok | one tug and she died
      ok | Belt stopped dead.
      ok | I pull, conveyor is stop immediately
      ok | sparky rewired it Monday and it tripped first go just now
      ok+ | cut straight out, the handrail here's rusted through though
      fault | it didn't stop
      fault | I'm hanging off it and the belt's still going
      fault | wire's snapped at the tail end
      fault | too slack to trip anything
      fault | Pulled twice, nothing happened.
      none | night shift say it trips
      none | I'll give it a yank once the belt's empty
      none | yes Mick, back her up
      none+ | that head drum bearing is screaming
    to_yes_is_ok: |
      yes | yep, straight away
      yes | yes is stopping good
      no | no, carried right on
      none | yeah it's good, belt never even slowed
    to_yes_is_fault: |
      no | nope, halts at once
      no | no it tripped lovely
      yes | it does, yeah, still rolling
      none | do I pull it loaded or empty
  - type: yes_no
    yes_is_ok: |
      Is the flywheel guard secure?
      Flywheel guard fitted and tight?
    yes_is_fault: |
      Is the flywheel guard loose or missing?
      Anything wrong with the flywheel guard?
    described: |
      ok | all bolted up
      ok | couldn't shift it with a bar
      ok | Solid, every fixing's in.
      ok | been round both sides, tight as a drum
      ok+ | guard's on firm but the drive belts are fraying behind it
      fault | it's lying on the deck
      fault | hanging by a cable tie
      fault | bottom bolts have sheared
      fault | guard is not there sir
      fault | great, if you like them flapping about
      none | top half's tight, not got to the bottom yet
      none | fitters will have put it back I expect
      none | the tail drum guard's on
      none | can't see for dust
    to_yes_is_ok: |
      yes | aye, bolted on
      yes | it is, I leaned on it
      no | nah, rattling like mad
      no | no, hinge has gone
    to_yes_is_fault: |
      no | no, good and firm
      yes | yeah, loose at the corner
      yes+ | yes it's off, and there's oil pouring from the pitman
      none | no Darren, the other spanner
  - type: yes_no
    yes_is_ok: |
      Is the walkway clear of spillage?
      Walkway clear?
    yes_is_fault: |
      Any spillage on the walkway?
      Stone built up on the walkway?
    described: |
      ok | not a pebble
      ok | we shovelled it off at smoko, spotless now
      ok | Bare mesh end to end.
      ok | nothing lying about
      ok+ | swept clean, only the lamp over it has blown
      fault | ankle deep in fines
      fault | big heap under the transfer point
      fault | I'm climbing over rocks here
      fault | is many stone on floor
      fault+ | covered in chippings and the ladder's come away from its bracket
      none | it was buried on Friday
      none | first few metres look alright, can't see further
      none | which walkway, upper or lower
      none | the sheet's ticked as swept
    to_yes_is_ok: |
      yes | yeah, whole length
      yes | yes I did it myself
      no | no, lumps everywhere
      none | should be, they usually sweep
    to_yes_is_fault: |
      no | no, we hosed it
      no | none that I can find
      yes | yes, by the stairs
      yes | a barrowful or so
  - type: yes_no
    yes_is_ok: |
      Are all the dust sprays working?
      Check the dust sprays. All OK?
    yes_is_fault: |
      Are any dust sprays not working?
      Any dead dust sprays?
    described: |
      ok | nice mist off every nozzle
      ok | the whole lot are going
      ok | All spraying, I'm getting soaked.
      ok | was blocked, poked it out, all fanning properly now
      fault | middle one's bunged up
      fault | not a drop coming out
      fault | frozen solid
      fault | all good bar the hopper one
      fault | two nozzle no have water
      ok+ | they're all misting, my chest has been tight all week mind
      none | Gaz told me they're running
      none | they're meant to come on with the feeder
      none | hang on while I walk round
      none+ | somebody needs to fix the cabin door seal
    to_yes_is_ok: |
      yes | yep, full blast
      yes | they are indeed
      no | no, end one's dry
      no | only half of them
    to_yes_is_fault: |
      no | nah, all going
      yes | yeah, the left bank
      yes | just the one, at the chute
      none | there were last month
  - type: number
    name: closed side setting
    unit: mm
    said: |
      value | lead came out at [ninety five]
      value | I make it [102] on the calipers
      value | [110], jaws have worn a bit
      value | {eighty}, sorry, [eighty eight]
      value | is having [hundred] millimetre
      value | call it [90] mil
      value | had {85} last week, today she's [92]
      value | tape says [seventy five] at the bottom
      value | roughly [105]
      value+ | [98] and the toggle plate's cracked
      value | supposed to be {100} and I measured [100]
      none | we aim for {ninety}
      none | {95} going by the whiteboard
      none | opened up {five} since Monday
      none | the cone's on {22}
      none | somewhere between {90} and {110}
  - type: number
    name: lube oil temperature
    unit: °C
    said: |
      value | panel in the cabin shows [46]
      value | she's running [fifty two]
      value | only [nineteen], we've just started up
      value | gun gives me [48.5] on the return
      value | er [forty four] degrees
      value | about [50] mate
      value | oil is coming [47] only
      value | {fifty} no hang on [fifty six]
      value+ | [58] but the cooler fan's not turning
      value | [41] on the tank dial
      value+ | I've got [55], there's brass flakes in the screen
      none | it trips at {sixty}
      none | {45}, Kev reckons
      none | under {fifty} anyway
      none | it's {31} outside today
      none | give me {two} minutes
  - type: number
    name: crusher motor current
    unit: A
    said: |
      value | pulling [one eighty]
      value | ammeter's on [165]
      value | [seventy], there's nothing in the box
      value | more or less [two hundred] amps
      value | Drive screen reads [172].
      value | was {150} empty and [210] now under load
      value | she's drawing [190] there
      value | looks like [155] to me
      value | meter he say [one hundred sixty]
      value+ | [220] and the motor smells hot
      value | {140}, I tell a lie, [148]
      none | plate says {250} full load
      none | {175} yesterday afternoon
      none | probably {180}, I haven't been up
      none | we've got {415} volts
      none+ | meter glass is smashed, needs replacing
  - type: choice
    name: jaw plate condition
    choices: good, worn, cracked
    said: |
      good | teeth like new
      good | loads of meat left on them
      good | cracked one went in the skip, these are perfect
      worn | nearly smooth at the bottom
      worn | ridges are all rubbed away
      worn | pretty worn on the swing side
      cracked | split right across the middle
      cracked | there's a fracture from the bolt hole
      cracked+ | fixed jaw's cracked, and the hoist ticket has expired
      none | not cracked at any rate
      none | chamber's full, can't get a look
      none | fitter said they were thin
