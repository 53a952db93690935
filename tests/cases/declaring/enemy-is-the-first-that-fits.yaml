case: "`enemy` is each seen enemy in turn, nearest first, and a bare `fire` is aimed at the one that fits"
scenario:
  format: 1
  name: Enemy is the first that fits
  rules: napoleonic
  table: {width: 48, depth: 48}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Guards, type: infantry, at: [22, 23], facing: S}
        - {name: Hussars, type: light cavalry, at: [28, 26], facing: S}
        - {name: Lancers, type: light cavalry, at: [20, 27.5], facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Foot, type: infantry, at: [24, 20], facing: N}
red: South
sheets:
  north: {}
  south:
    checkoff: {Foot: c}
    declarations:
      Foot:
        - if enemy is cavalry: fire
dice:
  fire: {Foot: 4}
expect:
  targets:
    c: {Foot: Hussars}
  units:
    Hussars: {strength: 377, morale: 71}
    Guards: {strength: 600, morale: 80}
    Lancers: {strength: 400, morale: 80}
