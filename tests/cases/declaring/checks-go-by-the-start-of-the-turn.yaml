# 200 gunners at 10" hit 34, and a 4 makes that 110%.
case: Guns that begin limbered keep their second check after unlimbering
scenario:
  format: 1
  name: Checks go by the start of the turn
  rules: napoleonic
  table: {width: 48, depth: 48}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Guards, type: infantry, at: [24, 30], facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Battery, type: artillery, at: [24, 20], facing: N, formation: limbered}
red: South
sheets:
  north: {}
  south:
    checkoff: {Battery: a b}
    declarations:
      Battery:
        - unlimber
        - fire
dice:
  fire: {Battery: 4}
expect:
  declared:
    a: {Battery: unlimber}
    b: {Battery: fire}
  units:
    Guards: {strength: 563, morale: 71}
