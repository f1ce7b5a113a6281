title: Truck check
assets: [truck 1, truck 2, truck 3, truck 4, truck 5, truck 6, truck 7, truck 8, truck 9, truck 10,
  truck 11, truck 12, truck 13, truck 14, truck 15, truck 16, truck 17, truck 18]
every: day
valid_for: 12h
steps:
  - {id: hours, name: hour meter, type: number, unit: hours, rising: true, max_change: 30}
  - id: brakes
    name: service brake
    ask: Does the service brake hold?
    normal: yes
    critical: true
    if_abnormal: Park it and tell the shift lead.
  - id: pressure
    name: hydraulic pressure
    type: number
    unit: bar
    possible: [0, 300]
    normal: [140, 180]
    if_abnormal: Lower the forks and stand clear.
  - {id: leaks, name: leaks, ask: "Any leaks?", normal: no}
