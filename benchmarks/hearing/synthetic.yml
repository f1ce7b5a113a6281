# What no public recording says. Each phrase maps to its value; null is for a command, or for talk.
Negative numbers:
  step: {type: number, name: freezer temperature, unit: °C}
  phrases: {minus eighteen: -18, minus four: -4, negative twenty two: -22, minus thirty: -30,
    minus one point five: -1.5, minus two hundred and six: -206}
Decimals:
  step: {type: number, name: oil pressure, unit: bar}
  phrases: {four point two: 4.2, zero point eight: 0.8, one forty two point five: 142.5,
    twelve point seven five: 12.75, point six: 0.6, three and a half: 3.5}
Teens and tens:
  step: {type: number, name: steam pressure, unit: psi}
  phrases: {thirteen: 13, thirty: 30, fifteen: 15, fifty: 50, sixteen: 16, sixty: 60,
    one fourteen: 114, one forty: 140}
Yes and no:
  step: {type: yes_no, name: leaks, ask: "Any leaks?"}
  phrases: {"yes": true, "no": false, nope: false, no leaks: false, yes there is: true}
Choices:
  step: {type: choice, name: oil colour, choices: [clear, amber, milky, black]}
  phrases: {clear: clear, amber: amber, milky: milky, it's black: black}
Other words at a number step:
  step: {type: number, name: steam pressure, unit: psi}
  phrases: {skip: null, wait: null, go back: null, okay: null, what: null, great: null, fine: null,
    hey Bob do you have ten minutes: null}
