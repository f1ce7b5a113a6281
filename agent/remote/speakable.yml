# A full stop after one of these, or after an initial, does not end a sentence.
abbreviations: [Mr, Mrs, Ms, Dr, St, vs, approx, e.g, i.e]
