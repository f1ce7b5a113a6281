# The words that tell what kind of phrase an author's name for a step is.

# "Check the belts". The second list needs an article after it: "drain the tank", not "drain valve".
instructions: check, inspect, ensure, verify, confirm, record, make sure, look, listen, examine, measure,
  read, enter, select, describe
instructions or nouns: test, clean, drain, empty, note, open, close
questions: is, are, was, were, do, does, did, has, have, can, will, any, what, which, how, who,
  where, when

# A name that ends in one of these, or in -ed or -ly, can be true or false: "guard fitted".
predicates: working, running, leaking, functioning, operating, flowing, charging, work, works, hold,
  holds, ok, okay, clear, clean, free, secure, tight, intact, present, legible, visible, open, shut,
  on, off, dry, safe, tidy, full, empty, good, normal, correct, available, accessible, operational,
  functional, worn, lit, in place, in date, in order, in position, in use, up to date, out of date,
  done, complete, taken, valid, ready, low, flat, loose, missing, broken, stuck, dirty, wet, hot,
  cold, stable, adequate, sufficient, satisfactory, serviceable
not predicates: supply, assembly, anomaly

# A name that begins with one of these is of something that should not be there.
fault openings: sign of, signs of, evidence of, loose, missing, broken, damaged, worn, cracked,
  leaking, blocked, frayed, exposed, expired, faulty, defective, unusual, abnormal, strange,
  excessive, active alarms
# A name that ends in a fault is too, unless it ends in one of these: "fire alarm".
devices: alarm, alarms, alert, warning
