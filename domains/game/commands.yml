# Templates, as explained in domains/language/templates.py.
rules:
  padding: |
    ok | all right | well | so | oh | no | yes | yeah | sorry | then | and | now | thanks | really
    honestly | go on | (can|could|may|shall) (i|you|we) [have|get] | i (want|need|would like) [to]
    give (me|us) | tell me | let's | i'll | i think | i'm afraid | for me | so far | at all | again
  game: "[clue|guessing|quiz|little|quick] (game|quiz)"
  this: (it|this|that|(this|that|the) (one|item|question))
  # Anywhere in an utterance. "Play" alone is not enough: a bearing can have play in it.
  invitation: |
    (play|start|have|try|do|fancy|want|like|about|for) (a|another) <game>
    (play|start|try) (the|that|your) <game>
    (clue|guessing) game | (quiz|test) (me|my knowledge) | (let's|can we|shall we|want to|like to) play
    something fun | some fun | entertain me | i'm bored | any games | play games | game of clues
  refusal: (do not|not|never|rather not) [want|like|in the mood|now] [to|for] [play|a|the] (play|<game>)

calls:
  clue: |
    [a|another|one more|the next|next|a different|an easier|a better|more|any more|any other] (clue|clues|hint|hints)
    another [one] | one more | more | what else | anything else | too hard | (that's|it's) [too] hard
    where is it | how do (i|you) (check|read) it | what does it look like
  unsure: |
    [i] [still] [really] do not know [<this>] | [i] [still] [have|have got] (no|not a) (idea|clue)
    [i] have not [got] (a clue|the foggiest) | [i'm] [still] (not sure|stuck|stumped) | beats me
    [i] (can not|do not) (remember|think|recall) | i (forget|forgot) | search me
  pass: |
    [i] pass [[on] <this>] | skip [<this>] | [i] give up | [the] next [one|item|question] | move on
    [what's] the answer | what (is|was) it | reveal it | none of (them|those) | neither | tell me
  choices: |
    [what are] [the|my|some] (choices|options) | multiple choice | narrow it down | make it easier
  score: |
    [what's] [the|my] (score|total) | [my] points | how am i doing | how did i do | am i winning
    how many points [do i have|have i [got]] | how many [are] (left|to go) | how many more
  rules: |
    [what are|explain] the rules | rules | how (do|does) (i|you|we|it|this|the scoring) (play|work)
  any: |
    any [one|of them] | either [one] | whichever | whatever | you (choose|pick|decide) | surprise me
    [i] do not (mind|care) | up to you | both
  switch: |
    (a different|another|the other) (checklist|list) | (change|switch) [the] (checklist|checklists|list)
  play: |
    play [again|[a|the|another|one more] <game>] | [a|the|another|one more|a new|new] <game>
  quit: |
    [i've had|that's] enough [of (this|that|the game)] | i'm (done|finished) [playing] | no more
    (end|finish|quit|stop) (the|this) game | (stop|quit) playing | [i] do not want to play [any more|anymore]
  restart: rematch | start (over|again)
