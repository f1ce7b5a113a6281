# "The brakes are soft": a subject, a link, and any other words.
links: is, are, feel, feels, look, looks, seem, seems, sound, sounds, smell, smells, has, have, keep,
  keeps, need, needs
# Subjects that stand for the step being asked. Not "it": the word in "it's gloopy" is one to learn.
pronouns: there, one, some, one of them, some of them, both, somebody, someone
# With one of these, the sentence may be praise, or about someone else.
spoilers: not, no, nothing, never, none, i, me, my, you, your, we, he, she, time
