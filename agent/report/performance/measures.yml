# The measures of the agent, in the order shown. `of` names what each count is a count of.
completion:
  title: Task completion
  meaning: Runs begun that reached the end.
  of: run
turns:
  title: Turns per reading
  meaning: With greetings, coaching and corrections.
  of: reading
  format: "{:.2f}"
  scale: [0, null]
time:
  title: Time per reading
  meaning: Without pauses and breaks.
  of: reading
  format: "{:,.1f} s"
  scale: [0, null]
delay:
  title: Response delay
  meaning: The median time to answer a message.
  of: turn
  format: "{:,.0f} ms"
  scale: [0, null]
slow_delay:
  title: Response delay, 95th percentile
  of: turn
  format: "{:,.0f} ms"
nuf:
  title: NUF
  meaning: Each turn, judged from 1 to 5 by the reply to it.
  of: turn
  format: "{:.2f}"
  scale: [1, 5]
flow:
  title: Flow
  meaning: Turns that got closer without repeating.
  of: turn
helped:
  title: “Have I helped you?”
  meaning: Answers that were yes.
  of: answer
turn_thumbs:
  title: Thumbs on turns
  meaning: Thumbs that were up.
  of: thumb
dialog_thumbs:
  title: Thumbs on dialogs
  meaning: Thumbs that were up.
  of: thumb
agreement:
  title: NUF agrees with thumbs
  meaning: A fault if down, and none if up.
  of: thumb
returning:
  title: Who comes back
  meaning: People who had used it on an earlier day.
  of: person
would_return:
  title: “Would you use it again?”
  meaning: Answers that were yes.
  of: answer
