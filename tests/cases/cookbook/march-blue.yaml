# The four units have 11" of front between them, so on a front of 16" they stand 1.67" apart.
case: A division marches up a road, deploys on a ridge and stays there, as Blue
scenario:
  format: 1
  name: March
  rules: napoleonic
  table: {width: 48, depth: 48}
  terrain:
    - {name: High road, kind: road, line: [[24, 0], [24, 48]]}
    - {name: Ridge, kind: hill, area: [[12, 27], [36, 27], [36, 32], [12, 32]]}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Picket, type: infantry, at: [46, 46], facing: S}
    - name: South
      players: [{name: south}]
      commands: [{name: 1st Division}]
      units:
        - {name: 1st Foot, type: infantry, at: [24, 12], command: 1st Division}
        - {name: 2nd Foot, type: infantry, at: [24, 10], command: 1st Division}
        - {name: 3rd Foot, type: infantry, at: [24, 8], command: 1st Division}
        - {name: Battery, type: artillery, at: [24, 5], command: 1st Division}
        - {name: General, type: commander, at: [24, 2], command: 1st Division}
red: North
sheets:
  north: {}
  south:
    checkoff:
      1st Division: all
    declarations:
      1st Division:
        - form column then follow High road to (24, 26) then deploy from (16, 30) to (32, 30) facing N
expect:
  declared:
    a: {1st Foot: form column, 2nd Foot: form column, 3rd Foot: form column, Battery: limber}
  units:
    1st Foot: {formation: column}
    2nd Foot: {formation: column}
    3rd Foot: {formation: column}
    Battery: {formation: limbered}
then:
  # Turn 2
  - red: North
    expect:
      units:
        1st Foot: {at: [24, 23], formation: column}
        2nd Foot: {at: [24, 21]}
        3rd Foot: {at: [24, 19]}
        Battery: {at: [24, 17], formation: limbered}
  # Turn 3
  - red: North
    expect:
      units:
        1st Foot: {at: [24, 26], formation: column}
  # Turn 4
  - red: North
    expect:
      units:
        1st Foot: {at: [30.5, 30], facing: N, formation: column}
        2nd Foot: {at: [25.83, 30], facing: N, formation: column}
        3rd Foot: {at: [21.17, 30], facing: N, formation: column}
        Battery: {at: [17, 30], facing: N, formation: unlimbered}
        General: {at: [24, 28]}
  # Turn 5
  - red: North
    expect:
      declared:
        a: {1st Foot: form line, 2nd Foot: form line, 3rd Foot: form line}
      units:
        1st Foot: {at: [30.5, 30], facing: N, formation: line}
        2nd Foot: {at: [25.83, 30], facing: N, formation: line}
        3rd Foot: {at: [21.17, 30], facing: N, formation: line}
        Battery: {at: [17, 30], facing: N, formation: unlimbered}
        General: {at: [24, 28]}
  # Turn 6
  - red: North
    expect:
      declared:
        a: {1st Foot: hold, 2nd Foot: hold, 3rd Foot: hold, Battery: hold, General: hold}
      units:
        1st Foot: {at: [30.5, 30], facing: N, formation: line}
        2nd Foot: {at: [25.83, 30], facing: N, formation: line}
        3rd Foot: {at: [21.17, 30], facing: N, formation: line}
        Battery: {at: [17, 30], facing: N, formation: unlimbered}
        General: {at: [24, 28]}
  # Turn 7
  - red: North
    expect:
      declared:
        a: {1st Foot: hold, 2nd Foot: hold, 3rd Foot: hold, Battery: hold, General: hold}
      units:
        1st Foot: {at: [30.5, 30], facing: N, formation: line}
        2nd Foot: {at: [25.83, 30], facing: N, formation: line}
        3rd Foot: {at: [21.17, 30], facing: N, formation: line}
        Battery: {at: [17, 30], facing: N, formation: unlimbered}
        General: {at: [24, 28]}
