# The spare sixes must go unused.
case: Horse guns fire once in their two phases
scenario:
  format: 1
  name: Closing fire
  rules: brigade
  table: {width: 72, depth: 72}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Target, type: massed infantry, at: [24, 26], strength: 9, facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Firer, type: horse artillery, at: [24, 20]}
red: South
sheets:
  north: {checkoff: {Target: a}, declarations: {Target: hold fire}}
  south: {checkoff: {Firer: a b}, declarations: {Firer: fire}}
dice:
  fire: {Firer: [6, 6, 6, 6, 6, 6, 6]}
  morale: {Target: 1}
expect:
  units:
    Target: {strength: 8}
