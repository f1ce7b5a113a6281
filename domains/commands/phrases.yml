# Wordings that are matched exactly, one template a line. `templates.py` explains the brackets.
# Case, punctuation, fillers, contractions, and any `opening` and `closing`, are ignored.
#
# Slots:  {step} the name of a step    {name} a name, which may be no step's
#         {any} a few words            {words} all that follows, kept verbatim

rules:
  bit: (a (bit|little [bit]|touch|tad|lot|notch)|slightly|much|even|way|far|some)
  opening: |
    ok | all right | right | well | so | oh | oops | whoa | hey | now | actually | look | listen | again
    [i'm] sorry | excuse me | heedful | computer | and | but | then | also | maybe | go ahead and
    (can|could|would|will) (you|we) [possibly|maybe] | (can|could|may|shall) i | shall we | let's
    i (want|need|would like) [you] to | we (need|have) to | i (have|have got|got) to | let me
    i'm going to | (i|we) will | (would|do) you mind | (you|we) (can|should|need to) | i think | try to
    is it (ok|possible) (to|if i|if we) | i'm afraid | i (would|had) better
  closing: |
    thanks | thank you | cheers | for me | for now | now | then | mate | buddy | heedful | sorry
    if you (can|could|would|do not mind) | (will|would|can|could) you | ok | exactly
    a (bit|little [bit]|touch|tad|notch)
  yes_or_no: (yes|yeah|yep|yup|yea|aye|no|nope|nah)
  preamble: <yes_or_no> | <opening> | sure | fine
  gauge: (gauge|gage|dial|meter|display|indicator|readout|screen|sensor|needle|[sight] glass|label)
  this: (it|this|that|(this|that|the) (one|step|question|item|check|reading|part|bit))
  it: (<this>|(this|that|the) (<gauge>|thing|value|number))
  last: "[the|my|that] (last|previous|prior) [one|step|question|item|reading|answer|value|entry|thing]"
  run: (the|this|my|the whole|this whole|the entire|today's) (run|round|rounds|inspection|checklist|check|thing|session|list)
  speak: (speak|talk|go|read [it|that]|say (it|that|things))
  speaking: (speaking|talking|going|reading)
  moment: "[a|one|two|five|ten|a few|a couple [of]|half a] (second|seconds|minute|minutes|moment|mo|tick|ticks|bit|while|jiffy)"
  said: (say|said|put [down]|give [you]|gave [you]|tell you|told you|enter|entered|record|recorded|log|logged|report|answer|get)
  usual: (normal|ok|all right|good|bad|fine|right|usual|typical|acceptable|safe|high|low|too (high|low|much|hot|cold)|(in|within|out of) (range|spec|limits|tolerance))
  limits: "[normal|usual|acceptable|expected|typical|safe|correct|allowed|target] (range|limit|limits|spec|tolerance)"
  value: (value|reading|level|number|figure|answer|amount)
  cannot: "[i|we] (can not|could not|[am|are] (unable|not able) to) [really|quite|even]"
  add_a_note: ((add|make|take|leave|record|write|log|put [in]|attach|dictate) [a|another|this] [quick|short] (note|comment|remark)|new note)
  note_begins: (that|saying [that]|to say [that]|which says)
  refusal: (do not|never|no need to|not (want|going|trying) to|rather not|should not) [want to|you] (skip|stop|quit|abandon|undo|delete|cancel|discard|end|erase|remove|scrap|throw|go (back|to)|repeat|say (it|that) again|add|note|wait|pause)
  my_name_is: ([my] name is|my names|i'm called|(sign|log) me in as|(switch|change) [the] user to)
  i_am: (i'm|[you can] call me|this is|it's me|you're (talking|speaking) (to|with))
  it_is: (it's)
  after_name: (here|speaking|again|today)
  hail: (hey|oi|oy|yo)
  before_a_name: (hi|hello|[good] morning|thanks|thank you|cheers|sorry|excuse me|hang on|hold on|not now)
  # How a request to the agent begins, and a description of the plant does not.
  plainly_addressed: |
    (can|could|would|will|do|did|are|have|shall|should|may|am) (you|we|i) | you're | let (us|me)
    (what|where|why|how) (is|are|was|were|am|do|does|did|should|would|can|have|else|many|much)
  # How either may begin.
  perhaps_addressed: |
    keep (it|things) | anything else | hurry | <moment> while | did not | (put|turn|bring|set) [up|down] the volume
    what | where | why | how | which | whereabouts | is (there|that|it|this) | mind
    that (is|was) | say | speak | talk | read (it|that) | run that | (too|not so|less|more) [much]
    go (back|over|through) | hang on | hold on | do not (talk|speak) | stop (talking|speaking|shouting)

# These are commands whatever was asked, even at a text step when nothing else is said.
certain:
  repeat: |
    repeat [<this>|yourself|what you said|<last>] [again|once more|one more time]
    (say|read|ask [me]|tell me) [<this>] (again|once more|one more time)
    come again | again | once more | once again | one more time
    pardon [me] | [i] beg your pardon | what was (that|it|the question) [again]
    what did you (say|ask [me]) [again] | [i] missed (that|it|what you said)
    [i] did not [quite] (hear|catch) [that|you|it|what you said|the question]
    are you [still] there | where (was i|were we) | what (step|question) (am i|are we) on
  puzzled: what | huh | eh | say what | you what | the what | what the what | do what
  define: |
    what do you mean [by (<this>|{name})] | what is (this|that) | what is (a|an) {name}
    what does (<this>|{name}) (mean|stand for) | what is meant by {name}
    [i] do not know (that (word|term)|what (that|this|it|{step}) means)
  help: |
    help [me] [out] [here|with <this>] | i need [some] help [here|with <this>] | help [me] with {step}
    i'm [<bit>|totally|completely|really] (lost|stuck|confused) [here] | i'm not following [you]
    [i] [really] do not [really] (know|understand|get <this>|follow) [<this>|you|your question|what to do|what you mean|what (that|this|it) is]
    [i'm] (not [really|too|quite] sure|unsure|not certain) [about <this>] | [honestly] [i have] no (idea|clue)
    [i] have not [got] a clue | beats me | who knows
    what (do|should) i do [here|next] | explain [<this>|{step}]
  where: |
    where [is <it>|abouts] [again] | whereabouts [is <it>] [(on|in) (the|this) {any}] | where is {name} [again|located|at]
    where are {name} | where (do|can|would|should|will) i (find|see|look [for|at]) [<it>|{name}]
    (tell|show|remind) me where (<it>|{name}) is | [i] do not know where (<it>|{name}) is
    which (one|<gauge>) [is (it|that)] | which (one|<gauge>) is {name} | which one's {name} | where to look
    <cannot> (find|locate) <it>
  how: |
    how [to] | how ((do|can|should|would) (i|you|we)|am i (meant|supposed) to) (do|check|read|measure|test|take|get|inspect) (<it>|{name})
    (show|tell|teach) me how [to (do|check|read|measure|test) (<it>|{name})]
    [i] do not know how [to (do|check|read|measure|test) (<it>|{name})]
    (walk|talk|take|guide) me through (<it>|{step}) | how is (<it>|{step}) (done|checked|measured)
  why: |
    why [is that|<this>|bother] | how come | what for | what is <this> for | what is the point [of (<this>|{step})]
    why (do|should|must) (i|we|you) [(need|have) to|need] [check|do|read|measure|record|ask [about|for]] [<it>|{step}]
    why does (<it>|{step}) matter | why is (<it>|{step}) (important|needed|necessary)
  whats_normal: |
    what is (normal|usual|typical|acceptable|expected) [here|for (<it>|{name})]
    what (is|are) (the|a|an) (<limits>|(<usual>|expected|correct|ideal|target) <value>) [here|(for|on|of) (<it>|{name})]
    what (is|are) (the|a) (normal|usual|typical) {step} | (normal|usual|acceptable) range
    what should (<it>|{name}) (be|read|say|show) [at] | what is (<it>|{name}) (supposed|meant) to (be|read|say|show)
    (is|would) (<it>|{any}) [be|still] <usual> [here|for <it>] | is {any} a (normal|good|bad) (reading|value|number)
  what_can_i_say: |
    what (can|do|should) i (say|put|ask [you]|answer) [here] | what can (you|i) do
    how do i use (you|this [thing|app])
    what are (my|the) (options|choices|commands) [again|here] | [list [the]] (options|commands|choices)
  go_back: |
    back | (go|step|move|take me|jump|head) back [one|(a|one) (step|question|item)] | back (one|(a|one) step)
    back up (one|(a|one) step) | previous [one|step|question|item]
    ([go|take me|jump] back|return) to (<last>|the one before|{name}) | (go|take me) to (<last>|the one before)
  undo: |
    undo [<this>|<last>] | (scratch|strike|cancel|delete|erase|remove|disregard|ignore|forget) (that [one|reading|answer]|<last>)
    [i] take (that|it) back
  go_to: |
    (go|jump|move [on]|switch|take me|skip [ahead|forward]|go (on|ahead|forward|straight)) to {name}
    ask me (about|for) {step} [again] | do {step} (next|first|now|again) | (redo|revisit) {step}
  skip: |
    skip [over] [<this>|ahead|{step}] | pass on (<this>|{step}) | (skip|go|move [on]) to the next [one|step|question|item]
    (come|get) back to (<this>|{step}) [later] | (do|check|get|leave|ask me) (<this>|{step}) ([for|till|until] later|in <moment>) | ask me later
  not_applicable: |
    [<this> is|{step} is] (not (applicable|relevant)|n a|na) [here|today]
    [<this>|{step}] (does|do) not apply [here|today|to (us|me|this [one|machine|unit|truck])]
    mark (<this>|{step}) [as] (not applicable|n a|na)
  cant_read: |
    <cannot> (read|check|measure|reach|access|get (to|at)) (<it>|{step}) | <cannot> (read|make (it|that) out|get a reading)
    [there is] no reading [on <it>|at all]
  note: |
    <add_a_note> [for <this>] [[<note_begins>|of] {words}] | note | note [down] [that] {words}
    (write|jot|note|put|take) (this|that) down [{words}] | (write|jot|put) down that {words} | for the record {words}
  recall: |
    what (did|have) i <said> [(for|about|on) (<it>|{name})] [again|last|before|earlier]
    what (do you have|have you got|did you (get|record|put|write|hear|log)) [down] [(for|on) (<it>|{name})]
    (read|give) me {step} [back|again]
    what was (<last>|{step}) [again] | (remind|tell) me what i <said> [(for|about) {name}]
    (read|say) [me] back [<this>|<last>|what i <said>|{name}] | read (<this>|<last>|{step}) back [to me] | repeat (my|the) (last|previous) (reading|answer|value)
  past_reading: |
    what (was (<it>|{step})|did (<it>|{step}) (read|say|show)|did (i|we|they) (get|have|put)) (last (time|week|shift|night|round)|yesterday)
  whats_left: |
    what [else] (is left|remains|is remaining) [to (do|check|go)] | are we (nearly|almost) (done|there|finished) [yet]
    how (many|much) [more] [steps|items|questions|checks] [(are|is) [there]] [left|to go|remain] | how much longer
    what else (is there|do (i|we) (have|need)) [to (do|check)]
    are we (done|finished) [yet] | how far along (am i|are we)
  wait: |
    [no] (wait|hold on|hang on) [[for] <moment>|up] | (pause|stand by|standby|hold it|bear with me) [[for] <moment>]
    [give me|i need] (a|one|two|five|a few|half a) (moment|mo|tick|ticks|jiffy) | (give me|i need) (<moment>|[some] time)
    a (second|minute) | one second | go to sleep | [i will] be right back | brb | take a break
    let me (see|check|look|think|(have|take) a look|get there|find it)
  go_on: |
    i'm (back|ready|here|there) [again] | back again | wake up | (carry|go) on | continue | resume | proceed | keep going | go ahead
    [i] (see|found|have found|can see) it | got it | understood | roger [that] | now what | what now
    [i'm|i have] (done|finished) (writing|noting|copying) [it|that|this] [down] | [i|i have] (wrote|written|noted|jotted) (it|that|this) down
    [i|i have] (got|have) (it|that) [all] (written [down]|down|noted) | what is the next (step|part|bit)
  slower: |
    [<speak>] [<bit>] (slower|more slowly) | <speak> (slowly|slow) | slowly | slow [it] down
    [you're [<speaking>]|you <speak>|that (is|was)] [<bit>] too (fast|quick|quickly)
    (not|do not <speak>|stop <speaking>) (so|that|as|too) (fast|quick|quickly) | [i] can not keep up
  faster: |
    [<speak>] [<bit>] (faster|quicker|more quickly) | <speak> (quickly|fast) | speed [it|things] up | hurry [it] up
    [you're [<speaking>]|you <speak>|that (is|was)] [<bit>] too (slow|slowly)
    (not|do not <speak>|stop <speaking>) (so|that|as|too) (slow|slowly) | pick up the pace
  louder: |
    [<speak>] [<bit>] (louder|[more] loudly) | speak up | volume up | turn (it|this|that|yourself|the volume) up
    (turn up|increase|raise) (the|your) volume | [you're] [<bit>] too (quiet|soft)
    [i] (can not|can (barely|hardly)) hear [you|what you (say|are saying)] [at all|very well]
  quieter: |
    [<speak>] [<bit>] (quieter|softer|more (quietly|softly)) | volume down | turn (it|this|that|yourself|the volume) down
    (turn down|decrease|lower|reduce) (the|your) (volume|voice) | [you're] [<bit>] too loud
    (not|do not <speak>) so (loud|loudly) | (stop shouting|do not shout|no need to shout)
  more_detail: |
    [give me|i need|i want] [<bit>] more (detail|details|information|guidance|explanation) | (explain|tell me) more
    step by step | coach me | (you're [being]|that (is|was)) [<bit>] too (brief|terse|short)
  new_here: |
    i'm [brand|still|pretty|quite] new [here|to (this|the job)|at this] | [this is|it's] my first (time|day|week|round) [here]
    i'm a (beginner|trainee|newbie|novice) | i have never done this [before]
  more_time: |
    (give me|i need|i want|i would like|allow me|can i have) [<bit>] (more time|longer) [to (answer|respond|reply|think|look|read it)]
    wait [<bit>] longer [for me] | (do not|stop) (rush|rushing|hurry|hurrying) me | be (patient|more patient) [with me]
  confirm_more: |
    [always] (confirm|double check) (everything|every (reading|value|answer)|each (reading|value|answer|one)) [with me]
  confirm_less: |
    (stop|quit) (confirming|double checking|asking me to confirm) [everything|so much] | confirm less
    do not (confirm|ask me to confirm) [everything|so much]
  adapt: |
    (<speak>|[go] back to <speaking>) (normally|as usual|the usual way) | (reset|clear) my (settings|preferences)
    [go] back to (normal|the usual way|your usual way) | (normal|usual) speed
  why_that_style: |
    why (are you <speaking>|do you <speak>) [to me] (like (that|this)|(that|this) way)
    what do you know about me
  forget_me: |
    forget (me|about me|my profile|(everything|what you (know|have learned)) about me) | (delete|erase|wipe|reset) my profile
  let_me_finish: |
    let me finish | i (was not|had not|have not|am not) (finished|done) (talking|speaking) | i (was|had) not (finished|done) [yet]
    you (cut me off|interrupted [me]|keep (cutting me off|interrupting [me])) | (stop|quit) (interrupting [me]|cutting me off)
    do not (interrupt [me]|cut me off)
  complain: |
    (you're|you are being|this (thing|app) is) [so|really|very|completely|bloody] (useless|stupid|annoying|hopeless|rubbish|terrible|an idiot)
    this is [so|really|very|completely|bloody] (useless|stupid|annoying|ridiculous|frustrating|hopeless)
    [you] (stupid|useless|dumb|bloody|damn) (thing|machine|computer|robot|app) | you idiot | shut up
    ugh | argh | come on | for (god's|goodness|heaven's|pete's) sake | i hate (this|you) [thing]
  praise: |
    (that|this|you) [really] (helped|helps|was [very|really] (helpful|useful)|is [very|really] (helpful|useful)) [me] [a lot]
  less_detail: |
    [give me|i need|i want] [<bit>] less (detail|details|talk|talking|explanation) | fewer (words|details)
    keep (it|things) (short|shorter|brief) | be (brief|briefer|concise) | you talk too much | too much (detail|talking)
    (skip|cut|stop|spare me|drop) the (details|detail|explanations|instructions|chatter|chat) | stop explaining
    i know what i'm doing | get to the point | cut to the chase | talk less
  stop: |
    (stop|quit|exit) [it|here|there|<run>] [for (today|the day)] | (end|pause) <run> | goodbye | good bye | bye [bye]
    i (have|have got|got|need) to (go|leave|run|head off) | see you [later|tomorrow]
    call it a (day|night) | (finish|continue|carry on|resume|do the rest) (later|tomorrow) | save and (stop|quit|exit)
    (i'm done|i'm finished|that is (all|it|enough)) for (now|today|the day) | log (off|out) | sign (off|out)
  abandon: |
    (abandon|abort) [it|this|<run>] | (cancel|discard|scrap|delete|bin|ditch|forget) (<run>|everything|it all)
    throw (<run>|it all|everything) (away|out) | throw (away|out) <run> | start (over|from scratch)
  wrong: |
    (that|this) (is|was) (wrong|incorrect|not (right|correct|it|what i (said|meant))) | not what i (said|meant)
    you (misheard|misunderstood) [me] | you (got|heard) (it|that|me) wrong | i (did not say|never said) that
    i (made a mistake|misspoke|got (it|that) wrong) | wrong (number|value|reading)
  greet: |
    (hello|hi|hiya|howdy|hey) [there|again] | good (morning|afternoon|evening) | morning
  thanks: |
    (thanks|thank you) [(very|so) much|a lot|for (that|your help|the help)] | cheers | ta | many thanks
    much (appreciated|obliged)
  aside: |
    not you | [i (am|was)] (talking|speaking) (to|with) {any} | [i (am|was)] not (talking|speaking) to you
    that (was|is) not (meant|for) [for] you | that was [meant] for {any} | i'm on the (phone|radio)
  keep: "[<yes_or_no>] ((keep|leave) (<it>|what (i said|you have)) [as [it|that] (is|was)|alone|be|the same|like that]|(that|it) (is|was) [still] (right|correct) [as it (is|was)]|no change|do not change <it>)"
  never_mind: |
    never mind [<this>|the note] | forget (it|about it) | (cancel|forget) the note

# These could be an answer, or a description of the plant. They are commands only where the domain
# makes nothing of them, and never at a text step.
unless_answer:
  go_on: |
    ok | all right | right | done | gotcha | ready | next [one|step|question|item] | move on | finished
    [i'm|all|that is|it's] (done|finished|set) | [i] (did|have done|got|have got) (it|that) | done (it|that) | i see
    what is next | then what | will do | there it is | [i'm] on it | i'm at {step}
  repeat: (sorry|excuse me|i'm sorry)
  wait: |
    (one|two|five|a few|a couple [of]) (minute|minutes|seconds) | not yet | [i'm] not ready [yet]
    [i'm] [still] (checking|looking|thinking|walking [over|there]|working on it|on my way|getting there)
  where: "[i] (do|can) not (see|find|locate) (<it>|{step}|(a|the|any) (button|switch|<gauge>))"
  help: (what is {step}|maybe|perhaps|possibly)
  go_to: (change|correct|fix|edit|update|amend|recheck|do|check) {step} [again]
  go_back: (back up|(change|correct|fix|edit|redo) (<last>|that))
  skip: (pass|later|not now|leave (<this>|{step}) [out|blank]|skip the {name})
  slower: it's [<bit>] too fast
  faster: it's [<bit>] too slow
  louder: it's [<bit>] too quiet
  quieter: it's [<bit>] too loud
  less_detail: (shorter|briefer|brief)
  wrong: (i (did not say|never said) {any}|wrong|incorrect|it's wrong|mistake|my mistake|correction)
  cant_read: |
    [the|this] <gauge> is [all|too|completely] (broken|cracked|fogged [up]|foggy|dirty|dead|blank|missing|smashed|stuck|unreadable|not working)
    [it's|{step} is] (unreadable|illegible|inaccessible|out of reach) | no access | it's too (dark|dirty|foggy) to (read|see|tell)
  not_applicable: |
    (we|i|it|this (one|machine|unit|truck|model)) ((do|does) not have|(has|have) not got) (one|that|those|one of those|(a|an) {step}) [here] [any more|anymore]
  never_mind: (cancel [it]|no note)
  # Idle words beside an answer, which leave it as it is.
  remark: |
    [that|it|which|all] (looks|seems|is) (fine|good|ok|normal|all right|steady) [to me] | all good
    [same] as (usual|always|ever|expected) | [nice and|holding] steady | there you go | no (problem|worries)

# These may be commands: the agent asks first. At a text step it asks whether they are the text.
doubtful:
  skip: (next [one|step|question|item]|move on)
  stop: (i'm (done|finished)|we're (done|finished)|that is (all|enough)|enough|finish|end|cancel)

# When the classifier hears a request about speed, volume or detail, these say which way it goes.
# They may stand anywhere in the clause. The first section that names one direction decides.
direction_outright:
  slower: |
    (do not|not|stop|quit|no need to) [{any}] (so|too|that|as|any) (fast|quick|quickly|rapidly|faster)
    (do not|stop|quit) [<speak>|<speaking>] (fast|quickly|rush|rushing|racing|speed up|speeding)
    not (slow|slowly) enough | less (fast|quickly|rapidly|speed) | faster than i | too (fast|quick|quickly|rapid|rapidly)
  faster: |
    (do not|not|stop|quit|no need to) [{any}] (so|too|that|as|any) (slow|slowly|slower)
    (do not|stop|quit) [<speak>|<speaking>] (slow|slowly|slowing|dawdling|dragging)
    not [<speaking>] (fast|quick|quickly) enough | less (slow|slowly) | too (slow|slowly)
  louder: |
    (do not|not|stop|quit|no need to) [{any}] (so|too|that|as) (quiet|quietly|soft|softly)
    (do not|stop|quit) (whisper|whispering|mumble|mumbling) | not [<speaking>] (loud|loudly) enough
    too (quiet|quietly|soft|softly|faint|low) | (not|barely|hardly|trouble|hard to) (hear|hearing)
    (loud|noisy) (in here|here)
  quieter: |
    (do not|not|stop|quit|no need to) [{any}] (so|too|that|as) (loud|loudly)
    less (loud|loudly|volume) | too (loud|loudly|high)
  more_detail: |
    too (brief|short|terse) | not enough | (do not|not) [be] so (brief|short|terse)
  less_detail: |
    too (much|many|long|wordy|chatty|detailed) | (do not need|no need|stop|quit) [for|to] [all] [the|so much] (explain|explaining|detail|details|instructions|explanations)
direction_complaint:
  slower: |
    slower | more slowly | slow [<it>|things|yourself] down | (decrease|reduce|lower|drop|turn down|ease off|easing off) [the|your] [speaking|talking|speech] (speed|rate|pace|tempo)
    (so|very|really|how|awfully|bit|rather|pretty|you're [<speaking>]) (fast|quick|quickly|rapidly)
  faster: |
    faster | quicker | more (quickly|rapidly) | speed [{any}] up | (increase|raise|up|higher|greater|pick up|turn up) [the|your] [speaking|talking|speech] (speed|rate|pace|tempo)
    (so|very|really|how|awfully|bit|rather|pretty|you're [<speaking>]) (slow|slowly)
  louder: louder | (so|very|really|bit|rather|pretty|you're) (quiet|faint|soft)
  quieter: quieter | softer | down [the] [speaker] volume | (so|very|really|bit|rather|pretty|you're) loud | shout | shouting | yell | yelling
  more_detail: more (detail|details|information|explanation|help|guidance) | longer
  less_detail: less | fewer | shorter | briefer
direction_hint:
  slower: slow | slowly | slowing | decrease | reduce
  faster: fast | quick | quickly | rapidly | speeding | hurry | increase
  louder: up | loud | loudly | increase | raise | higher | boost
  quieter: down | quiet | quietly | softly | decrease | reduce | lower
  more_detail: detailed | elaborate
  less_detail: brief | concise
