# Rasa's configuration, and the one place where components are chosen.
# Each key of a config.yml in the site's home folder (HEEDFUL_HOME) replaces the one here.
recipe: default.v1
assistant_id: heedful
language: en

importers:
  - name: agent.components.Importer

pipeline:
  - name: agent.components.Understanding
  - name: agent.components.NufScorer  # leave it out for no scores and no repairs
  - name: agent.components.UserModel
    adapt: true  # false: nothing is inferred, and people get only what they ask for
    detail: plain  # what everyone gets when `adapt` is false: coach, plain or brief

policies:
  - name: agent.components.DialogPolicy
