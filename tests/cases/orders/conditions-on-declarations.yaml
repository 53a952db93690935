case: A condition may ask whether the enemy moves, falls back, takes cover, forms or holds
scenario:
  format: 1
  name: Conditions on declarations
  rules: napoleonic
  table: {width: 120, depth: 48}
  terrain:
    - {name: Hedge, kind: hedge, line: [[54, 27], [66, 27]]}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Guards, type: infantry, at: [10, 26], facing: S}
        - {name: Rifles, type: infantry, at: [35, 26], facing: S}
        - {name: Marines, type: infantry, at: [60, 25], facing: S}
        - {name: Sappers, type: infantry, at: [85, 26], facing: S}
        - {name: Fencibles, type: infantry, at: [110, 26], facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: First, type: infantry, at: [10, 20], facing: N}
        - {name: Second, type: infantry, at: [35, 20], facing: N}
        - {name: Third, type: infantry, at: [60, 20], facing: N}
        - {name: Fourth, type: infantry, at: [85, 20], facing: N}
        - {name: Fifth, type: infantry, at: [110, 20], facing: N}
red: North
sheets:
  north:
    checkoff: {Guards: a, Rifles: a, Marines: a, Sappers: a, Fencibles: a}
    declarations:
      Guards: advance 1
      Rifles: fall back
      Marines: take cover
      Sappers: form column
      Fencibles: hold
  south:
    checkoff: {First: a, Second: a, Third: a, Fourth: a, Fifth: a}
    declarations:
      First:
        - if enemy holds: hold
        - if enemy moves: lie down
      Second:
        - if enemy holds: hold
        - if enemy falls back: lie down
      Third:
        - if enemy holds: hold
        - if enemy takes cover: lie down
      Fourth:
        - if enemy forms square: hold
        - if enemy forms column: lie down
      Fifth:
        - if enemy moves or enemy forms: hold
        - if enemy holds: lie down
expect:
  declared:
    a: {First: lie down, Second: lie down, Third: lie down, Fourth: lie down, Fifth: lie down}
