"""From an utterance to the answers in it.

1. Recognisers find spans: `names` of steps, and candidate values (`quantities`, `pairs`, `choices`,
   `findings`). They decide nothing. `context` holds them for one utterance.
2. `grammar` tries to explain every word with the templates of grammar.yml. `placing` gives each
   value a step, and `verdicts` settles what was said of each step.
3. `free_speech` puts all that the grammar does not explain to the reader.

A phrasing that is missed is mended with training examples for the reader, not with code.
"""
