case: On a sheet with no check-off, troops that have orders act as early as their lists allow, and go on doing so
scenario:
  format: 1
  name: No check-off
  rules: napoleonic
  table: {width: 48, depth: 96}
  sides:
    - name: North
      players: [{name: north}]
      units: [{name: Picket, type: infantry, at: [44, 94], facing: S}]
    - name: South
      players: [{name: south}]
      commands: [{name: Brigade}]
      units:
        - {name: Foot, type: infantry, command: Brigade, at: [6, 10], facing: N}
        - {name: Horse, type: heavy cavalry, at: [16, 10], facing: N}
        - {name: Militia, type: infantry, at: [26, 10], facing: N}
red: South
sheets:
  north: {}
  south:
    declarations:
      Brigade: advance 2
      Horse: {c: advance 3}
expect:
  declared: {a: {Foot: advance, Horse: none, Militia: none}, c: {Horse: advance}}
  units: {Foot: {at: [6, 12]}, Horse: {at: [16, 13]}, Militia: {at: [26, 10]}}
then:
  - expect:
      units: {Foot: {at: [6, 14]}, Horse: {at: [16, 16]}}
  - sheets:
      south: {checkoff: {Foot: none}, declarations: {Brigade: advance 2, Horse: advance 3}}
    expect:
      units: {Foot: {at: [6, 14]}, Horse: {at: [16, 16]}}
