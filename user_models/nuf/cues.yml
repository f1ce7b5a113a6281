# Wording that the scorer looks for. How much each cue counts is learned.
# A cue is a list of regular expressions. They match whole words, in lower case, with apostrophes
# dropped, numbers in digits and a space around each punctuation mark.
# After a change here, rebuild the weights: heedful nuf rebuild

person:  # in the reply and in the context
  opens_with_no: ['^(oh |um |uh |well |, )*(no|nope|nah|negative|not)']
  opens_with_yes: ['^(oh |um |uh |well |, )*(yes|yeah|yep|yup|right|correct|sure|exactly|affirmative|uh huh)']
  acknowledges: ['ok|okay|alright|all right|got it|i see|done|ready|fine']
  negates: ['no|not|never|none|nothing|nope|nah|\w+nt(?<![aeu]nt)(?<!int)(?<!ont)|dont|wont|cant|arent|havent|werent']
  insists:
    - (i|ive) (just |already |have |clearly )*(said|told|meant|asked|gave|wanted|say)
    - i (didnt|did not|never) (say|said|ask|asked|mean|tell|told)
    - (not|isnt|wasnt) (what|the \w+) i
  corrects: ['actually|rather|instead|correction|i mean|should (be|have been)|make (that|it)|change (that|it)|scratch that']
  calls_it_wrong: ['(?<!nothing )(?<!anything )(?<!somethings )wrong|incorrect|mistake|misheard|misunderstood|(not|isnt) (right|correct|it|true)']
  asks_again:
    - ^(sorry |, )*(what|huh|eh|pardon|sorry|excuse me)( \W)*$
    - repeat|(say|come|tell me|that|it) again|once more|one more time|pardon|what was that
    - (didnt|did not|couldnt|cant) (quite )?(catch|hear|get)
    - \w+ what( \W)*$
  is_lost: ['(dont|do not|didnt) (understand|follow|get|know what)|mean|confus\w+|lost|help|explain|no (idea|clue)|sense']
  wants_help: ['^(\w+ ){0,2}(, )?help|(need|want) (some |a )?(help|hand)|(you|please) help']
  speed: ['slow\w*|fast|quick\w*|speed\w*|rush\w*|pace|keep up']
  length: ['short\w*|brief\w*|wordy|words|too (much|long)|less|concise|chat\w*|talk\w*|lectur\w+|waffl\w+|rambl\w+|explanations?']
  turn_taking: ['interrupt\w*|cut\w* (me )?(off|in)|finish\w*|let me|over me|(wasnt|not|hadnt) (done|through)|still (talking|speaking)']
  insults:
    - stupid|idiot\w*|dumb\w*|useless|moron\w*|rubbish|garbage|junk|crap\w*|pathetic|hopeless|fool|dolt|twit|jerk|imbecile|suck\w*
    - damn\w*|bloody|fuck\w*|shit\w*|hell
  sighs: ['ugh+|argh+|grr+|jeez|geez|sake|come on|seriously|ridiculous|annoy\w+|frustrat\w+|irritat\w+|fed up|sick of|shut up|hate']
  addresses_agent: ['you|your|youre|youve|yourself|this (thing|app|machine|system|bot|program)|robot|computer|assistant|bot']
  speaks_of_self: ['i|me|my|im|ive|id']
  speaks_of_speech: ['(say|talk|speak|listen|hear|ask|tell|explain|word|sentence|question|answer)\w*|said|told|spoke']
  too_much: ['too|so (much|many|fast|quick\w*|long)|enough|keep \w+ing|(stop|quit) \w+ing']
  finds_nothing: ['nothing|none|no (problems?|issues?|signs?|worries)|(all|its|looks) (good|fine|clear|ok|okay|dry)|(not|dont|cant) (\w+ )?(see|find)']
  puts_off: ['skip|later|next|wait|hold on|hang on|(a|1|one) (sec|second|moment|minute)|pause|note']
  thanks: ['thanks?|cheers|appreciat\w+']
  praises: ['great|perfect\w*|good|excellent|awesome|love\w*|nice|brilliant|wonderful|cool|amazing|help(ed|ful)|favou?rite']
  accepts: ['(i will|ill|im going to|im gonna|have to|need to) (\w+ )?(try|check|take|look|go|give|watch|do|see|have)|sounds']
  leaves: ['bye|goodbye|good night|thats all|see you|stop|quit']
  asks: ['^(and |ok |okay |so |, )*(what|whats|where|wheres|when|which|who|why|how|can|could|may|do|does|is|are)(?! about)|(can|could|may) (i|you)']
  proposes: ['(how|what) about|i (want|need|would like|prefer)|id (like|prefer|rather)|looking for|try']
  wants_another: ['else|another|other|others|different|alternative']
  indifferent: ['any|anything|anywhere|whatever|either|(dont|doesnt|does not|do not) (care|mind|matter)']
  hesitates: ['u+m+|u+h+m*|e+r+m*|h+m+']
  but: ['but|though|however']
  question_mark: ['\?']
  exclamation_mark: ['!']

agent:  # in the response
  failed:
    - (didnt|did not|couldnt|could not|cant|cannot|dont|do not|unable to) (quite |really )?(catch|understand|get|hear|follow|make out|tell)
    - missed (that|what)|rephrase|(say|try) (that |it )?again|repeat (that|it|yourself)|not sure (what|i)|pardon|come again|one more time
  apologises: ['sorry|apolog\w+|afraid|unfortunately']
  found_nothing: ['there (is|are) no|theres no|(couldnt|could not|cant|cannot) find|(dont|do not) have|found no\w*|no (results?|match\w*)|not available']
  confirms:
    - (right|correct|correctly|confirm|yes|sure|true)( \w+)? \?
    - did (you (say|mean)|i (hear|get))|(do you|you) mean|confirm|(was|is) that \d\S*|you said .*\?|(shall|should) i (save|record|store|log)
    - i (heard|understood|got) [^?]*\?
  asks_which: ['(what|whats|which|where|when|who|how)[^.!?]*\?']
  asks_whether: ['(^|[.,!?] )(and )?(is|are|do|does|did|have|has|any|anything|can|would|shall|was|were)[^.!?]*\?|(ok|okay) \?']
  offers_choices: ['or [^.!?]*\?']
  invites_words: ['describe|tell me|whats wrong|where (is|are)|note|details|comments?|remarks?']
  ends_with_question: ['\?$']
  asks_if_helped: ['(i|that|this) (help|helped|helpful|useful)[^.!?]*\?']

# Words that say nothing of what is talked about.
function_words: >-
  a about again all also am an and any are as at be been but by can could did do does dont for from
  get give go got had has have he her here hi hello him his how i id if ill im in is isnt it its ive
  just kind know let lets like look looking looks may me my need no nope not now of oh ok okay on or
  our please right say says said she should so some sorry sure tell than thank thanks that thats the
  their them then there theres these they this those to too uh um up us very want was we well were
  what whats when where which who why will with would yeah yep yes you your youre

# A reply made of these, numbers and the response's own words needs no sentence vector.
plain_words: >-
  a about absent amber amps and approximately around at bar black blue celsius clean clear closed
  correct damaged degrees done dry empty fahrenheit fail fine full gallons good green half high hours
  inches is it its kpa leak leaks litres liters looks low medium minus nah next no none nope normal
  off ok okay on open orange pass percent pounds present psi reading reads ready red right rpm says
  the uh um volts wet white worn yeah yellow yep yes

# Words that reject what follows them.
denials: not never isnt wasnt didnt dont
