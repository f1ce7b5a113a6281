no clues: I have no clues to give yet. A checklist needs to say where at least two things are.
too few: "{title} has too few clues for a game."
changed: That checklist has changed, so this game can't go on.
which: Which shall we play, {titles}?
which again: Name a checklist, such as {titles}. Or say "you choose".
which help: The clues come from one checklist.

first game: I'll describe {count} things from {title}, and you name them.
scoring: Each is worth 3 points, less if you need another clue.
other game: "{count} things from {title}."
next game: "{count} more from {title}."
to beat: Your best is {points}.
help: Name the thing I'm describing. Or say another clue, choices, pass, or score.

first: [First one., Here's the first.]
next: [Next one., "Number {number}.", Here's another., "On to number {number}."]
last: [Last one., And the last.]
where: ["{clue} What am I describing?", "{clue} What am I thinking of?", "{clue} What's your guess?"]
how: ["To check it: {clue} What could it be?", "Here's what you do. {clue} What are you checking?"]
again: "The clue is: {clue} What's it called?"
choices: Is it {names}?
choices again: "Pick one: {names}?"

right at once:
  - "Yes, {name}! {points}."
  - "Straight away, {name}. {points}."
  - "Spot on, {name}. {points}."
  - "That's it, {name}. {points}."
  - "Right first time, {name}. {points}."
right: ["Yes, {name}. {points}.", "Got it, {name}. {points}.", "There you go, {name}. {points}."]
streak: That's {count} in a row.
wrong: ["Not {name}.", "No, not {name}.", "Good try, but not {name}."]
wrong unknown: [Not that., "No, it's something else.", That's not it.]
warm: ["Close, but not quite.", You're warm.]
tried: You've tried that one.
fits too: That fits too, but I mean another. Here's a free clue.
unclear: That could be more than one thing. Which do you mean?
missed: ["No, the answer is {name}.", "Bad luck. That one was {name}."]
reveal: ["The answer is {name}.", "That one was {name}.", "I was thinking of {name}."]

score: You have {points}, with {left} to go.
quit: You finish on {points}.
result: You named {right} of {count}, for {points} out of {most}.
perfect: A perfect game!
new best: That beats your best of {best}.
revise: "One to look for on your next round: {name}."
unseen: There are {count} more that I haven't asked you.
replay: [Another game?, Shall we play again?, One more game?]
replay again: Say yes for another game, or no to finish.
