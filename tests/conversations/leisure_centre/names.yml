- test: a section is named on the way in
  turns:
    - {say: less detail}
    - {say: "1.5", says: "1.5. pH?"}
    - {say: "pH 7.4, water temp 28, clarity ok", says: "7.4, water temp 28, water clarity OK"}
    - {say: yes, says: "LEARNER POOL free chlorine?"}

- test: shorthand in a name is spoken
  turns:
    - {say: go to lights out, says: the number of lights out}
    - {say: go to CO2 alarm, says: the CO2 alarm}
    - {say: go to pipework}
    - {say: yes, says: No leaks from pipework.}
