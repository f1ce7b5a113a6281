# A check for a sit-down propane forklift: first on foot, then from the seat.
# Copy it, and fit it to the maker's manual for your own trucks.
title: Forklift pre-shift check
steps:
  - section: Walk around
    steps:
      - id: hour_meter
        name: hour meter
        jargon: [engine hours]
        type: number
        unit: hours
        possible: [0, 99999]
        rising: true
        where: It's on the dash, to the right of the steering wheel.
        how:
          - Turn the key one click, without starting the engine.
        why: Servicing is planned by the hours run.

      - id: tires
        name: tire condition
        jargon: [tires, tyres]
        type: choice
        choices: [good, worn, damaged]
        normal: [good]
        where: Check every wheel, front and back.
        how:
          - Look for cuts and missing chunks.
          - Compare the rubber with the wear line.
        why: A bad tire can tip a loaded truck.
        if_abnormal: Show the tire to your supervisor before you drive.

      - id: fork_damage
        name: fork damage
        type: yes_no
        ask: Any damage to the forks?
        normal: no
        where: Look hardest at the heel, where each fork bends.
        how:
          - Look along each fork for cracks and bends.
          - Check that the tips are level with each other.
        why: A cracked fork can snap under a load.
        warning: Never stand or reach under raised forks.
        if_abnormal: Tag the truck out, and tell your supervisor.

      - id: leaks
        name: leaks
        type: yes_no
        ask: Any leaks?
        normal: no
        where: Look under the truck, and along the hoses on the mast.
        how:
          - Look for drips and wet patches.
          - Sniff for gas near the propane tank.
        why: A leak can drop a load or start a fire.
        warning: Keep your hands off the hoses. Oil under pressure can pierce skin.
        if_abnormal: Do not start the truck. Tag it out, tell your supervisor, and end the check here.

      - id: leak_place
        name: leak location
        type: text
        when: {leaks: yes}
        ask: Where is the leak?
        why: The mechanic needs to find it without you.

      - id: oil_level
        name: oil level
        jargon: [engine oil, dipstick]
        type: choice
        choices: [low, normal, high]
        normal: [normal]
        where: The dipstick is under the seat, with a yellow handle.
        how:
          - Pull the dipstick out and wipe it.
          - Push it all the way in, then pull it out again.
          - Compare the oil with the two marks.
        why: The wrong amount of oil wears the engine out.
        warning: The engine may still be hot from the last shift.
        if_abnormal: Have the oil level corrected before you drive.

      - id: seat_belt
        name: seat belt working
        jargon: [seat belt]
        type: yes_no
        ask: Does the seat belt work?
        normal: yes
        how:
          - Pull the belt all the way out and look for fraying.
          - Buckle it and give it a sharp tug.
        why: It holds you inside the frame if the truck tips.
        if_abnormal: Tag the truck out, and tell your supervisor.

  - section: In the seat
    steps:
      - id: fuel_level
        name: fuel level
        jargon: [propane]
        type: number
        unit: "%"
        possible: [0, 100]
        normal: [25, null]
        where: It's the small dial on the end of the propane tank.
        why: A truck that runs dry can stall with its load in the air.
        if_abnormal: Change the tank before you start work.

      - id: horn
        name: horn working
        jargon: [horn]
        type: yes_no
        ask: Does the horn work?
        normal: yes
        where: It's in the middle of the steering wheel.
        how:
          - Give it one short press.
        why: It warns people at corners and doorways.
        if_abnormal: Tag the truck out, and tell your supervisor.

      - id: lights
        name: lights working
        jargon: [lights]
        type: yes_no
        ask: Do all the lights work?
        normal: yes
        where: The switch is on the left of the steering column.
        how:
          - Switch the lights on.
          - Look at the front lights, the rear lights and the beacon.
        why: People need to see you coming.
        if_abnormal: Tell your supervisor before you drive.

      - id: mast
        name: mast moving smoothly
        jargon: [mast]
        type: yes_no
        ask: Does the mast move smoothly?
        normal: yes
        where: Use the levers to the right of the seat.
        how:
          - Raise the forks to the top, then lower them.
          - Tilt the mast forward and back.
        why: Jerking can mean a worn chain or air in the hydraulics.
        warning: Look overhead first, and keep your hands out of the mast.
        if_abnormal: Lower the forks, tag the truck out, and tell your supervisor.

      - id: brakes
        name: brakes working
        jargon: [brakes]
        type: yes_no
        ask: Do both brakes hold?
        normal: yes
        required: true
        how:
          - Drive forward slowly, and press the brake pedal.
          - Set the parking brake, and try to creep forward.
        why: A forklift weighs more than two cars.
        warning: Make sure that nobody is in front of the truck.
        if_abnormal: Park where you are, take the key, and tell your supervisor.
