- test: a meter - Thirty-four twelve.
  turns:
    - {say: "Thirty-four twelve.", all_values: {hours: 3412}}

- test: a meter - Clock says 3,412.6.
  turns:
    - {say: "Clock says 3,412.6.", all_values: {hours: 3412.6}}

- test: a meter - three thousand four hundred and six hours
  turns:
    - {say: three thousand four hundred and six hours, all_values: {hours: 3406}}

- test: a meter - Okay, we're at 2890.
  turns:
    - {say: "Okay, we're at 2890.", all_values: {hours: 2890}}

- test: a meter - It's showing, uh, five one two seven.
  turns:
    - {say: "It's showing, uh, five one two seven.", all_values: {hours: 5127}}

- test: a meter - Truck 7.
  turns:
    - {say: Truck 7., all_values: {}}

- test: a meter - It was 3400 on Friday.
  turns:
    - {say: It was 3400 on Friday., all_values: {}}

- test: a meter - Looks like 1875 to me.
  turns:
    - {say: Looks like 1875 to me., all_values: {hours: 1875}}

- test: a share - Eighty-five.
  turns:
    - say: go to the battery charge
    - {say: "Eighty-five.", all_values: {charge: 85}}

- test: a share - It's at 60% right now.
  turns:
    - say: go to the battery charge
    - {say: "It's at 60% right now.", all_values: {charge: 60}}

- test: a share - A hundred percent.
  turns:
    - say: go to the battery charge
    - {say: A hundred percent., all_values: {charge: 100}}

- test: a share - Three quarters full.
  turns:
    - say: go to the battery charge
    - {say: Three quarters full., all_values: {charge: 75}}

- test: a share - Under 50.
  turns:
    - say: go to the battery charge
    - {say: Under 50., all_values: {}}

- test: a share - Down to twenty.
  turns:
    - say: go to the battery charge
    - {say: Down to twenty., all_values: {}, act: confirm, pending: 20}

- test: a share - 20 / Yeah, it really is.
  turns:
    - say: go to the battery charge
    - say: 20
    - {say: "Yeah, it really is.", all_values: {charge: 20}}

- test: a share - 20 / That's what I'm reading.
  turns:
    - say: go to the battery charge
    - say: 20
    - {say: That's what I'm reading., all_values: {charge: 20}}

- test: a share - 20 / No, no, seventy.
  turns:
    - say: go to the battery charge
    - say: 20
    - {say: "No, no, seventy.", all_values: {charge: 70}}

- test: a share - Forty, forty-five.
  turns:
    - say: go to the battery charge
    - {say: "Forty, forty-five.", all_values: {}}

- test: a length - Thirty-eight mil.
  turns:
    - say: go to the fork thickness
    - {say: "Thirty-eight mil.", all_values: {fork: 38}}

- test: a length - 39.5 millimetres
  turns:
    - say: go to the fork thickness
    - {say: 39.5 millimetres, all_values: {fork: 39.5}}

- test: a length - Four centimeters.
  turns:
    - say: go to the fork thickness
    - {say: Four centimeters., all_values: {fork: 40}}

- test: a length - An inch and a half.
  turns:
    - say: go to the fork thickness
    - {say: An inch and a half., all_values: {fork: 38.1}}

- test: a length - I measured 41.
  turns:
    - say: go to the fork thickness
    - {say: I measured 41., all_values: {fork: 41}}

- test: a length - 40 kilos
  turns:
    - say: go to the fork thickness
    - {say: 40 kilos, all_values: {}}
