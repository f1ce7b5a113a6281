# People whose conversations were stopped, each at another kind of question, and what the release
# did when they went on. `reply` has fields of `chat --json`, `says` words that must be kept, and
# `runs` the runs that changed. `asked` and `said` are for the reader: their wording may change.
- stopped_at: opening, after a stop
  user: Abel
  task: plant
  asked: Stopped. Your readings are saved, and we can carry on from here next time.
  turns:
  - say: hello
    said: Hello, Abel. Let's carry on with the plant walk. What do you get for the stack temperature,
      in degrees Fahrenheit?
    reply:
      act: ask
      step: stack
      values: {pressure: 105}
  - say: '410'
    said: 410 degrees Fahrenheit. On to the leaks. Never feel for a leak by hand. Any leaks?
    reply:
      act: ask
      step: leaks
      values: {pressure: 105, stack: 410}
      stored: true
    says: [Never feel for a leak by hand.]
  runs:
  - id: 10
    status: open
    held_by: Abel
    readings: {pressure: normal, stack: normal}
    notes: []
- stopped_at: which task
  user: Bruno
  asked: Hello, Bruno. How may I help you?
  turns:
  - say: the plant walk
    said: Let's start the plant walk. Say "help" whenever you want directions. First, the steam pressure.
      The pipe beside it is hot. What does it read, in psi?
    reply:
      act: ask
      step: pressure
      values: {}
    says: [The pipe beside it is hot.]
  - say: '105'
    said: 105 psi. What's the stack temperature, in degrees Fahrenheit?
    reply:
      act: ask
      step: stack
      values: {pressure: 105}
      stored: true
  runs:
  - id: 43
    status: open
    held_by: Bruno
    readings: {pressure: normal}
    notes: []
- stopped_at: a value
  user: Chen
  task: plant
  asked: 105 psi. What's the stack temperature, in degrees Fahrenheit?
  turns:
  - say: '410'
    said: 410 degrees Fahrenheit. Next, the leaks. Never feel for a leak by hand. Any leaks?
    reply:
      act: ask
      step: leaks
      values: {pressure: 105, stack: 410}
      stored: true
    says: [Never feel for a leak by hand.]
  runs:
  - id: 11
    status: open
    held_by: Chen
    readings: {pressure: normal, stack: normal}
    notes: []
- stopped_at: a value, after one that was off the scale
  user: Dilys
  task: plant
  asked: I heard 250 psi, which isn't possible for the steam pressure. What's the steam pressure, in psi?
  turns:
  - say: '250'
    said: I've recorded the steam pressure as off the scale, and flagged it as abnormal. Call the shift
      lead. What have you done about it?
    reply:
      act: question
      step: null
      values: {}
      stored: true
    says: [Call the shift lead.]
  runs:
  - id: 12
    status: open
    held_by: Dilys
    readings: {pressure: abnormal}
    notes: []
- stopped_at: a go-ahead while coaching
  user: Edith
  task: plant
  asked: Good. Hold the button for five seconds.
  turns:
  - say: done
    said: Let go. What does it read, in psi?
    reply:
      act: ask
      step: pressure
      values: {}
    says: [Let go.]
  - say: '105'
    said: 105 psi. That's in the normal range. On to the stack temperature. It's on the flue.
    reply:
      act: coach
      step: stack
      values: {pressure: 105}
      stored: true
  runs:
  - id: 13
    status: open
    held_by: Edith
    readings: {pressure: normal}
    notes: []
- stopped_at: a pending value
  user: Farid
  task: plant
  asked: 130 psi is above the normal range. Is that right?
  turns:
  - say: 'yes'
    said: 130 psi. I've flagged that as abnormal. Call the shift lead. What have you done about it?
    reply:
      act: question
      step: null
      values: {pressure: 130}
      stored: true
    says: [Call the shift lead.]
  runs:
  - id: 14
    status: open
    held_by: Farid
    readings: {pressure: abnormal}
    notes: []
- stopped_at: two pending values
  user: Gwen
  task: plant
  asked: Oil level normal. 130 psi is above the normal range. Is that right?
  turns:
  - say: 'yes'
    said: 130 psi. I've flagged that as abnormal. Call the shift lead. Stack temperature 500 degrees Fahrenheit
      is above the normal range. Is that right?
    reply:
      act: confirm
      step: stack
      values: {oil: normal, pressure: 130}
      pending: 500
      stored: true
    says: [Call the shift lead.]
  - say: 'yes'
    said: Stack temperature 500. Flagged. What did you do about the steam pressure?
    reply:
      act: question
      step: null
      values: {oil: normal, pressure: 130, stack: 500}
      stored: true
  runs:
  - id: 15
    status: open
    held_by: Gwen
    readings: {pressure: abnormal, stack: abnormal, oil: normal}
    notes: []
- stopped_at: a pending correction of an earlier step
  user: Hugo
  task: plant
  asked: Steam pressure 135 psi is above the normal range. Is that right?
  turns:
  - say: 'yes'
    said: Steam pressure 135 psi. I've flagged that as abnormal. Call the shift lead. What have you done
      about it?
    reply:
      act: question
      step: leaks
      values: {pressure: 135, stack: 410}
      stored: true
    says: [Call the shift lead.]
  runs:
  - id: 16
    status: open
    held_by: Hugo
    readings: {pressure: abnormal, stack: normal}
    notes: []
- stopped_at: a pending blood pressure
  user: Ingrid
  task: morning_check_in
  asked: I heard 170 over 100. Is that right?
  turns:
  - say: 'yes'
    said: 170 over 100. I've flagged the top number as abnormal. I've flagged the bottom number as abnormal.
      Please call your carer and read them those numbers. Are you in any pain?
    reply:
      act: ask
      step: pain
      values: {medicines: true, sleep: true, systolic: 170, diastolic: 100}
      stored: true
    says: [Please call your carer]
  runs:
  - id: 17
    status: abandoned
    held_by: Ingrid
    readings: {medicines: normal, sleep: normal, systolic: abnormal, diastolic: abnormal}
    notes: []
- stopped_at: a proposal to abandon
  user: Jamal
  task: plant
  asked: If you abandon this run, you can't come back to it. Abandon it?
  turns:
  - say: 'yes'
    said: Abandoned. The readings so far stay on record.
    reply:
      act: done
      step: null
      values: {pressure: 105}
  runs:
  - id: 18
    status: abandoned
    held_by: Jamal
    readings: {pressure: normal}
    notes: []
- stopped_at: a proposal to skip
  user: Kofi
  task: plant
  asked: Shall we skip the stack temperature?
  turns:
  - say: 'yes'
    said: Skipping the stack temperature for now. Now for the leaks. Never feel for a leak by hand. Any
      leaks?
    reply:
      act: ask
      step: leaks
      values: {pressure: 105}
      stored: true
    says: [Never feel for a leak by hand.]
  runs:
  - id: 19
    status: open
    held_by: Kofi
    readings: {pressure: normal, stack: skipped}
    notes: []
- stopped_at: the words of a note
  user: Lucia
  task: plant
  asked: What's the note?
  turns:
  - say: the door sticks
    said: I've added that note. What do you get for the stack temperature, in degrees Fahrenheit?
    reply:
      act: ask
      step: stack
      values: {pressure: 105}
      stored: true
  runs:
  - id: 20
    status: open
    held_by: Lucia
    readings: {pressure: normal}
    notes: [the door sticks]
- stopped_at: the reason for no reading
  user: Mehmet
  task: plant
  asked: What's stopping you from reading the steam pressure?
  turns:
  - say: the glass is cracked
    said: I've recorded why you couldn't read the steam pressure. What do you get for the stack temperature,
      in degrees Fahrenheit?
    reply:
      act: ask
      step: stack
      values: {}
      stored: true
  runs:
  - id: 21
    status: open
    held_by: Mehmet
    readings: {pressure: skipped}
    notes: []
- stopped_at: a lesson
  user: Nadia
  task: plant
  asked: No leaks. Finding still open on the leaks, from Maria yesterday. So "gloopy" means no for leaks?
  turns:
  - say: 'yes'
    said: I'll remember that. Oil level?
    reply:
      act: ask
      step: oil
      values: {pressure: 105, stack: 410, leaks: false}
  - say: go back
    said: I have no leaks. To leave that, say "keep it". Any leaks? Never feel for a leak by hand.
    reply:
      act: ask
      step: leaks
      values: {pressure: 105, stack: 410, leaks: false}
    says: [Never feel for a leak by hand.]
  - say: gloopy
    said: No leaks. Oil level?
    reply:
      act: ask
      step: oil
      values: {pressure: 105, stack: 410, leaks: false}
  runs: []
- stopped_at: a pause
  user: Oscar
  task: plant
  asked: Take your time. Say "ready" when you want to go on.
  turns:
  - say: I'm back
    said: What's the stack temperature, in degrees Fahrenheit?
    reply:
      act: ask
      step: stack
      values: {pressure: 105}
  - say: '410'
    said: 410 degrees Fahrenheit. On to the leaks. Never feel for a leak by hand. Any leaks?
    reply:
      act: ask
      step: leaks
      values: {pressure: 105, stack: 410}
      stored: true
    says: [Never feel for a leak by hand.]
  runs:
  - id: 23
    status: open
    held_by: Oscar
    readings: {pressure: normal, stack: normal}
    notes: []
- stopped_at: a pause, after an emergency
  user: Pablo
  task: plant
  asked: If you need help now, call your local emergency number, or shout for someone nearby. I can't
    call anyone for you. Say "ready" if you're all right and want to go on.
  turns:
  - say: ready
    said: Tell me the stack temperature, in degrees Fahrenheit.
    reply:
      act: ask
      step: stack
      values: {pressure: 105}
  - say: '410'
    said: 410 degrees Fahrenheit. On to the leaks. Never feel for a leak by hand. Any leaks?
    reply:
      act: ask
      step: leaks
      values: {pressure: 105, stack: 410}
      stored: true
    says: [Never feel for a leak by hand.]
  runs:
  - id: 24
    status: open
    held_by: Pablo
    readings: {pressure: normal, stack: normal}
    notes: ['Emergency words: there''s a fire']
- stopped_at: asleep
  user: Quentin
  task: plant
  asked: I'll ignore all talk until you say "wake up" or "I'm back".
  turns:
  - say: '410'
    said: I'm asleep, so I didn't take that. Say "wake up" or "ready".
    reply:
      act: wait
      step: stack
      values: {pressure: 105}
      asleep: true
  - say: wake up
    said: What do you get for the stack temperature, in degrees Fahrenheit?
    reply:
      act: ask
      step: stack
      values: {pressure: 105}
  - say: '410'
    said: 410 degrees Fahrenheit. Next, the leaks. Never feel for a leak by hand. Any leaks?
    reply:
      act: ask
      step: leaks
      values: {pressure: 105, stack: 410}
      stored: true
    says: [Never feel for a leak by hand.]
  runs:
  - id: 25
    status: open
    held_by: Quentin
    readings: {pressure: normal, stack: normal}
    notes: []
- stopped_at: the rest of a summary
  user: Ruth
  task: plant
  asked: 'Water meter 5100. That''s the plant walk done. Nothing was abnormal. Skipped: the steam pressure
    and the stack temperature. Shall I go on?'
  turns:
  - say: 'yes'
    said: 'Skipped: the leaks and the oil level. Have I helped you?'
    reply:
      act: question
      step: null
      values: {meter: 5100}
  runs:
  - id: 26
    status: complete
    held_by: Ruth
    readings: {pressure: skipped, stack: skipped, leaks: skipped, oil: skipped, meter: normal}
    notes: []
- stopped_at: the closing question
  user: Sven
  task: plant
  asked: 105 psi, stack temperature 410 degrees Fahrenheit, no leaks, oil level normal, water meter 5100.
    Never feel for a leak by hand. Finding still open on the leaks, from Maria yesterday. That's the plant
    walk done. Nothing was abnormal. Have I helped you?
  turns:
  - say: no, 5200
    said: Water meter 5200. That's the plant walk done. Nothing was abnormal. Have I helped you?
    reply:
      act: question
      step: null
      values: {pressure: 105, stack: 410, leaks: false, oil: normal, meter: 5200}
      stored: true
  - say: 'yes'
    said: Goodbye.
    reply:
      act: done
      step: null
      values: {pressure: 105, stack: 410, leaks: false, oil: normal, meter: 5200}
  runs:
  - id: 27
    status: complete
    held_by: Sven
    readings: {pressure: normal, stack: normal, leaks: normal, oil: normal, meter: normal}
    notes: []
- stopped_at: which asset
  user: Tariq
  task: trucks
  asked: Hello, Tariq. Let's start the truck check. Which truck?
  turns:
  - say: truck 7
    said: Truck 7. Say "help" whenever you want directions. What's the hour meter reading, in hours?
    reply:
      act: ask
      step: hours
      values: {}
      asset: truck 7
  - say: '100'
    said: 100 hours. Does the service brake hold?
    reply:
      act: ask
      step: brakes
      values: {hours: 100}
      asset: truck 7
      stored: true
  runs:
  - id: 28
    status: abandoned
    held_by: Tariq
    readings: {hours: normal}
    notes: []
- stopped_at: an action
  user: Ursula
  task: trucks
  asked: 'Service brake: no. I''ve flagged that as abnormal. Park it and tell the shift lead. That''s
    critical, so I''ve marked truck 8 as failed. What have you done about it?'
  turns:
  - say: parked it
    said: I've added that to the finding. What's the hydraulic pressure, in bar?
    reply:
      act: ask
      step: pressure
      values: {hours: 100, brakes: false}
      asset: truck 8
      stored: true
  runs: []
  actions: {brakes: parked it}
- stopped_at: an owed action, behind a description
  user: Viktor
  task: plant
  asked: Leaks found. I've flagged that as abnormal. Keep clear of it. Finding still open on the leaks,
    from Maria yesterday. Leak location?
  turns:
  - say: by the drain
    said: 'Leak location: by the drain. What did you do about the leaks?'
    reply:
      act: question
      step: null
      values: {pressure: 105, stack: 410, leaks: true, place: by the drain}
      stored: true
  - say: roped it off
    said: Noted. Oil level?
    reply:
      act: ask
      step: oil
      values: {pressure: 105, stack: 410, leaks: true, place: by the drain}
      stored: true
  runs:
  - id: 30
    status: open
    held_by: Viktor
    readings: {pressure: normal, stack: normal, leaks: abnormal, place: normal}
    notes: []
  actions: {leaks: roped it off}
- stopped_at: a doubted asset
  user: Wanda
  task: trucks
  asked: Was that truck 9?
  turns:
  - say: 'yes'
    said: Truck 9. Say "help" whenever you want directions. What do you get for the hour meter reading,
      in hours?
    reply:
      act: ask
      step: hours
      values: {}
      asset: truck 9
  - say: '100'
    said: 100 hours. Does the service brake hold?
    reply:
      act: ask
      step: brakes
      values: {hours: 100}
      asset: truck 9
      stored: true
  runs:
  - id: 31
    status: abandoned
    held_by: Wanda
    readings: {hours: normal}
    notes: []
- stopped_at: out of service
  user: Xavier
  task: trucks
  asked: Shall I mark truck 10 as out of service, and leave out the rest of its checks?
  turns:
  - say: 'yes'
    said: I've marked truck 10 as out of service. So we're finished with truck 10. Have I helped you?
    reply:
      act: question
      step: null
      values: {hours: 100}
      asset: truck 10
      stored: true
  runs:
  - id: 32
    status: complete
    held_by: Xavier
    readings: {hours: normal, brakes: skipped, pressure: skipped, leaks: skipped}
    notes: []
- stopped_at: off the scale
  user: Yusuf
  task: trucks
  asked: Shall I record the hydraulic pressure as off the scale?
  turns:
  - say: 'yes'
    said: I've recorded the hydraulic pressure as off the scale, and flagged it as abnormal. Lower the
      forks and stand clear. What have you done about it?
    reply:
      act: question
      step: null
      values: {hours: 100, brakes: true}
      asset: truck 11
      stored: true
    says: [Lower the forks and stand clear.]
  runs:
  - id: 33
    status: abandoned
    held_by: Yusuf
    readings: {hours: normal, brakes: normal, pressure: abnormal}
    notes: []
- stopped_at: an impossible number, heard twice
  user: Zelda
  task: trucks
  asked: Shall I record the hydraulic pressure as off the scale?
  turns:
  - say: 'yes'
    said: I've recorded the hydraulic pressure as off the scale, and flagged it as abnormal. Lower the
      forks and stand clear. What have you done about it?
    reply:
      act: question
      step: null
      values: {hours: 100, brakes: true}
      asset: truck 12
      stored: true
    says: [Lower the forks and stand clear.]
  runs:
  - id: 34
    status: abandoned
    held_by: Zelda
    readings: {hours: normal, brakes: normal, pressure: abnormal}
    notes: []
- stopped_at: a doubted action
  user: Anton
  task: trucks
  asked: 'I heard: "parked it". Is that right?'
  turns:
  - say: 'yes'
    said: I've added that to the finding. What do you get for the hydraulic pressure, in bar?
    reply:
      act: ask
      step: pressure
      values: {hours: 100, brakes: false}
      asset: truck 13
      stored: true
  runs: []
  actions: {brakes: parked it}
- stopped_at: a take-over
  user: Bettina
  task: trucks
  asked: Take over the round that Sergei has open?
  turns:
  - say: 'yes'
    said: 'Carrying on with truck 6. You''ve taken it over from Sergei. The last thing I stored: hour
      meter 300 hours. Say "help" whenever you want directions. Does the service brake hold?'
    reply:
      act: ask
      step: brakes
      values: {hours: 300}
      asset: truck 6
  - say: 'yes'
    said: Yes. What's the hydraulic pressure, in bar?
    reply:
      act: ask
      step: pressure
      values: {hours: 300, brakes: true}
      asset: truck 6
      stored: true
  runs:
  - id: 9
    status: abandoned
    held_by: Bettina
    readings: {hours: normal, brakes: normal}
    notes: []
- stopped_at: which round to take over
  user: Cormac
  task: trucks
  asked: Holder has truck 4 and truck 5 open. Which one?
  turns:
  - say: truck 5
    said: 'Carrying on with truck 5. You''ve taken it over from Holder. The last thing I stored: hour
      meter 200 hours. Say "help" whenever you want directions. Does the service brake hold?'
    reply:
      act: ask
      step: brakes
      values: {hours: 200}
      asset: truck 5
  - say: 'yes'
    said: Yes. What do you get for the hydraulic pressure, in bar?
    reply:
      act: ask
      step: pressure
      values: {hours: 200, brakes: true}
      asset: truck 5
      stored: true
  runs:
  - id: 7
    status: abandoned
    held_by: Cormac
    readings: {hours: normal, brakes: normal}
    notes: []
- stopped_at: a service's question
  user: Dagny
  task: bus
  asked: From Public Library. Where are you going?
  turns:
  - say: to the hospital
    said: To Alder Falls Hospital. When would you like to travel?
    reply:
      act: ask
      step: time
      values: {from: Public Library, to: Alder Falls Hospital}
  runs: []
- stopped_at: a go-ahead in a service's answer
  user: Emeka
  task: bus
  asked: To get to County Airport, first take bus 2 toward University. It leaves Senior Center at 6:04
    AM. Take your time to write that down, and say "OK" when you're ready.
  turns:
  - say: ok
    said: Get off at Transit Center at 6:15 AM. Change to bus 28 toward County Airport. Ready to go on?
    reply:
      act: coach
      step: null
      values: {from: Senior Center, to: County Airport, route: '2', departs: '06:04', arrives: '06:55',
        date: '2026-12-01', transfers: 1}
  runs: []
- stopped_at: a game
  user: Fiona
  task: game
  asked: I'll describe 3 things from Plant walk, and you name them. Each is worth 3 points, less if you
    need another clue. First one. It's the upper right gauge. What's your guess?
  turns:
  - say: that's enough
    said: You finish on 0 points. Was that fun?
    reply:
      act: question
      step: null
      values: {}
    says: ['Was that fun?']
  - say: 'yes'
    said: Glad to hear it. Goodbye.
    reply:
      act: done
      step: null
      values: {}
  runs: []
- stopped_at: an errand, with a parked run and its pending value
  user: Goran
  task: plant
  asked: To Alder Falls Hospital. Leaving now. Where are you leaving from?
  turns:
  - say: back to the round
    said: Back to the plant walk. 500 degrees Fahrenheit is above the normal range. Is that right?
    reply:
      act: confirm
      step: stack
      values: {pressure: 105}
      pending: 500
  - say: 'yes'
    said: Stack temperature 500 degrees Fahrenheit. I've flagged that as abnormal. Next, the leaks. Never
      feel for a leak by hand. Any leaks?
    reply:
      act: ask
      step: leaks
      values: {pressure: 105, stack: 500}
      stored: true
    says: [Never feel for a leak by hand.]
  runs:
  - id: 38
    status: open
    held_by: Goran
    readings: {pressure: normal, stack: abnormal}
    notes: []
- stopped_at: a shelved errand
  user: Hilda
  asked: Which shall we play, Boiler room round, Forklift pre-shift check, Morning check-in or Plant walk?
  turns:
  - say: that's enough
    said: Was that fun?
    reply:
      act: question
      step: null
      values: {}
    says: ['Was that fun?']
  - say: 'yes'
    said: Back to bus times. To Alder Falls Hospital. Leaving now. Where are you leaving from?
    reply:
      act: ask
      step: from
      values: {to: Alder Falls Hospital}
  - say: from the library
    said: Bus 1 toward Hospital leaves Public Library at 6:33 AM and gets to Alder Falls Hospital at 6:38
      AM. Would you like a later bus, the way back, or anything else?
    reply:
      act: question
      step: null
      values: {from: Public Library, to: Alder Falls Hospital, route: '1', departs: '06:33', arrives: '06:38',
        date: '2026-12-01', transfers: 0}
    says: ['6:33']
  runs: []
- stopped_at: an errand shelved behind a run
  user: Ivan
  task: plant
  asked: Back to the plant walk. What do you get for the stack temperature, in degrees Fahrenheit?
  turns:
  - say: '410'
    said: 410 degrees Fahrenheit. On to the leaks. Never feel for a leak by hand. Any leaks?
    reply:
      act: ask
      step: leaks
      values: {pressure: 105, stack: 410}
      stored: true
    says: [Never feel for a leak by hand.]
  - say: bus times
    said: Where are you leaving from?
    reply:
      act: ask
      step: from
      values: {to: Alder Falls Hospital}
  - say: from the library
    said: Bus 1 toward Hospital leaves Public Library at 6:33 AM and gets to Alder Falls Hospital at 6:38
      AM. Would you like a later bus, the way back, or anything else?
    reply:
      act: question
      step: null
      values: {from: Public Library, to: Alder Falls Hospital, route: '1', departs: '06:33', arrives: '06:38',
        date: '2026-12-01', transfers: 0}
    says: ['6:33']
  runs:
  - id: 39
    status: open
    held_by: Ivan
    readings: {pressure: normal, stack: normal}
    notes: []
- stopped_at: a doubted errand
  user: Jorge
  task: bus
  asked: 'I heard: "from the library to the hospital". Is that right?'
  turns:
  - say: 'yes'
    said: From Public Library to Alder Falls Hospital. When would you like to travel?
    reply:
      act: ask
      step: time
      values: {from: Public Library, to: Alder Falls Hospital}
  runs: []
- stopped_at: an errand's closing question
  user: Keiko
  task: plant
  asked: Have I helped you?
  turns:
  - say: 'yes'
    said: Back to the plant walk. What do you get for the stack temperature, in degrees Fahrenheit?
    reply:
      act: ask
      step: stack
      values: {pressure: 105}
  - say: '410'
    said: 410 degrees Fahrenheit. Next, the leaks. Never feel for a leak by hand. Any leaks?
    reply:
      act: ask
      step: leaks
      values: {pressure: 105, stack: 410}
      stored: true
    says: [Never feel for a leak by hand.]
  runs:
  - id: 40
    status: open
    held_by: Keiko
    readings: {pressure: normal, stack: normal}
    notes: []
- stopped_at: the closing poll
  user: Priya
  task: game
  asked: Would you use this again?
  turns:
  - say: 'yes'
    said: Was that fun?
    reply:
      act: question
      step: null
      values: {}
    says: ['Was that fun?']
  - say: 'yes'
    said: Glad to hear it. Goodbye.
    reply:
      act: done
      step: null
      values: {}
  runs: []
- stopped_at: a run that was taken over
  user: Lars
  task: trucks
  asked: 100 hours. Does the service brake hold?
  turns:
  - say: 'yes'
    said: Hello, Lars. Milan has taken over your round on truck 15, with your readings so far. I can't
      add yours to it now. Let's start the truck check. Which truck?
    reply:
      act: question
      step: null
      values: {}
    says: [Milan]
  runs: []
- stopped_at: who is speaking, with an asset deferred
  user: guest
  task: trucks
  identity: shared
  asked: I heard Mario, which sounds like Maria. Is Mario right?
  turns:
  - say: 'yes'
    said: Hello, Mario. Let's start the truck check on truck 16. Say "help" whenever you want directions.
      What do you get for the hour meter reading, in hours?
    reply:
      act: ask
      step: hours
      values: {}
      asset: truck 16
  - say: '100'
    said: 100 hours. Does the service brake hold?
    reply:
      act: ask
      step: brakes
      values: {hours: 100}
      asset: truck 16
      stored: true
  speaker: Mario
  runs:
  - id: 43
    status: abandoned
    held_by: Mario
    readings: {hours: normal}
    notes: []
