title: Plant walk
steps:
  - id: pressure
    name: steam pressure
    jargon: [header pressure, PI-101]
    type: number
    unit: psi
    possible: [0, 200]
    normal: [80, 125]
    where: It's the upper right gauge.
    how: [Hold the button for five seconds., Let go.]
    why: Too much lifts the safety valve.
    warning: The pipe beside it is hot.
    if_abnormal: Call the shift lead.
  - id: relief
    name: relief valve lifting
    ask: Is the relief valve lifting?
    normal: no
    when: {pressure: {above: 140}}
  - id: stack
    name: stack temperature
    jargon: [stack temp]
    type: number
    unit: °F
    possible: [50, 1000]
    normal: [300, 450]
    where: It's on the flue.
    how: [Wait for the needle to settle.]
  - id: leaks
    name: leaks
    ask: Any leaks?
    normal: no
    where: Look under the boiler.
    warning: Never feel for a leak by hand.
    if_abnormal: Keep clear of it.
  - {id: place, name: leak location, type: text, when: {leaks: yes}}
  - {id: oil, name: oil level, type: choice, choices: [low, normal, high], normal: [normal]}
  - {id: meter, name: water meter, type: number, rising: true, max_change: 500, required: true}
