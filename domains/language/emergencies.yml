# Heard in any task. They are about a person, so that no finding about the plant is one of them.
phrases: |
  i have (fallen|had a fall|collapsed) | i (fell|had a fall) | i can not (get up|breathe|move) | man down
  chest (pain|pains) | (pain|pains|tightness) in my chest | my chest (hurts|is hurting|is tight|feels tight)
  having a (heart attack|stroke) | (call|get|need|ring|phone|send) [me|for] [an|the] ambulance | call (911|999|112)
  i'm (hurt|injured|bleeding) | (this is|it's) an emergency

# Just before a phrase, in its clause, these deny it. So does a bare one right after it.
denials: no not never without none nope nor neither
# "I fell asleep at ten."
harmless_after: asleep back behind for
