case: Gunners who are too slow to abandon their guns are caught
scenario:
  format: 1
  name: Abandon guns caught
  rules: napoleonic
  table: {width: 48, depth: 48}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Hussars, type: light cavalry, at: [24, 26], facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Battery, type: artillery, at: [24, 20]}
        - {name: Foot, type: infantry, at: [6, 6]}
red: North
sheets:
  north:
    checkoff: {Hussars: a}
    declarations:
      Hussars: charge
  south:
    checkoff: {Battery: a}
    declarations:
      Battery:
        - if enemy charges: abandon guns
dice:
  situation: {Battery: 90}
  melee: {Battery: 5, Hussars: 5}
expect:
  situation:
    a: {Battery: caught-from-behind}
  units:
    Battery: {presence: destroyed}
