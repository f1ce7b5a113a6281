# Each word, and how timetables shorten it. A street's kind and side may go unsaid.
streets:
  street: st, str
  avenue: ave, av
  road: rd
  boulevard: blvd, bl, blv
  drive: dr
  lane: ln
  court: ct
  place: pl
  parkway: pkwy, pky
  highway: hwy
  freeway: fwy
  expressway: expy, expwy
  turnpike: tpke, tpk
  terrace: ter, terr
  circle: cir
  trail: trl
  way: wy
  route: rt, rte
directions: {north: n, south: s, east: e, west: w, northeast: ne, northwest: nw, southeast: se, southwest: sw}
others:
  square: sq
  center: ctr, cntr
  station: stn, sta
  hospital: hosp
  university: univ
  apartments: apts
  building: bldg
  department: dept
  heights: hts
  mount: mt
  plaza: plz
  park: pk
  junction: jct
  terminal: term
  school: sch
  elementary: elem
  medical: med
  international: intl
  market: mkt
  village: vlg
  crossing: xing
  bridge: brg
  extension: ext
  opposite: opp
  junior: jr
  northbound: nb
  southbound: sb
  eastbound: eb
  westbound: wb
  high school: hs
  transit center: tc
  martin luther king: mlk
# What these stand for when a name follows them: "St Mary", "Dr King".
titles: {st: saint, dr: doctor}
# A letter after one of these is only a letter.
lettered: bay, gate, platform, stand, stop, lot, building, terminal, track, zone

# Between the streets of a corner, or the parts of a name.
crossings: and, at, on, near, by, in
# Never a help in telling stops apart.
empty: the, of, is, stop, corner, intersection, for
# Which side of the street, or which bay: all are one place.
side: '(?i)\b(?:(?:north|south|east|west|in|out)bound|[nsew]b|[fn]s|(?:far|near) ?side|opp(?:osite)?)\b\.?|\b(?:bay|gate|platform|stand|track) #?(?:[a-z]?\d{1,2}[a-z]?|[a-z])\W*$'

# What a person may call a stop that has one of these words. It is offered, and never assumed.
kin:
  hospital: medical, health, clinic, infirmary
  train: amtrak, rail, railway, railroad
  college: university, campus
  university: college, campus
  mall: shopping, plaza
  airport: airfield
  4th: forth
  forth: 4th
# These mean something else to each person, so "home" is never taken for Home Depot unasked.
personal: home, house, work, office, town, city, church, store, doctor, school, county
