# The line loses 34 x 110%, and the column 34 x 150% x 110%.
case: "`fire at best` takes the target that would lose most, and a bare `fire` the nearest"
scenario:
  format: 1
  name: Best target
  rules: napoleonic
  table: {width: 48, depth: 48}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Guards, type: infantry, at: [20, 28], facing: S}
        - {name: Rifles, type: infantry, at: [28, 32], facing: S, formation: column}
    - name: South
      players: [{name: south}]
      units:
        - {name: Battery, type: artillery, at: [25.5, 20], facing: N}
        - {name: Troop, type: artillery, at: [22.5, 20], facing: N}
red: South
sheets:
  north: {}
  south:
    checkoff: {Battery: a, Troop: a}
    declarations:
      Battery: fire at best
      Troop: fire
dice:
  fire: {Battery: 4, Troop: 4}
expect:
  targets:
    a: {Battery: Rifles, Troop: Guards}
  units:
    Guards: {strength: 563, morale: 71}
    Rifles: {strength: 544, morale: 66}
