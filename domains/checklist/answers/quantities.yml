# A number after one of these units, with none of its own, is in the smaller one: "five feet three".
smaller units: {ft: in, h: min, min: s, lb: oz, st: lb}
# A temperature with one of these in its name is a difference, so 10 °C is 18 °F and not 50.
differences: rise, drop, difference, differential, delta, split, spread, superheat, subcooling, approach
# These are units only at a step that is measured in them.
also words: in, a, of
