case: A unit falls straight back from the enemy ahead, though another is as near on its flank
scenario:
  format: 1
  name: Fall back with enemy alongside
  rules: napoleonic
  table: {width: 48, depth: 48}
  sides:
    - name: South
      players: [{name: south}]
      units:
        - {name: F1, type: infantry, at: [22, 19]}
        - {name: F2, type: infantry, at: [25.5, 20]}
    - name: North
      players: [{name: north}]
      units:
        - {name: 43rd, type: infantry, at: [22, 20], facing: S}
sheets:
  north: {checkoff: {43rd: a}, declarations: {43rd: 'if enemy within 4: fall back 3'}}
expect:
  units: {43rd: {at: [22, 23], facing: S}}
