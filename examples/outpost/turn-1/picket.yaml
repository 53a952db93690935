game: outpost
turn: 1
player: picket
salt: stand to
checkoff:
  Guard: all
  Relief: all
  Cook: c d                       # he has his boots to find
declarations:
  # The men at the walls shoot at whatever moves.
  Guard: fire
  Corporal:
    - move to (23.5, 16.5) facing S
    - fire
  Cook: move to (25.5, 16.5) facing S
  # The two on the far bank come back over the bridge.
  Relief: follow Cart track to (18, 20)
