title: Ice rink daily inspection
steps:
  - {id: thickness, name: ice thickness, type: number, unit: mm, possible: [5, 100], normal: [25, 40]}
  - {id: ice_temp, name: ice surface temperature, type: number, unit: degrees, possible: [-20, 10], normal: [-7, -3]}
  - {id: surface, name: ice surface, type: choice, choices: [smooth, rough, slushy], normal: [smooth]}
  - {id: glass_cracks, name: cracks in the glass, type: yes_no, ask: "Any cracks in the rink glass?", normal: no}
  - {id: gates, name: gates latched, type: yes_no, normal: yes}
  - {id: fan, name: plant room fan, type: yes_no, ask: "Is the plant room fan running?", normal: yes}
  - {id: humidity, name: hall humidity, type: number, unit: percent, possible: [0, 100], normal: [35, 55]}
  - {id: boards, name: loose boards, type: yes_no, normal: no}
  - {id: first_aid, name: first aid kit, type: yes_no, ask: "Is the first aid kit fully stocked?", normal: yes}
  - {id: remarks, name: remarks, type: text}
