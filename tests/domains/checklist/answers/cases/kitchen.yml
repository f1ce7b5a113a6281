- focus: {step: fridge}
  cases:
    fridge=4: [four degrees, "4°C", plus four, walk in cooler 4]
    fridge=5: ["41 Fahrenheit"]
    fridge=3 freezer=-18: ["three, freezer minus eighteen", "3, freezer -18", cooler three freezer eighteen below zero]
  free:
    fridge=4: [the walk-in is at four]
    unsure: [freezer - 18]
- focus: {step: freezer, last: fridge, values: {fridge: 3}}
  cases:
    freezer=-18: ["-18", minus 18, negative eighteen, "−18°", Minus 18.]
    freezer=18: [eighteen]
    freezer=0: [nought, zero, "0"]
    fridge=4*: ["no, four"]
- focus: {step: body}
  cases:
    body=98.6: [ninety eight point six, "98.6"]
    body=98.6?: [ninety eight six, "98,6"]
- focus: {step: pests}
  cases:
    pests=no: ["no", no pests, none seen, all clear, no droppings, nothing at all]
    pests=yes: [there are droppings]
  free:
    pests=no: [no signs]
    pests=yes: [some droppings behind the oven, "yes, mice"]
- focus: {step: floor}
  cases:
    floor=yes: [clean and dry, "yes"]
    floor=no: [it's wet, it's dirty, "no, it's greasy"]
  free:
    floor=yes: [it's clean, spotless]
    floor=no: [clean but wet, not dry]
- focus: {step: stock}
  cases:
    stock=very low: [very low, it's very low]
    stock=low: [low, a bit low]
    stock=not checked: [not checked]
  free:
    unsure: [not very low, checked, not enough]
- focus: {step: oil}
  cases:
    oil=dark brown: [dark brown, it's dark]
    oil=cloudy: [cloudy, murky, cloudey]
    which_choice: [brown]
  free:
    unsure: [clean, unclear]
- focus: {step: visitors}
  cases:
    visitors=no: ["no", none, no visitors, not today]
    visitors=yes: ["yes"]
  free:
    visitors=yes: [we had a visitor]
- focus: {step: rating}
  cases:
    rating=4: [four, "4.", it's a four, I'd say 4]
    several: [three or four]
  free:
    unsure: [one second, six, that one]
- focus: {step: meals}
  cases:
    meals=120: [one twenty, "120 meals", ten dozen]
    meals=2500: ["2.5k", two and a half thousand]
    ph=7.2: [pH seven point two, sanitizer 7.2]
  free:
    meals=120: [we served 120]
    unsure: [one minute]
