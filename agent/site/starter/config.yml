# This site's settings. All are optional: remove the # before those that you want.

# time_zone: America/Chicago           # by default, the machine's
# shifts: ["06:00", "14:00", "22:00"]  # when each starts

# voice:
#   microphone: jabra  # any part of a name that `heedful doctor` lists
#   speaker: jabra

# emergency:
#   message: Press the red button by the door, or call extension 2222.
#   phrases: [gas leak, someone is hurt]

# Rasa's own keys, such as `pipeline`, replace the bundled ones if they are given here.
# pipeline:
#   - name: agent.components.Understanding
#   - name: agent.components.NufScorer
#   - name: agent.components.UserModel
#     adapt: false
#     detail: plain
