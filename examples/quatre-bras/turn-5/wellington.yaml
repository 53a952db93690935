game: quatre-bras
turn: 5
player: wellington
salt: up the road
checkoff:
  Allied Army: all
  Merlen's Brigade: a b
declarations:
  # Perponcher has done his work. What is left of Bijlandt holds on for Picton.
  Bijlandt's Brigade: fire
  Bijleveld's guns: move to (42, 56)
  Stevenart's guns: fire at best
  Saxe-Weimar's Brigade: fire
  # Kempt goes to the left of the crossroads, and Pack to its front.
  95th Rifles: move to (63, 50) facing SE
  79th Highlanders: move to (58, 50) facing S
  28th & 32nd Foot: move to (53, 51) facing S
  Pack's Brigade: follow Brussels road to (46.2, 48)
  Best's Brigade: follow Brussels road to (45.6, 58)
  Rogers's guns:
    - move to (50, 49) facing S
    - unlimber
  # Merlen comes round the corner of the wood.
  5th Light Dragoons: move to (45, 45) via (43, 52) facing S
  6th Hussars: move to (41, 54) facing SE
