# The battery is 300 of the 400 men. All of them would break the army, and half do not.
case: An abandoned battery counts as only half lost
scenario:
  format: 1
  name: Abandon guns
  rules: napoleonic
  table: {width: 48, depth: 48}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Picket, type: infantry, at: [46, 46], facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Battery, type: artillery, at: [24, 20], strength: 12}
        - {name: Foot, type: infantry, at: [6, 6], strength: 100}
red: South
sheets:
  north: {}
  south:
    checkoff: {Battery: a}
    declarations:
      Battery: abandon guns
expect:
  declared:
    a: {Battery: abandon guns}
  units:
    Battery: {presence: abandoned}
  result: none
