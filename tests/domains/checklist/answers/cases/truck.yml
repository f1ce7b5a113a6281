- focus: {step: tyres}
  cases:
    tyres=yes: [ok, good, "yes", they're fine, tires look good, all good, no problems, in good condition]
    tyres=no: [they're worn, bald, not good, "no", flat, they're no good, the tyres are damaged]
    tyres=yes horn_works=yes: ["fine, horn works", tyres ok horn ok, "tyres good, horn's working"]
    horn_works=no: [the horn doesn't work, horn's broken, horn is dead, horn not working]
    belt=yes: [the fan belt is worn]
    belt=no: [fan belt's fine]
    belt=no?: [the belt isn't worn]
    fuel=1/2: [fuel half, fuel's at a half]
    odometer=45210: ["mileage 45,210", odometer four five two one zero]
  free:
    tyres=yes: [not bad]
    unsure: [mostly ok, one is flat but the rest are good, kind of ok]
- focus: {step: horn_works, last: tyres, values: {tyres: yes}}
  cases:
    horn_works=yes: [it works, works fine, it does, "yep, working", sounds good]
    horn_works=no: [it doesn't, it doesn't work, broken, "no, it's broken", "no", not working]
    tyres=no*: ["sorry, the tyres are worn", change tyres to no]
  free:
    unsure: [it sometimes works, it barely works, actually no, it worked yesterday]
- focus: {step: belt}
  cases:
    belt=no: ["no", it's fine, all good, not worn, no wear, like new]
    belt=yes: ["yes", it's worn, slightly worn, it's frayed]
  free:
    belt=yes: [a bit]
- focus: {step: damage}
  cases:
    damage=no: ["no", none, no damage, all good, nothing wrong, undamaged]
    damage=yes: ["yes", there's a dent, some damage, it's cracked]
  free:
    damage=yes: [a scratch on the door]
- focus: {step: fuel}
  cases:
    fuel=3/4: [three quarters, "3/4", about three quarters, three quarters full, "0.75"]
    fuel=1/2: [half, a half, half full]
    fuel=1/4: [a quarter, quarter]
    fuel=full: [full, it's full, fool]
    vague: [almost empty, just over half, not full]
- focus: {step: lights}
  cases:
    lights=head+brake: [head and brake, "brake, head"]
    lights=left indicator: [left indicator, the left indicator]
    lights=tail: ["head, sorry, tail", tail but not brake]
    lights=: [none, none of them]
    lights=head+tail+brake+left indicator+right indicator: [all of them]
    lights=head+brake+left indicator+right indicator: [all except the tail]
    vague: [no head or tail, not head nor tail, none and tail]
  free:
    lights=head+brake: [the head and the brake lights]
    unsure: [indicator]
- focus: {step: extinguisher}
  cases:
    extinguisher=yes: ["yes", yep, it's there, it is]
    extinguisher=no: ["no", nope, it's missing]
    extinguisher=n/a: ["N/A", not applicable]
  free:
    unsure: [no idea, "no, slow down"]
- focus: {step: brakes}
  cases:
    brakes=pass: [pass, passed, ok, all good]
    brakes=fail: [fail, it failed, didn't pass, not ok, no good]
- focus: {step: tread}
  cases:
    tread=0.25: [a quarter of an inch, "1/4\"", quarter inch, "8/32", ".25 in"]
    tread=0.315: [eight millimeters]
    tread=63: [five feet three, 5 ft 3 in]
- focus: {step: tray}
  cases:
    tray=yes: [fine, the drip tray is ok, "yes"]
    tray=no: [it's cracked, the drip tray is missing]
