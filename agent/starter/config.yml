# This site's settings. All are optional: remove the # before those that you want.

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
