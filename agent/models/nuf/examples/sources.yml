# Phrasings that are borrowed: for each list, the intents that add to it, by where they are kept.
# `commands` is the agent's own examples; the rest are public sets under language/.
wrong: {commands: [wrong], hwu64: [general_negate]}
lost: {commands: [repeat, help, where, how], hwu64: [general_explain, general_repeat], clinc150: [repeat]}
too_fast: {commands: [slower]}
too_wordy: {commands: [less_detail]}
pleased: {commands: [thanks], hwu64: [general_praise], clinc150: [thank_you]}
request:
  commands: [skip, stop, wait, go_on, go_to, note, cant_read, not_applicable, whats_left, whats_normal, recall, greet]
  clinc150: [goodbye]
agreement: {commands: [affirm], hwu64: [general_affirm], clinc150: ["yes"]}
denial: {commands: [deny], clinc150: ["no"]}
unrelated: {clinc150: [oos]}
work_order: {defect-notes: [null]}
