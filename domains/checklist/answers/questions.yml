# Words by which a step's wording tells what its yes means.
any: any, anything, anyone, signs, sign, evidence
auxiliaries: did, do, does, have, has, was, were, is, are, can
denials: no, not, never, nothing, without, zero, free
# "Fire alarm?" asks whether it is sound, unlike "Alarms?".
devices: alarm, alert
# A state before one of these is asked about. Before a noun it only describes it: "drip tray".
not nouns: at, on, in, by, near, from, under, underneath, behind, around, beside, inside, below, along,
  onto, next, over, everywhere, and, or, of, to, for, when, with, today, free, the, a, an, any, is, are,
  all, seen, found, heard, noticed, visible, obvious
