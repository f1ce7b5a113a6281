# Words that stand for a choice when just one of a step's choices is in their group.
synonyms:
  good: normal, ok, good, fine, all good, all clear, all right, satisfactory, acceptable, pass, passed, passes,
    sat, serviceable, healthy, adequate, compliant, great
  bad: bad, poor, fail, failed, fails, defective, faulty, not ok, no good, not good, unsatisfactory,
    unsat, defect, abnormal, unacceptable, non compliant
  middle: medium, middle, mid, moderate, average, halfway, half, half full, half way
  low: low, lo, on the low side
  high: high, on the high side
  "on": on, running
  "off": off, stopped, not running, switched off, turned off, shut off
  closed: closed, shut
  auto: auto, automatic, otto
  manual: manual, hand, in hand
  none: none, nothing, neither, none of them, none of those, nil, there is not any,
    there are not any, not see any
  not applicable: n/a, na, not applicable, does not apply
  amber: amber, yellow, orange
  cloudy: cloudy, murky, hazy, milky, turbid
  empty: empty, emptied
  full: full, fool, topped up, filled
  minor: minor, slight, small, mild
  major: major, severe, serious, heavy
  standby: standby, stand by
  worn: worn, warn, worn out
  fair: fair, fare, so so
  red: red, read
  blue: blue, blew
  white: white, wight
  weak: weak, week
  loose: loose, lose
  coarse: coarse, course
  dry: dry, dried
# With one of these in a choice, the rest of its words alone may mean the opposite.
reversing: no, not, non, free, without, under, over, below, above, than, <, >

# How a sign in a choice such as "> 10" is said. The first that the choice holds is used.
signs:
  ">=": &at_least at least, greater than or equal to
  "≥": *at_least
  "<=": &at_most at most, up to, less than or equal to
  "≤": *at_most
  ">": more than, greater than, over, above
  "<": less than, fewer than, under, below
