case: Losses stay in the headline of the player who took them, though the troops then go to a deputy
scenario:
  format: 1
  name: Losses before a deputy
  rules: napoleonic
  fog: command
  table: {width: 200, depth: 48}
  sides:
    - name: South
      players: [{name: west}, {name: east, commands: [Wing]}]
      commands: [{name: Wing}]
      units:
        - {name: A, type: infantry, at: [160, 5]}
        - {name: B, type: infantry, command: Wing, at: [180, 20]}
    - name: North
      players: [{name: north}]
      units:
        - {name: T, type: infantry, at: [180, 22], facing: S}
sheets:
  north: {checkoff: {T: a}, declarations: {T: fire}}
  east: {until: 2, deputy: west}
dice:
  fire: {T: 4}
expect:
  units: {B: {strength: 541}}
  told: {east: ['hits 59 men', 'Lost in this turn (your troops): 59 men.'], west: [hits about 60 men]}
  not told: {west: [Lost in this turn]}
