case: A commander does not count among the points of his division
scenario:
  format: 1
  name: Exhaustion
  rules: brigade
  table: {width: 72, depth: 72}
  sides:
    - name: North
      players: [{name: north}]
      commands: [{name: First}]
      units:
        - {name: Foot, type: massed infantry, at: [24, 27], strength: 4, command: First, facing: S}
        - {name: General, type: commander, at: [24, 34], command: First, facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Guns, type: foot artillery, at: [24, 20]}
red: South
sheets:
  north: {checkoff: {Foot: a, General: none}, declarations: {Foot: hold fire}}
  south: {checkoff: {Guns: a}, declarations: {Guns: fire}}
dice:
  fire: {Guns: [6, 6]}
  morale: {Foot: 1}
expect:
  units:
    Foot: {status: [exhausted]}
