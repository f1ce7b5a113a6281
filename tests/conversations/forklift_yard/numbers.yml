- test: a meter - Two nine four oh.
  turns:
    - {say: Two nine four oh., all_values: {hours: 2940}}

- test: a meter - That's 1,507 hours.
  turns:
    - {say: "That's 1,507 hours.", all_values: {hours: 1507}}

- test: a meter - Um, eight hundred and twelve.
  turns:
    - {say: "Um, eight hundred and twelve.", all_values: {hours: 812}}

- test: a meter - It's got 4,118 hours on it.
  turns:
    - {say: "It's got 4,118 hours on it.", all_values: {hours: 4118}}

- test: a meter - Hang on, it's dusty. 2,204.
  turns:
    - {say: "Hang on, it's dusty. 2,204.", may_confirm: true, all_values: {hours: 2204}}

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

- test: a meter - Looks like 1875 to me.
  turns:
    - {say: Looks like 1875 to me., all_values: {hours: 1875}}

- test: a share - About 55 percent.
  turns:
    - say: go to the battery charge
    - {say: About 55 percent., all_values: {charge: 55}}

- test: a share - Fifty, sorry, fifteen.
  turns:
    - say: go to the battery charge
    - {say: "Fifty, sorry, fifteen.", all_values: {}, act: confirm, pending: 15}

- test: a share - Charged to 95.
  turns:
    - say: go to the battery charge
    - {say: Charged to 95., may_confirm: true, all_values: {charge: 95}}

- test: a share - Only 45.
  turns:
    - say: go to the battery charge
    - {say: Only 45., all_values: {charge: 45}}

- test: a share - It was 90, it's 70 now.
  turns:
    - say: go to the battery charge
    - {say: "It was 90, it's 70 now.", may_confirm: true, all_values: {charge: 70}}

- test: a share - Two bars.
  turns:
    - say: go to the battery charge
    - {say: Two bars., all_values: {}, says: bar into percent}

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
    - {say: "Forty, forty-five.", all_values: {}, says: just one answer}

- test: a length - Three centimetres and a half.
  turns:
    - say: go to the fork thickness
    - {say: Three centimetres and a half., all_values: {}, act: confirm, pending: 35}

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
    - {say: 40 kilos, all_values: {}, says: kilograms into millimeters}

- test: a length - 37 at the heel.
  turns:
    - say: go to the fork thickness
    - {say: 37 at the heel., may_confirm: true, all_values: {fork: 37}}
