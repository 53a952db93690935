# 200 gunners at 18" hit 18, x 150% for a deep target x 110% = 30.
case: A contact's label may stand for `enemy`, and as a target
scenario:
  format: 1
  name: Contact label
  rules: napoleonic
  table: {width: 48, depth: 48}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Guards, type: infantry, at: [24, 38], facing: S, formation: column}
    - name: South
      players: [{name: south}]
      units:
        - {name: Battery, type: artillery, at: [24, 20], facing: N}
red: South
sheets:
  north: {}
  south:
    checkoff: {Battery: a}
    declarations:
      Battery:
        - if E1 in column: fire at E1
        - hold
dice:
  fire: {Battery: 4}
expect:
  units:
    Guards: {strength: 570, morale: 72}
