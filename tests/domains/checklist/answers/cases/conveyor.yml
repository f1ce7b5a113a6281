- focus: {step: speed}
  cases:
    speed=5115?: ["51, 15."]
    speed=5535?: ["Five five, three five."]
    speed=1414?: ["14, 14."]
    speed=13?: [A13, a thirteen]
- focus: {step: load}
  cases:
    load=14?: ["14, 14."]
    several: ["51, 15."]
- focus: {step: air}
  cases:
    air=14: ["14, 14."]
    wrong_unit: ["5.6 feet"]
- focus: {expects: confirmation, step: leaks, pending: "no"}
  cases:
    leaks=yes* declines: ["no, I said yes"]
    leaks=yes?*: [I said yes]
    leaks=no*: [I said no]
- focus: {expects: confirmation, step: oil, pending: low}
  cases:
    oil=normal* declines: ["no, normal", "no, good"]
    oil=normal?* declines: ["no, it's fine"]
- focus: {expects: confirmation, step: belt, pending: worn}
  cases:
    belt=good* declines: ["no, good", "No, it's good."]
  free:
    unsure: [no good, "no, I'm good"]
- focus: {expects: go_ahead, step: belt}
  cases:
    belt=good: [good, It's good.]
    agrees: [ok, done]
