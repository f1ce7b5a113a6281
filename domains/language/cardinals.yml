small: zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen,
  fourteen, fifteen, sixteen, seventeen, eighteen, nineteen
tens: twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety
others: {nought: 0, nil: 0, niner: 9, fife: 5}
# Zero only beside other digits: "one oh four".
oh: oh, o, ought, aught
repeats: {double: 2, triple: 3, treble: 3}
# Powers of ten.
scales: {thousand: 3, lakh: 5, million: 6, crore: 7, billion: 9, trillion: 12, quadrillion: 15,
  quintillion: 18, sextillion: 21}
