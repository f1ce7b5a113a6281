places: first, second, third, fourth, fifth, sixth, seventh, eighth
around a choice: the, a, one, option, i, it, is, will, would, like, want, take, have, think, say,
  maybe, please, thanks, um, uh, ok
