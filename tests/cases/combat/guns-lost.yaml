case: Gunners who run from a charge lose their guns
scenario:
  format: 1
  name: Guns lost
  rules: napoleonic
  table: {width: 48, depth: 48}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Battery, type: artillery, at: [24, 26], facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Hussars, type: light cavalry, at: [24, 20], facing: N}
red: South
sheets:
  north: {}
  south:
    checkoff: {Hussars: c}
    declarations:
      Hussars: charge
dice:
  situation: {Battery: 81}
expect:
  units:
    Battery: {presence: destroyed}
    Hussars: {at: [24, 26], strength: 400, morale: 80}
  told:
    north:
      - 'the guns are lost'
