# Templates, as explained in commands/templates.py.
rules:
  degree: (a [little] bit|a little|very|really|so|quite|rather|awfully|terribly|badly|ever so|still|all|gone and)
  very: "[<degree> [<degree>]]"
  ache: (pain|pains|ache|tightness|pressure)
  lead_in: (had|have|having|has|got|get|getting|been|felt|feel|feeling|noticed|a|an|any|more|real|really|bad|sign of|signs of|need to|need for)

# Heard in any task. They are about danger to a person, so that no ordinary finding is one of them.
phrases: |
  i have <very> (fallen|collapsed) | i [have] (had|taken|took) a [bad|nasty|little|bit of a] (fall|tumble) | i fell
  (he|she|someone|somebody) [has] (collapsed|fainted|stopped breathing) | (he's|she's|someone's|somebody's) (collapsed|fainted|unconscious|not breathing|stopped breathing|hurt|injured|trapped)
  (he|she|someone|somebody) is (unconscious|not breathing|hurt|injured|trapped) | man down | (somebody|someone) help | help help
  i <very> can not (get [back] up|get off the floor|move) | can not (breathe|catch my breath|get my breath)
  (struggling|hard) to breathe | (trouble|difficulty) breathing | i'm choking
  chest (pain|pains) | <ache> (in|across) (my chest|the chest) | my chest <very> (hurts|aches|(is|feels) <very> (hurting|aching|tight|painful))
  having a (heart attack|stroke) | (call|get|need|ring|phone|send) [me|for] [an|the] ambulance | (call|ring|dial|phone) (911|999|112|nine one one|nine nine nine)
  i'm <very> (hurt|injured|bleeding) | i have hurt myself | (this is|it's) an emergency
  help fire | there is a fire | fire fire | (is|are|am) on fire

# A phrase that goes on like this means something else.
harmless: |
  i [have] (fell|fallen) (asleep|behind|for|(back|off) (asleep|to sleep)|(straight|right|fast) (asleep|to sleep|back to sleep)|out with|in love)
  i can not move (it|the|this|that|them|on|to|forward|past)
  i can not get up (there|to|on|onto|early|the (ladder|steps|stairs)|that)
  i'm bleeding (the|it|off|air|down the) | man down (the|at|in|there)
  (this is|it's) an emergency (stop|exit|light|lamp|lighting|door|shower|generator|valve|switch|button|brake|shutoff|shut|pump|kit|drill|test|supply)
  (somebody|someone) help [me|us] (with|to|find|lift|read|check)
  (is|are) on fire (watch|duty|alarm|main|water|mode)
  there is a fire (door|doors|exit|alarm|extinguisher|blanket|hose|point|panel|pump|drill|risk|hazard|escape|bucket|damper|sign|notice|hydrant|engine|truck|test|watch|main|valve|bell|suppression|in the (boiler|firebox|burner|furnace))
  (pain|pains|pressure) (in|across) the chest freezer

# "No chest pain" and "chest pain, none", but not "not good, chest pain".
denial_before: (no|not|never|without|nor|neither) [{any} (or|nor)] [<lead_in> [<lead_in> [<lead_in>]]]
denial_after: (no|none|nope|never|not) [at all|today|really]

# In a declared phrase, any one of a line stands for the others.
forms:
  - feel|am feeling|am|have been feeling
  - took|have taken
  - smell|can smell
  - pain|pains
