# Wordings of each command, said at the steam pressure step of the boiler room round. Written and
# labelled by a language model. Misses here have been fixed, so these guard against regressions and
# do not estimate accuracy on new wordings. Fix a miss by its kind, not by adding it as an example.
repeat: |
  sorry, could you run through that one more time
  I didn't get any of that
  what was it you wanted
  say that bit again for me
  you what, mate
  the compressor kicked in, what did you say
  hang on, what was the question
  could I get that again
  repeat please
  would you go over it again
  I missed the start of that
  tell me that again, would you
  sorry, I was miles away, what was that
  couldn't hear over the fan, say again
  one more go at that question please
  what were you saying
  I lost you there
  could you just say it once more
  didn't catch it
  what'd you ask
help: |
  I really don't get this
  what on earth is that
  can you give me a hand
  I'm totally confused
  I don't know what you're talking about
  what's a header
  could you explain
  I have no idea what to do here
  I need a bit of help with this one
  huh, I don't understand the question
  what does psi stand for
  I'm not following
  I'm not really sure what you mean
  what's that mean
  this one's got me confused
  I need help
  can you explain what that is
  honestly no idea
  I don't get it
  what are you asking exactly
where: |
  where exactly is that gauge
  I can't find the thing
  where am I looking
  which gauge are you talking about
  where's it at
  where do I go for that
  can you tell me where it is
  I'm not seeing it, where is it
  what part of the boiler is it on
  where would I find the oil level
  which of these dials is it
  where abouts should I look
  where's that then
  I don't know where to look
  where am I going to find that
  which one am I reading
  can't find it anywhere
  whereabouts on the boiler
  is that the top one or the bottom one
  where is the stack temperature gauge
how: |
  how do I go about checking that
  what's the way to measure it
  how am I meant to read it
  can you walk me through this
  I don't know how to do this one
  how's it done
  tell me the procedure
  how do you check the oil level
  what steps do I follow
  how exactly do I test this
  instructions please
  how do I take the reading
  how do I read that
  how's that checked
  what's the right way of doing it
  show me how
  how would I go about measuring the oil level
  I forget how this one's done
  what do I do to get the reading
  can you tell me how it works
why: |
  why do we even check that
  what's the reason we do this
  why is this needed
  what's it for
  why would that matter
  is there a point to this
  why do you want the oil level
  how come you need that
  what's the purpose
  why are we doing this
  why is it on the round
  remind me why this matters
  why do I need to do this one
  what's the point in checking it
  why's it important
  what do we check that for
  any reason we need this
  why do you keep asking for that
  tell me why
  does it matter
whats_normal: |
  what's it meant to be
  is 105 normal
  what range should it be in
  what's the usual reading
  is a hundred and forty too high
  what would be normal here
  what are the limits on the stack temperature
  what's the expected value
  is that about right
  how high can it go
  what should I be seeing
  what's an acceptable number
  what's it usually
  what should the stack temperature be
  is 90 ok
  what's the allowed range
  is one twenty a bit high
  what are we expecting
  what's the max
  should it be lower than that
what_can_i_say: |
  what am I able to say
  what commands do you know
  tell me my options
  what kind of answers can I give
  what else can you do
  what are the options again
  which commands can I use
  what can I ask
  what choices do I have
  how do I use this thing
  what sort of things can I ask
  what are the commands
  which answers are allowed
  what can you help with
  what options are there
  what words do you understand
go_back: |
  go back one please
  can we go back a step
  previous question
  take me back
  let's do the last one again
  back up a step
  I want to go back to the one before
  return to the previous item
  go back to the stack temperature
  can I redo the previous one
  rewind
  step back one
  back one
  let's go back
  can I go back to the last one
  previous step please
  I need to go back a step
  take me to the one before
  go back a question
undo: |
  undo the last one
  scratch that last reading
  please delete that
  take that last one off
  remove my last answer
  erase that
  cancel that last entry
  get rid of the last value
  strike that
  forget that last number
  undo what I just did
  wipe that one
  undo
  scratch the last one
  delete my last reading
  can you remove that one
  no, take that back
  cancel the last thing I said
  erase what I just said
go_to: |
  go to the oil level
  jump to leaks
  let's do the oil level now
  can we move on to the stack temperature
  change the stack temperature
  I want to correct the stack temp
  take me to the oil level step
  switch over to leaks
  I'd like to do the oil level first
  skip to the oil level
  let me fix the stack temperature
  open up the oil level
  let's jump to the conductivity
  go to leaks please
  can we do the water level next
  I need to change the stack temperature
  move to the makeup meter
  I'd like to go to the flame color
  correct the stack temp please
skip: |
  skip
  let's skip this step
  I'll do this one later
  can I come back to this
  pass
  leave this one for now
  skip that, the pump's off
  move on, I'll get it after
  I want to skip the oil level
  put that off till later
  we'll leave that one out
  let's not do this one now
  skip this
  I'll come back to that one
  let's leave that for later
  can we skip the oil level
  I'll pass on this one
  skip it, I haven't got my torch
  do that one at the end
  miss that out for now
not_applicable: |
  not applicable
  that doesn't apply to this boiler
  n/a
  we haven't got one of those
  there's no such gauge on this unit
  this model doesn't have one
  it isn't fitted here
  not relevant for us
  doesn't apply, it was removed
  this one doesn't have that
  that's not on this machine
  we don't have that here
  that one doesn't apply
  we don't have that gauge
  not applicable, it's been removed
  there isn't one here
  this boiler hasn't got that
  it's N/A
  that's not fitted
cant_read: |
  I can't read the gauge
  can't read it, the glass is fogged
  it's too dirty to read
  I can't make it out
  the display is dead
  I can't get near it
  unable to get a reading
  I can't see the needle through the dirt
  no way to reach it
  the dial's unreadable
  the room's locked so I can't get to it
  I can't check it, there's scaffolding in the way
  can't read it
  I can't see the dial, it's covered in soot
  the gauge is smashed
  I can't reach it
  it's too steamed up to see anything
  there's no reading on it
  I'm not able to get to that one
  can't get at it, the hatch is bolted
note: |
  add a note
  make a note that the floor is slippery
  note: ladder is missing a rung
  I want to add a comment
  can you write something down for me
  leave a note saying the light is out
  take a note
  jot this down, door won't latch
  I'd like to make a remark
  put in the report that the lagging is torn
  please note that the drain is blocked
  record a note for me
  add a note, lagging is damaged
  make a note
  I want to note that the light is flickering
  can you add a comment saying the floor is wet
  write a note
  put down a remark for me
  note down that the hose is split
recall: |
  what did I say for the stack
  what did I put for the stack temperature
  read that back
  what have you got down for the stack temp
  what was my last answer
  remind me what I told you
  what did you record
  what number did I give you
  what did I just say
  tell me what you have for leaks
  what value do you have for the stack
  can you read back what I gave you
  what did I say for the stack temperature
  what did you put down
  read me the last reading
  what have I told you so far
  what was the stack temp again
  what did I give for leaks
  say back what I told you
whats_left: |
  what's left to do
  how many more
  how much more is there
  are we almost done
  how many are left
  what else do I need to check
  what's remaining
  how far have we got
  is there a lot left
  what have I still got to do
  nearly finished
  how many steps to go
  how many left
  what's still left
  are we nearly there
  how much more do I have to do
  how many steps are still to go
  is there much left
  what remains
wait: |
  hang on
  give me a minute
  one sec
  wait a sec
  hold on, I'm getting my glasses
  just a moment
  let me walk over there
  I need a second to look
  pause
  hold on a minute please
  I'll be back in a bit
  wait while I climb up
  hold on a sec
  just a minute
  wait
  give me a moment to get there
  hang on, let me find my torch
  one second please
  bear with me a moment
  let me get my breath back
go_on: |
  I'm back
  okay, carry on
  ready
  let's keep going
  right, I'm here
  ok I found it
  continue please
  we can go on now
  alright I'm ready now
  back again
  okay, got it
  let's resume
  ok I'm back
  right, carry on
  ready now
  let's continue then
  I've got it now
  okay, found it
  go on
slower: |
  you're talking too fast
  don't talk so fast
  slow it down a little
  can you speak more slowly
  you're going way too quick
  not so quickly please
  you speak really fast
  could you talk at a slower speed
  stop speaking so rapidly
  that's not slow enough
  I need you to go slower than that
  why are you talking so fast
  slower
  a little more slowly please
  you're too quick for me
  could you not speak so fast
  whoa, slow down
  can you take it a bit slower
  you're speaking way faster than I'd like
  please lower your talking speed
faster: |
  too slow
  you're talking too slow
  don't talk so slowly
  can you speed it up
  talk a little quicker
  you speak really slowly
  that's not fast enough
  could you talk at a higher speed
  stop speaking so slowly
  hurry it up a bit
  go faster than that
  why are you talking so slowly
  faster please
  can you talk any quicker
  you're so slow
  speed up a bit
  you don't need to talk so slowly
  could you pick up the speed
  this is too slow for me
louder: |
  I can't hear you
  speak up a bit
  can you turn it up
  you're way too quiet
  louder
  it's too noisy, I can't hear
  increase your volume
  that's not loud enough
  don't speak so softly
  I can hardly hear what you're saying
  more volume please
  talk louder for me
  speak louder
  I can't hear you over the boiler
  volume up please
  you're a bit quiet
  could you raise the volume
  turn it up a bit
  you need to be louder
quieter: |
  too loud
  turn it down
  you're really loud
  don't shout
  a bit quieter please
  can you lower the volume a touch
  don't talk so loudly
  bring your volume down
  speak softly
  you're deafening me
  not that loud
  keep your voice down
  quieter
  you're way too loud
  turn the sound down
  no need to be so loud
  could you speak a bit more quietly
  volume down a bit
  stop yelling at me
more_detail: |
  more detail please
  can you explain each step
  I need fuller instructions
  give me more information as we go
  you're being too brief
  be more detailed
  give me a bit more explanation
  I need you to explain things more
  more instructions from now on please
new_here: |
  I'm new here
  it's my first time doing this
  I'm new to this job
  I've not done this before
  I'm only a trainee
  I just started here
  I'm new
  I've never done this
  it's my first week on the job
  I'm just learning the ropes
less_detail: |
  keep it short
  you don't need to explain
  less talking please
  I've done this for years
  just give me the names
  cut to the chase
  too much detail
  be brief
  I don't need the instructions
  shorter please
  stop telling me where things are
  you're too wordy
  keep it brief
  I don't need so much detail
  stop with the explanations
  I've been doing this for ages
  just the questions please
  can you be shorter
  you're explaining too much
stop: |
  stop
  let's stop for now
  I'm finished for today
  quit
  I need to stop here
  that's it for today
  end the round
  I'll carry on tomorrow
  bye
  I've got to go now
  let's finish this another time
  exit please
  stop now
  I'm going to stop here
  that's enough for today
  let's quit
  I have to head out, we'll finish tomorrow
  goodbye for now
  end session
abandon: |
  abandon the round
  scrap the whole thing
  cancel this inspection
  throw this run away
  delete everything and start again
  discard this round
  abort
  get rid of the whole run
  wipe everything
  forget this entire inspection
  start over
  bin this whole round
  abandon it
  cancel the whole round
  scrap this inspection
  throw away everything I've done
  delete the whole thing
  let's abandon this checklist
  discard the run
wrong: |
  that's wrong
  no, that's not what I said
  you heard me wrong
  that's not the right number
  you've got that wrong
  I didn't say that at all
  you misheard
  that isn't right
  you put down the wrong reading
  I said something else
  that was a mistake
  wrong value
  no that's wrong
  that's not what I told you
  you got the number wrong
  I didn't say 410
  you've misheard me
  that's incorrect
  that was the wrong reading
introduce: |
  I'm Maria
  my name is Zbigniew
  this is Maria Lopez
  hi, i'm maria
  call me Ishmael
  I am Tom
  it's Dave here
  hello, my name's Ana Silva
  I'm Oluwaseun
  good morning, this is Priya
  I'm Carlos
  my name's Jen
  this is Peter Novak
  hi I'm Fatima
  I am Dmitri
  Sarah here
greet: |
  hello
  hi
  good morning
  hey there
  hello there, how are you
  afternoon
  hi heedful
  how's it going
  hiya
  hello there
  good evening
  morning
  hey, how are you
thanks: |
  thanks
  thank you very much
  cheers mate
  that's really helpful
  appreciate it
  thanks for that
  great job
  ta
  thank you so much
  thanks, that helps
  nice, thanks
  much obliged
  that was a big help
aside: |
  hey Bob, can you hold the ladder
  not you
  I was talking to Sam
  sorry, I wasn't talking to you
  Mike, it's reading 105
  that was meant for my colleague
  hang on Dave, I'm busy
  pass me the wrench, Steve
  I'm speaking to someone else
  hey Tariq, what's yours say
  hey Jim, got a minute
  sorry, not you
  I was just talking to my boss
  that wasn't for you
  Karen, shut that valve
  oi Pete, over here
