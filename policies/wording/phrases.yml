# All that the agent says in its own words.
# An entry is a sentence, a list of sentences, or either by level of detail (`plain` stands in for a
# level that is not given). Someone who is annoyed gets the `brief` level, which has no pleasantries.
# Listed questions are chosen by how well each has done at the site; other lists take turns.
# Brief questions never vary: veterans work by rhythm.

# Opening and closing
hello: Hello.
hello_name: Hello, {name}.
how_may_i_help: How may I help you?
menu:
  - I can do {titles}. What would you like?
  - You can ask for {titles}. Which shall we do?
  - There's {titles}. Name one, or say "stop".
which_task: Did you mean {titles}?
cant: [I can't help with that., That's beyond me., I don't know about that., That's not something I can do.]
way_forward:
  - Name one of those, or say "stop".
  - Shall we do one of the others? Just name it.
  - Say "help" to hear what I can do.
moved_on: You've been talking to me somewhere else, so I haven't taken that as an answer.
rest_dropped: I haven't recorded the rest of what you said. Say it again if it belongs here.
left_unconfirmed: That last reading wasn't confirmed, so it isn't stored.
back_to: Back to {title}.
unfinished: You left {title} unfinished. Say "carry on" to go back to it.
starting: {brief: "Starting {title}.", plain: "Let's start {title}."}
resuming: {brief: "Resuming {title}.", plain: "Let's carry on with {title}."}
run_age: It was begun {age} ago.
outdated: The checklist has changed since you began, so this run keeps the old one.
last_reading: "The last thing I stored: {reading}."
first_time: {brief: "", plain: Say "help" whenever you want directions.}
finished: That's {title} done.
summary_abnormal: "Abnormal: {items}."
summary_concerns: "Concerns: {items}."
summary_normal: Nothing was abnormal.
summary_skipped: "Skipped: {items}."
was_i_helpful: Was I helpful to you, yes or no?
glad: {brief: Goodbye., plain: Glad to hear it. Goodbye.}
sorry_not_helped: I've noted it. Goodbye.
goodbye: Goodbye.
stopped: Stopped. Your readings are saved, and we can carry on from here next time.
abandoned: Abandoned. The readings so far stay on record.
unconfirmed: "Not confirmed, so not stored: {readings}."

# The talk with a service
closing_help: Have I helped you?
closing_fun: Was that fun?
closing_company: Was I good company?
use_it_again: Would you use this again?
time_to_write: Take your time to write that down, and say "OK" when you're ready.
put_it_right: Tell me what it should be.
can_say: You can say repeat, slower, wait, or "that's enough".
way_back: For your readings, first say "back to the round".
way_out_of_service: To leave this, say "that's enough".

# Attention
sleeping: I'll ignore all talk until you say "wake up" or "I'm back".
still_asleep:
  - I'm asleep, so I didn't take that. Say "wake up" or "ready".
  - That wasn't stored. Say "wake up" or "ready" first.
is_it_danger: Is someone in danger?
emergency_not_saved: I couldn't add that to the records, so I've put it in my log.
after_emergency: Say "ready" if you're all right and want to go on.

# Asking
section: {brief: "{section}.", plain: "Section: {section}."}
first_of_run: First, {step}.
next_step: ["Next, {step}.", "Now for {step}.", "On to {step}."]
changed: The instructions for {step} have changed. Say "help" to hear them.
ready_for_more: ["Ready to go on?", "Shall I go on?"]
good: {plain: "", coach: Good.}
again: ["Once more: {text}", "Here it is again: {text}", "One more time: {text}", "Again: {text}"]
say_when_ready: Say "OK" when you're ready.
revisit: I have {reading}. To leave that, say "keep it".
back_to_skipped: That leaves {step}, which you skipped. Say "skip" again to leave it out.
back_to_required: That leaves {step}, which is required.
ask_amount:
  brief: "{name}?"
  plain:
    - "{what_is} {step}, in {unit}?"
    - What do you get for {step}, in {unit}?
    - Tell me {step}, in {unit}.
  coach: ["What does it read, in {unit}?", "What's the reading, in {unit}?"]
ask_other:
  brief: "{name}?"
  plain: ["{what_is} {step}?", "What do you have for {step}?", "Tell me {step}."]
ask_choice:
  brief: "{name}?"
  plain: ["{is} {step} {choices}?", "What about {step}: {choices}?", "For {step}: {choices}?"]
ask_several: {brief: "{name}?", plain: "For {step}, name all that apply: {choices}."}
ask_own: "{ask}"
ask_own_choice: {brief: "{ask}", plain: "{ask} The choices are {choices}."}
ask_sound: {brief: "{name} OK?", plain: "{is} {step} OK?"}
ask_fault: Any {name}?
ask_checked: {brief: "{name}. OK?", plain: "{name}. Is that OK?"}
ask_found: "{name}. Any found?"
ask_free: Free of {name}?
ask_so: "{name}. Is that so?"

# Reading back
converted: "{said} is {value}."
converted_for: "{said} is {value} for {step}."
in_range: {plain: "", coach: That's in the normal range.}
as_it_should_be: {plain: "", coach: That's as it should be.}
flagged: {brief: Flagged., plain: I've flagged that as abnormal.}
flagged_step: {brief: "Flagged {step}.", plain: "I've flagged {step} as abnormal."}
withdrawn: So I've withdrawn {steps}.
kept: Keeping {reading}.
restored: Undone. Back to {reading}.
undone: I've taken back your answer for {step}.
noted: I've added that note.

# Confirming
confirm_doubtful:
  - I heard {value}. Is that right?
  - I got {value}. Is that correct?
  - Was that {value}?
  - Did you say {value}?
confirm_yes_no:  # never "Did you say no leaks?", which "no" could mean to agree with
  - I heard {value}. Is that right?
  - I got {value}. Is that correct?
confirm_text: 'I heard: "{value}". Is that right?'
confirm_high: {brief: "{value} is high. Right?", plain: "{value} is above the normal range. Is that right?"}
confirm_low: {brief: "{value} is low. Right?", plain: "{value} is below the normal range. Is that right?"}
confirm_fell: "{value} is lower than last time, and this meter only goes up. Is that right?"
confirm_jumped: "{value} is a big change since last time. Is that right?"
consent_to_skip: Shall we skip {step}?
consent_to_skip_section: Shall we leave out the rest of this section?
consent_to_skip_rest: Shall we leave out the rest of the checklist?
consent_to_not_applicable: Shall I mark {step} as not applicable?
consent_to_cant_read: Shall I record that you can't read {step}?
consent_to_undo: Shall I undo the last entry?
consent_to_note: Shall I add a note? {words}
consent_to_stop: Do you want to stop here?
consent_to_introduce: Is your name {words}?
consent_to_abandon: If you abandon this run, you can't come back to it. Abandon it?
consent_to_forget_me: I'll erase your profile and the log of our talks. Your name, readings, notes and findings stay on record. Shall I?
consent_to_name_carer: Shall I let {words} see all your personal records, such as your check-ins?
lesson: So "{words}" means {meaning}?
learned: I'll remember that.
words_for_note: What's the note?
words_for_cant_read: What's stopping you from reading {step}?
words_for_skip_section: Why are you leaving this section out?
words_for_skip_rest: Why are you leaving the rest out?
never_mind: OK.
name_not_taken: I haven't taken a name. You can say "my name is", and then your name.

# When a turn gets nowhere. The wordings differ, so that a failed one is not said twice running.
not_understood: [I didn't catch that., I didn't understand that., I missed that., I didn't get that.]
not_stored: ["OK, I won't store that.", "All right, not that.", "I've dropped that."]
hard_to_hear: [It's hard to hear you., Try closer to the microphone., It's still hard to hear.]
apology: Sorry about that.
go_ahead: Go ahead. I'll leave you longer.
impossible:
  - I heard {value}, which isn't possible for {step}.
  - "{value} can't be right for {step}."
several:
  - I heard {options}, and I can only store one.
  - I need just one answer for {step}.
vague_number: [I need the number itself., Give me your closest reading.]
vague: [I need a definite answer for that one., I can't tell which answer that is.]
not_current: [I need the reading as it is now., I can only store what you see now.]
wrong_unit:
  - I heard {options}, but {step} is in {unit}.
  - I can't turn {options} into {unit}.
no_unit: I heard {options}, but {step} has no unit.
which_choice: ["That could be {options}.", "I can't tell if that was {options}."]
which_step: That could be {steps}. Say it again with the full name.
does_not_apply: Given your other answers, {step} isn't needed.
no_such_step: I can't find "{name}" on this checklist.
unknown_step: I can't place "{words}" on this checklist.
name_a_step: Say "go to" and the name of the step.
wants_amount: ["I need a number, in {unit}.", "I need just the number. You can say it digit by digit."]
wants_number: [I need a number., I need just the number. You can say it digit by digit.]
wants_yes_no: [I need a yes or a no., I need just one word. Yes or no will do.]
wants_choice: [I need you to pick one., Say just the word that fits best.]
wants_one_of_many: ["I need one of these: {choices}.", "Say whichever fits best: {choices}."]
wants_several: Name any that apply, out of {choices}, or say "none".
wants_text: Just tell me in your own words.
yes_or_no:
  - I'm checking before I store it. Say yes, or give me the right answer.
  - Say yes if I have it right, and no if I don't.
way_out: If you're stuck, say "skip", "I can't read it" or "stop".
way_out_keep: To leave it as it is, say "keep it".
take_a_break: Let's pause there. Say "ready" to try again, or "skip" or "stop".
no_hurry: {brief: "", plain: [No hurry., Take your time.]}
offer_help:
  brief: Say "help" for directions.
  plain: No hurry. Say "help" if you'd like directions.
pausing: I'll wait. Say "ready" when you want to go on.
waiting: {brief: Say "ready" to go on., plain: Take your time. Say "ready" when you want to go on.}
still_paused:
  - Still paused. Say "ready" to go on.
  - I'm waiting until you say "ready".
aside: When you're ready.

# Help
commands: You can also say repeat, where is it, go back, skip, wait, slower, or stop.
how_coaching_works:
  - Say "OK" when you're ready for the next part.
  - There's nothing to answer yet. Just tell me when to go on.
no_where: The checklist doesn't say where to find {step}.
no_how: The checklist has no instructions for {step}.
no_why: The checklist doesn't give a reason for {step}.
no_normal: The checklist doesn't say what's normal for {step}.
normal_is: Normal for {step} is {normal}.
normal_answer: The normal answer is {normal}.
recalled: I have {reading}.
no_past: I don't give earlier runs' readings, so that yours stays your own.
was_skipped: You skipped {step}.
not_yet: I don't have {step} yet.
nothing_yet: I haven't stored anything just now.
nothing_to_undo: There's nothing to undo.
time: It's {time}.
first_step: This is the first step.
none_left: Nothing is left.
one_left: "Just one step is left: {steps}."
left: "{count} steps are left: {steps}."

# Assets
which_asset: Which {noun}?
name_an_asset: First I need to know which {noun}. I have {assets}.
cant_find_asset: I have {assets}. Name another, or say "next {noun}" for one that's due, or "stop".
no_such_asset: I don't have "{name}" on this checklist. I have {assets}.
consent_to_asset: Was that {what}?
at_asset: "{asset}."
resuming_asset: Carrying on with {asset}.
asset_left_open: I've left {asset} unfinished, with its readings.
readings_are_on: Your readings so far are on {asset}, and I can't move them. If they don't belong there, say "abandon".
assets_unfinished: You left {assets} unfinished.
no_other_asset: There's no other {noun} left to do.
no_assets_left: None is left {period}.
one_asset_left: "One is left {period}: {assets}."
assets_left: "{count} are left {period}: {assets}."

# What is due
no_schedule: No checklist here is on a schedule.
due: "{title} is due {period}{on}."
all_done: "{title} is done for {period}."
missed: It was missed {period}{on}.
on_all: on all {count}, {assets}
this_shift: this shift
this_day: today
this_week: this week
this_month: this month
last_shift: last shift
last_day: yesterday
last_week: last week
last_month: last month

# Who is speaking, and whose round it is
who_is_speaking: Who's speaking?
who_again: I need a name before we go on. Who's speaking?
is_it: Is that {name}?
new_name: I haven't met {name} before. Is that your name?
sounds_alike: I heard {name}, which sounds like {other}. Is {name} right?
signed_out: You're signed out.
readings_saved: Your readings are saved.
signed_in_elsewhere: You're signed in as {name}. To change that, sign out on your device.
consent_to_take_over: Take over the round that {name} has open?
which_round: "{name} has {assets} open. Which one?"
whose_round: '{names} have rounds open. Say whose, as in "take over from {name}".'
taken_over: You've taken it over from {name}.
no_such_person: I don't know anyone called {name}.
no_round_of: "{name} has no round open{on}."
no_round_open: Nobody else has a round open.
round_is_yours: That round is already yours.
round_passed_on: "{holder} has already taken over from {name}."
round_begun: '{name} has begun this one. To go on from there, say "take over from {name}".'
round_lost: "{name} has taken over your round{on}, with your readings so far. I can't add yours to it now."
round_lapsed: The round{on} that was begun {when} has run out of time, so I can't add to it. Its readings stay on record.

# Findings
what_was_done: {brief: "What did you do about {steps}?", plain: "What have you done about {steps}?"}
action_explained: Tell me in your own words, or say "nothing yet".
action_recorded: {brief: Noted., plain: I've added that to the finding.}
consent_to_action: 'I heard: "{words}". Is that right?'
finding_open:
  brief: Finding still open on {step}, from {name} {when}.
  plain: There's a finding still open on {step}, which {name} reported {when}.
critical: That's critical, so I've marked {asset} as failed.
critical_withdrawn: The critical fault on {step} is withdrawn.
still_failed: "{asset} is marked as failed, until someone clears it."
summary_failed: "{asset} has failed."
open_findings: "Still open on {asset}: {items}."
a_finding: "{step}, from {name} {when}"
unplaced_findings: "Still open from before this checklist changed: {items}."
found_under: "{step} on {asset}, which may be this one"
failed_under: "a critical fault of {step} on {asset}, which may be this one"
no_findings: No finding is open on {asset}.
repair_with_finding: I can't order repairs, but I've added your request to the finding on {step}.
repair_as_concern: I can't order repairs, but I've kept your request as a concern.

# Concerns
concern_kept: {brief: Concern noted., plain: I've kept that as a concern.}
concern_undone: 'I''ve taken back the concern, "{words}".'
earlier_concern: 'A concern from {name} {when}: "{words}".'
more_concerns: The record has {count} more.

# Out of service, and off the scale
consent_to_down: Shall I mark {what} as out of service, and leave out the rest of its checks?
down: I've marked {what} as out of service.
down_undone: I've put those checks back.
name_what_is_down: Tell me which, as in "{asset} is locked out".
finished_down: So we're finished with {title}.
summary_down: "Left out as out of service: {steps}."
consent_to_off_scale: Shall I record {what} as off the scale?
revisit_off_scale: I have {reading}. To leave that, say "skip".
off_scale: I've recorded {step} as off the scale, and flagged it as abnormal.

# Skipping
skipped: {brief: Skipped., plain: "Skipping {step} for now."}
skipped_required: We'll come back to {step}, because it's required.
left_out_many: I've left out {steps}, with your reason.
none_to_leave_out: There's nothing there that I can leave out.
required_stay: I still need {steps} that the checklist requires.
no_section: This step isn't in a section. Say "skip" for the step, or "skip the rest".
left_out: Leaving out {step}.
required: I can't leave out {step}. If you can't read it, say so and tell me why, or say "stop".
not_applicable: I've marked {step} as not applicable.
unreadable: I've recorded why you couldn't read {step}.

# Requests about how we speak
slower: I'll slow down.
faster: I'll speed up.
louder: I'll speak up.
quieter: I'll speak more softly.
more_detail: I'll take you through each step.
less_detail: I'll keep it short.
new_here: I'll take you through each step, and say less as you get to know them.
more_time: I'll give you more time.
confirm_more: I'll check each answer with you before I store it.
confirm_less: I'll check only when I'm unsure, or a reading is abnormal.
adapt: I've dropped your settings, and I'll go by how you get on.
forgotten: >-
  I've forgotten your profile and the log of our talks. Your name stays on record, with your readings,
  notes, concerns and findings, in your own words, and any carer that you named.
carer_named: "{name} can now see your personal records. To end that, say \"stop sharing my check-in\"."
carer_dropped: No carer can see your personal records now.
carer_needs_name: Tell me your own name first.
carer_unknown: I don't know anyone called {name} here, so I've shared nothing.
welcome: {brief: "", plain: You're welcome.}
glad_it_helped: {brief: "", plain: Glad it helped.}
jargon_means: '"{term}" is another name for {step}.'
also_called: People here also call that {term}.

# "Why are you talking like that?"
because_asked_coach: I'm taking you through each step because you asked for more detail.
because_asked_plain: I'm using full questions because you asked for them.
because_asked_brief: I'm keeping it short because you asked me to.
because_site: This site gives everyone the same prompts.
because_new: I'm taking you through each step because you said you're new here.
because_coach: I'm giving directions because you asked for help, here or at other steps.
because_plain: I'm using full questions because I can't tell yet how well you know this step.
because_brief: I'm keeping it short because you've been answering without help.
because_asked_rate: My speed is the one you asked for.
because_repeats: I've slowed down because you asked me to repeat a few things.
because_own_rate: My speed follows yours.
because_annoyed: I've cut the small talk because I seemed to be annoying you.
how_to_change: You can ask for more or less detail, or for me to go slower or faster.
