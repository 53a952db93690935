case: A condition may ask where the enemy is, its formation, cover, arm and status
scenario:
  format: 1
  name: Conditions on what is seen
  rules: napoleonic
  table: {width: 150, depth: 48}
  terrain:
    - {name: Hedge, kind: hedge, line: [[66, 25.9], [74, 25.9]]}
  objectives:
    - {name: Mill, at: [10, 26], points: 1}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Guards, type: infantry, at: [10, 26], facing: S}
        - {name: Rifles, type: infantry, at: [40, 26], facing: S, formation: column}
        - {name: Marines, type: infantry, at: [70, 26], facing: S}
        - {name: Battery, type: artillery, at: [105, 26], facing: S}
        - {name: Fencibles, type: infantry, at: [140, 26], facing: S, status: [disordered]}
    - name: South
      players: [{name: south}]
      units:
        - {name: First, type: infantry, at: [10, 20], facing: N}
        - {name: Second, type: infantry, at: [40, 20], facing: N}
        - {name: Third, type: infantry, at: [70, 20], facing: N}
        - {name: Fourth, type: infantry, at: [105, 20], facing: N}
        - {name: Fifth, type: infantry, at: [140, 20], facing: N}
red: South
sheets:
  north: {}
  south:
    checkoff: {First: a, Second: a, Third: a, Fourth: a, Fifth: a}
    declarations:
      First:
        - if enemy in column: hold
        - if enemy at Mill: lie down
      Second:
        - if enemy in cover: hold
        - if enemy in column: lie down
      Third:
        - if enemy is artillery: hold
        - if enemy in cover: lie down
      Fourth:
        - if enemy is infantry: hold
        - if enemy is artillery: lie down
      Fifth:
        - if enemy is routing: hold
        - if enemy is disordered: lie down
expect:
  declared:
    a: {First: lie down, Second: lie down, Third: lie down, Fourth: lie down, Fifth: lie down}
