case: A side that loses all that it has is beaten, though the enemy lost more
scenario:
  format: 1
  name: Case
  rules: brigade
  table: {width: 60, depth: 60}
  sides:
    - name: North
      players: [{name: north}]
      units: [{name: Remnant, type: linear infantry, strength: 1, at: [30, 30], facing: S}]
    - name: South
      players: [{name: south}]
      units: [{name: Brigade, type: massed infantry, at: [30, 24], facing: N}]
red: South
sheets:
  north: {checkoff: {Remnant: none}}
  south: {checkoff: {Brigade: a}, declarations: {Brigade: charge}}
dice:
  situation: {Remnant: 1}
  melee: {Remnant: [6, 6], Brigade: [6, 1, 1, 1]}
expect:
  units:
    Remnant: {presence: destroyed}
    Brigade: {strength: 3, at: [30, 30], status: [not disordered]}
