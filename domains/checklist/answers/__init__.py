"""From an utterance to the answers in it. `reader.Reader` is the way in.

1. `utterance` marks numbers, states, yeses and cues, whatever the step.
2. `values` (`quantities`, `choices`, `findings`) reads words as the value of a given step, and
   `names` finds the steps that words name.
3. `segments` picks the cheapest cut into values, names and other words; `clauses` groups them.
4. `claims` gives each value a step (or, in `sharing`, several),
   `doubts` weighs it, and `verdicts` settles each step.

To teach it a word, add it to the YAML file beside the module, and a case to the tests' tables.
"""
