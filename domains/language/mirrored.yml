auxiliaries: have, had, has, did, do, are, am, were, was, been
denials: not, no, never

# These change nothing. "Would", "will", "should" and "yesterday" are not among them.
padding: i, my, your, a, an, the, any, in, got, today, this morning, last night, already, just, at all,
  to speak of, very, really, oh, thanks, thank you, dear, love

bases: {slept: sleep, took: take, taken: take, ate: eat, eaten: eat, drank: drink, drunk: drink,
  fell: fall, fallen: fall, felt: feel, went: go, gone: go, saw: see, seen: see, spoke: speak,
  spoken: speak, woke: wake, woken: wake}

# Templates, as explained in commands/templates.py. Each is a whole utterance.
rules:
  thanks: "[thanks|thank you] [dear|love]"
  today: "[today|this morning|this evening|tonight|last night|now|right now|yet]"
  pills: (them|it|[all] (my|your|the) [morning|evening] (pills|pill|tablets|tablet|medicines|medicine|medication|medications|meds))
  part: "[left|right|bad|old|lower] (knee|knees|hip|hips|back|neck|shoulder|shoulders|head|leg|legs|foot|feet|ankle|hand|hands|wrist|arm|elbow|stomach|tummy|joints|arthritis)"
  bit: "[a bit|a little [bit]|quite|very|really|rather]"

subjects:
  - asked: (did you sleep|have you slept) (well|ok|all right) <today>
    means yes: |
      [i slept] (like a (log|baby|top)|[very|quite|pretty|really|fairly] (well|soundly)|fine|great|right through|all night|through the night) <thanks>
      [i had] a (good|lovely|great) (night|sleep|night's sleep) <thanks> | [i slept] not (too|so) (bad|badly) <thanks>
    means no: |
      [i slept] (<bit> (badly|poorly)|terribly|dreadfully|awfully|not [very|so|too|that] well|(not|hardly) a wink|hardly at all)
      i (hardly|barely) slept [a wink] | i (did|could) not (sleep|get to sleep) [a wink|at all|much] <today>
      i was (up|awake|tossing and turning) (all|half the|most of the) night | [i had] a (bad|rough|terrible|dreadful|restless) night
  - asked: (are you in|do you have|have you [got|had]) [any] pain <today>
    means yes: |
      my <part> ((is|are) <bit> (sore|playing up|acting up|hurting|aching|painful|killing me)|hurts|hurt|aches|ache) <bit> [again] <today>
      [only] [in] my <part> [again] | [only] the usual [aches [and pains]] | i have [got] a [bad|bit of a] (headache|backache|toothache|stomach ache|sore <part>)
    means no: i (am|feel) (fine|all right|ok|comfortable) <today> <thanks> | nothing hurts <today>
  - asked: (have you (taken|had)|did you take) <pills> <today>
    means yes: |
      [i] [have] [already] (had|taken|took) <pills> [all|already] [(with|after|before) [my] (breakfast|tea|coffee|lunch|dinner|supper)|first thing|this morning] <thanks>
      all of them | every one [of them]
    means no: i (have not (had|taken)|did not (take|have)|forgot [to take]) <pills> <today>
