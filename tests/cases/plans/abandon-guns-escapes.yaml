case: Gunners who abandon their guns to a charge roll as moving, and may escape
scenario:
  format: 1
  name: Abandon guns escapes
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
  situation: {Battery: 10}
expect:
  situation:
    a: {Battery: escapes}
  units:
    Battery: {presence: abandoned}
