- test: a setting and an excuse are not stored as readings
  turns:
    - {say: "It's been set at 105", values: {}}
    - {say: "105, stack temp 410", step: leaks}
    - {say: "No, I forgot", values: {leaks: null}}
