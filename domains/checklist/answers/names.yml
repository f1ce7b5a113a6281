# Words that may be added to a name or left out of it.
joiners: the, of, on, in, at, for, from, is, are, and, or, to, any, an, number, no, with, your, there
# Words that mean the same in a name.
same:
  temperature: temp, temps
  pressure: press
  current: amps, amperage
  voltage: volts
  hydraulic: hydraulics
  level: lvl
  differential: diff
  quantity: qty
  refrigerator: fridge
  seatbelt: seatbelts
  generator: gen, genny, genset
  compressor: comp
  charge: charger
  extinguisher: ext
  vibration: vibe, vibes
ordinals: first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth
