# Contractions.
endings: {"n't": not, "'s": is, "'re": are, "'ve": have, "'m": am, "'ll": will, "'d": would}

# One spelling for each word, and the ways that typists and recognisers write it.
spellings:
  can not: can't, cant, cannot
  will not: won't, wont
  is not: ain't, aint, isnt
  are not: arent
  was not: wasnt
  do not: dont
  does not: doesnt
  did not: didnt
  has not: hasnt
  have not: havent
  could not: couldnt
  it is: its
  that is: thats
  there is: theres
  what is: whats
  they are: theyre
  i am: im
  i have: ive
  let us: let's, lets
  do not know: dunno
  i do not know: idk
  you are: youre
  where is: wheres
  how is: hows
  what did: what'd
  where did: where'd
  going to: gonna
  want to: wanna
  got to: gotta
  give me: gimme
  let me: lemme
  never mind: nevermind
  because: cos, coz, cuz
  thanks: thx
  please: pls, plz
  second: sec
  seconds: secs
  minutes: mins
  hundred: buck
  kind of: kinda
  sort of: sorta
  all right: alright, alrighty, allright
  and: "&"
  ok: okay, okey, kay, okeydokey
  um: umm, ummm, uhm, erm, er, err, hmm, hm, hmmm, ehm
  uh: uhh, uhhh, ah, ahh, ooh, och, phew
  mhm: mm-hmm, mm-hm, mmhmm, mhmm
  forty: fourty
  ninety: ninty
  nought: naught
  gray: grey
  color: colour
  gauge: gage, guage
  tire: tyre
  tires: tyres
  meter: metre
  meters: metres
  liter: litre
  liters: litres
  odor: odour
  mold: mould
  vapor: vapour
  draft: draught
  center: centre
  "°": º, deg, degs, degree, degrees
  "° c": ℃, degc
  "° f": ℉, degf
  "%": percent, pct
  plus: "+"
  inch: '"'
  ft: "'"
