# The states that things can be in. Words under one heading answer each other's questions: "dry"
# answers "Any leaks?". Endings make no difference: "leak" is also "leaking" and "leaks".
# `good` and `bad` also say whether all is well; `one` and `other` are only opposites.
states:
  condition:
    good: ok, all right, all good, sounds good, good, fine, great, normal, perfect, excellent, satisfactory, acceptable,
      healthy, pass, passed, passes, in order, good condition, good shape, good order, good to go, as usual,
      as it should be, serviceable, adequate, checks out, checked out, all clear, all secure, nominal, sat,
      all is well, spot on, nothing to report, in spec, within limits, sweet, grand, lovely,
      brilliant, champion, you are all right
    bad: bad, poor, fail, failure, fault, faulty, defect, defective, problem, issue, trouble,
      abnormal, unsatisfactory, unacceptable, terrible, awful, something wrong, anything wrong,
      needs attention, needs repair, needs replacing, needs work, needs fixing, shot, concern,
      out of spec, dodgy, rough shape
  damage:
    good: intact, undamaged, unbroken, like new
    bad: damage, broken, crack, bent, dent, torn, tear, rip, cut, split, fray, worn, worn out, wear,
      bald, kink, hole, smash, snapped, chip, bulge, gouge, puncture, flat, scratch, busted, perished
  leak:
    good: dry, bone dry, sealed, tight, watertight, leakproof
    bad: leak, leaky, drip, seep, weep, puddle, wet, damp, spill, ooze, dribble, pooling, spraying,
      trickle, pouring, gushing, drops, a drop, moisture
  function:
    good: work, operate, operational, operative, function, functional, working order, sounds,
      respond, hold, holds, holding, honks, beeps, loud and clear
    bad: broken, broke, dead, inoperative, out of order, out of service, stuck, stick, jam, seized,
      busted, kaput, blown, burnt out, burned out, malfunction, fail, faulty
  presence:
    good: present, fitted, in place, installed, there, available, attached, mounted, on, in position,
      stocked, posted, visible, displayed, on board, found, seen, detected, observed
    bad: missing, gone, absent, removed, off, lost, fallen off, fell off, come off, came off,
      taken off, taken it off, took it off, run out, ran out, used up
  fastening:
    good: secure, tight, fastened, firm, solid, latched, snug, bolted, stable, in place
    bad: loose, wobbly, wobble, slack, unsecured, insecure, unfastened, hanging off, unstable
  dirt:
    good: clean, tidy, spotless, neat, clear, swept
    bad: dirty, dirt, filthy, dust, dusty, greasy, oily, mess, messy, untidy, debris, litter, muddy,
      mold, moldy, cloudy, grime, rubbish, trash
  obstruction:
    good: clear, unobstructed, unblocked, accessible
    bad: block, obstruct, obstruction, clog, clutter, plugged, in the way
  corrosion:
    bad: rust, rusty, corrosion, corrode, pitting
  noise:
    good: quiet, smooth, smoothly, quietly
    bad: noise, noisy, rattle, squeal, squeak, grind, knock, bang, vibration, vibrate, shake, rough,
      loud, hiss, whine
  smell:
    bad: smell, odor, stink, fumes, smoke, smoky
  alarm:
    bad: alarm, alert, warning, error, tripped
  pests:
    bad: pest, droppings, rodent, mice, rats, insects, vermin, cockroach
  hazard:
    good: safe
    bad: hazard, unsafe, dangerous, danger
  pain:
    bad: pain, hurt, ache, sore, dizzy, dizziness, injury
  date:
    good: in date, valid, up to date, current
    bad: expired, out of date, overdue
  legibility:
    good: legible, readable
    bad: illegible, unreadable, faded
  task:
    good: done, complete, finished, performed, carried out, checked, check, tested, taken, took,
      signed, inspected
    bad: incomplete, unfinished, forgot, missed
  supply:
    good: charged, topped up, topped off, enough, sufficient, plenty, inflated, stocked
    bad: low, depleted, discharged, insufficient, flat
  power:
    one: on, run, lit, going, energized, live, active, illuminated, started, turning, glowing
    other: off, stopped, out, idle, unlit, shut down, cut out, inactive, dark
  opening:
    one: open, ajar
    other: closed, shut
  lock:
    one: locked
    other: unlocked, open
  filling:
    one: full, filled
    other: empty
  heat:
    one: hot, warm, overheating
    other: cold, cool
  connection:
    one: connected, plugged in, engaged, applied, set
    other: disconnected, unplugged, disengaged, released

# Faults that are things. "No" denies one of these; before any other word it is an answer.
things: leak, leaking, leakage, drip, dripping, drops, seepage, seeping, weeping, puddle, spill,
  spillage, moisture, damage, crack, cracking, dent, tear, rip, cut, split, fraying, wear, kink, hole,
  chip, bulge, gouge, puncture, scratch, fault, failure, defect, problem, issue, trouble, concern,
  malfunction, wobble, slack, dirt, dust, mess, debris, litter, mold, grime, rubbish, trash, blockage,
  obstruction, clog, clutter, rust, corrosion, pitting, noise, rattle, rattling, squeal, squealing,
  grinding, knocking, vibration, smell, odor, fumes, smoke, alarm, alert, warning, error, pest,
  dropping, rodent, mice, rats, insects, vermin, hazard, danger, pain, ache, dizziness, injury

# Only as written: their stems are other words.
exact: sounds, hold, there, on, off, out, set, sat, going, tested, checked, check, missing, missed,
  droppings, drops, a drop, stopped, closed, filled, locked, fitted, posted, signed, plugged, started,
  turning, live, current, holds, holding, bolted, mounted, stocked, charged, tripped, warning, warnings, wear,
  pooling, sealed, applied, released, seen, found, lost, pitting, rats, displayed, grand, pass, swept,
  lovely, expired
