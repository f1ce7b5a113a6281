# What a repair says first. A bot changes any of these under `say` in its config.yml.
say:
  forget_me: OK, I've erased your preferences and my log of our talks. Any other records here are kept.
  repeat: ""
  puzzled: Sorry, let me try again.
  slower: OK, slower.
  faster: OK, faster.
  louder: OK, louder.
  quieter: OK, quieter.
  more_detail: OK, more detail.
  less_detail: OK, I'll keep it short.
  more_time: Take your time.
  adapt: OK, back to normal.
  let_me_finish: Sorry, go ahead.
  wrong: Sorry about that.
  complain: Sorry about that.
  what_next: What would you like to do?  # after either of those, if the bot had asked nothing

# "I don't understand" is about the bot's words. "Help" and "I don't know" are for the bot itself.
lost: understand follow following confused confusing lost mean means sense
# "That's wrong" may be the answer to a question that begins with one of these.
opens_yes_or_no: is are was were am do does did have has shall should can could will would right correct ok okay
# "It's too loud" may be what is wrong with their fridge.
of_a_thing: it it's its the my they they're
# Before other words, "sorry" asks for no repeat.
apology: ^(i'm )?sorry\W+(?=\w)
