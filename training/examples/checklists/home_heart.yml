title: Heart check-in
steps:
  - type: yes_no
    yes_is_ok: |
      Has your chest been free of pain?
      Chest comfortable today?
    yes_is_fault: |
      Any chest pain?
      Any pain or tightness in your chest?
    described: |
      ok | not a murmur out of it
      ok | nothing at all, I've not touched my spray
      ok | the old ticker's behaving itself
      ok | no pain, no tightness, thank you
      ok+ | chest's fine, I do go light-headed getting out of the chair
      fault | a little tight on the hill, it passed off
      fault | just my usual angina after dinner
      fault | I wouldn't say pain, more of an ache behind the breastbone
      fault | had a twinge or two this morning
      fault+ | it pinched a bit earlier and my spray's run out
      none | that's what took me into hospital in May
      none | the cardiologist asked me that too
      none | did you say chest
      none+ | my calf's been hot and sore
    to_yes_is_ok: |
      yes | it has, all day
      no | not altogether
      yes+ | yes, there's a fluttering I've not had before though
      clash | yes, it's been aching
    to_yes_is_fault: |
      no | no, nothing like that
      yes | only on the stairs
      yes | a smidge, I don't want to be a bother
      none | not on the right side
  - type: yes_no
    yes_is_ok: |
      Is your breathing as good as usual?
      Breathing all right?
    yes_is_fault: |
      Are you more breathless than usual?
      Short of breath?
    described: |
      ok | walked to the shop and back without stopping
      ok | easy as anything
      ok | no worse than it ever is
      ok | I was wheezy last week but I've got my wind back
      ok+ | breathing's grand, I've had three nosebleeds mind you
      fault | puffing like a steam train
      fault | I had to sit down halfway through dressing
      fault | needed an extra pillow to get my breath
      fault | alright so long as I don't move
      fault+ | a bit puffed, and I brought up some pink stuff
      none | I've not been out of bed to find out
      none | my wife thinks I sound better
      none | it's always worse in February
      none | that's the doorbell, one moment
    to_yes_is_ok: |
      yes | much the same, yes
      no | not quite, if I'm honest
      yes | it is, better if anything
      clash | oh yes, I can hardly get my breath
    to_yes_is_fault: |
      no | no more than normal
      yes | a wee bit, aye
      no | I'm not, no
      none | more than when
  - type: yes_no
    yes_is_ok: |
      Are your ankles free of swelling?
      Ankles their normal size?
    yes_is_fault: |
      Are your ankles swollen?
      Any puffiness in your ankles?
    described: |
      ok | slim as a girl's
      ok | they've gone right down
      ok | I can see the bones on both
      ok | shoes went on easy today
      ok+ | not puffy, but there's a big bruise come from nowhere
      fault | like two puddings
      fault | my thumb leaves a dent
      fault | can't get my slippers on
      fault | left one's up a little
      fault+ | quite puffy, and I've hardly passed water since yesterday
      none | I've got my stockings on so I can't tell
      none | they blew up on the aeroplane that time
      none | the right looks normal, other's under the blanket
      none+ | I keep dropping things with this hand
    to_yes_is_ok: |
      yes | yes, quite trim
      no | no, they're over my socks
      no | they were until tonight
      none | probably, I haven't looked
    to_yes_is_fault: |
      no | not today they aren't
      yes | somewhat, yes
      yes+ | they are, and the skin's started leaking
      clash | no, only twice the size
  - type: yes_no
    yes_is_ok: |
      Have you taken your heart tablets?
      Heart pills all taken?
    yes_is_fault: |
      Have you missed any heart tablets?
      Skipped any heart pills?
    described: |
      ok | regular as clockwork, had them at eight
      ok | I rattle when I walk, they've all gone down
      ok | the wife stood over me till I'd had them
      ok | late, but I got them in me
      ok+ | taken, and an extra warfarin as I wasn't sure
      fault | I left off the furosemide as I was going on the bus
      fault | one rolled under the dresser so I went without
      fault | today I am forgetting, sorry
      fault+ | haven't had them, they make me so dizzy I have to hold the wall
      none | there's so many I get in a muddle which is which
      none | I've had my vitamins
      none | I dare say I have
      none | the pharmacy puts them in a tray
    to_yes_is_ok: |
      yes | yes ma'am, with my juice
      no | not as yet
      no | all but the little yellow one
      none | yes, I'll take them later
    to_yes_is_fault: |
      no | certainly not
      yes | this morning's, I'm ashamed to say
      no+ | no, if anything I've had a double lot
      none | let me fetch the tray
  - type: number
    name: weight
    unit: kg
    said: |
      value | [seventy two] in my nightie
      value | scales say [81.5]
      value | I was {68} on Friday and I'm [69] today
      value | [sixty four point two], same as ever
      value | hold on, it's settling, [77]
      value | {85}, no I had my boots on, [84]
      value | just stepped off, [59] kilos
      value+ | [90], and my belly's gone tight as a drum
      value+ | it's [66], I nearly toppled getting on
      none | I've put on {two} kilos
      none | they had me at {75} at the clinic
      none | I was {fifty} when I married
      none | {seventy} odd
      none | I'm to ring if it's over {80}
      none | I'm {five} foot {four}
  - type: number
    name: pulse
    unit: bpm
    said: |
      value | the finger thing says [68]
      value | I counted [seventy four]
      value | it's {130} over {80} and pulse [72]
      value | [sixty], nice and steady
      value | {95} after the stairs, [78] now I've sat
      value | oxygen {97}, heart [81]
      value | about [sixty six] love
      value+ | [fifty two] and it keeps missing beats
      none | blood pressure's {140} over {85}
      none | in the {seventies}
      none | pacemaker's set to {60}
      none | nurse made it {70} last time
      none | do I count for {thirty} seconds
      none | {80}, no that's the wrong number, ignore me
      none+ | I blacked out for a moment {3} days ago
  - type: choice
    name: energy compared with yesterday
    choices: better, same, worse
    said: |
      better | I've a lot more go in me
      better | perked up no end
      better | I thought I'd be worse but I'm better
      same | no different really
      same | much of a muchness
      same+ | the same, only my lips look a bit blue
      worse | more washed out than I was
      worse | gone downhill a bit
      worse | worse, I could sleep on a clothesline
      none | well I'm no better
      none | the weather's better
      none | I can't remember yesterday to compare
