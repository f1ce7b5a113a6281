signs: {minus: "-1", negative: "-1", neg: "-1", plus: "1", positive: "1"}
points: point, decimal, dot
# Plurals and "32nds" need no entry.
denominators: {half: 2, halve: 2, third: 3, quarter: 4, fourth: 4, fifth: 5, sixth: 6, seventh: 7,
  eighth: 8, ninth: 9, tenth: 10, twelfth: 12, sixteenth: 16, twentieth: 20, thirtieth: 30,
  hundredth: 100, thousandth: 1000}
# What a recogniser writes for a number word.
homophones: {for: four, fore: four, to: two, too: two, won: one, ate: eight, tree: three,
  free: three, sex: six, sicks: six, tin: ten, nein: nine, owe: oh, not: nought, knot: nought}
# Of those, the ones that are so seldom anything else in an answer that they need no question.
safe homophones: for, fore, won, ate, tree
