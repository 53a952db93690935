case: A charger that was never seen, and is destroyed as it comes, is told of without a count of its losses
scenario:
  format: 1
  name: Case
  rules: brigade
  table: {width: 60, depth: 60}
  terrain: [{kind: woods, area: [[20, 10], [40, 10], [40, 24], [20, 24]]}]
  sides:
    - name: North
      players: [{name: north}]
      units: [{name: Guns, type: foot artillery, at: [30, 30], facing: S}]
    - name: South
      players: [{name: south}]
      units:
        - {name: Scouts, type: skirmish infantry, at: [30, 23.5], facing: N}
        - {name: Decoy, type: linear infantry, at: [27, 25.6], facing: N}
red: South
sheets:
  north: {checkoff: {Guns: a}, declarations: {Guns: fire}}
  south: {checkoff: {Scouts: a}, declarations: {Scouts: charge}}
dice:
  situation: {Guns: 1}
  fire: {Guns: [6, 6]}
  save: {Scouts: [1, 1]}
expect:
  units: {Scouts: {presence: destroyed}}
  told: {north: [An unseen enemy charges]}
