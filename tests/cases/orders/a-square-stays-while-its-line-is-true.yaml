case: A plain `form line` does not take a battalion out of square while the line above it is true, but does afterwards
scenario:
  format: 1
  name: A square stays
  rules: napoleonic
  table: {width: 48, depth: 48}
  sides:
    - name: North
      players: [{name: north}]
      units: [{name: Horse, type: light cavalry, at: [24, 17], facing: N}]
    - name: South
      players: [{name: south}]
      units:
        - {name: Foot, type: infantry, at: [24, 10], facing: N, formation: square}
        - {name: Guard, type: infantry, at: [30, 10], facing: N, formation: square}
red: South
sheets:
  north: {}
  south:
    checkoff: {Foot: a}
    declarations:
      Foot: ["if cavalry within 12: form square", form line, hold]
      Guard: ["if cavalry within 12: form square", "attack (30, 40)"]
expect:
  units: {Foot: {formation: square}, Guard: {formation: square}}
  told: {south: [a line above it kept the unit in its formation]}
then:
  - sheets:
      north: {checkoff: {Horse: all}, declarations: {Horse: "move to (4, 44)"}}
  - expect:
      units: {Foot: {formation: line}}
