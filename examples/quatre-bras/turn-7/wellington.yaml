game: quatre-bras
turn: 7
player: wellington
salt: ninety-second, attention
checkoff:
  Allied Army: all
declarations:
  Perponcher's Division:
    - if enemy is cavalry and enemy charges: form square
    - fire
    - rally
  # Picton deploys, and gives them a volley where they are near enough.
  Picton's Division:
    - if enemy is cavalry and enemy charges: form square
    - form line and fire
    - form line
  Best's Brigade: form line
  Rogers's guns: fire at best
  Picton: move to (58, 51) facing S
  Orange: move to (49, 47) facing S
  # Merlen's brigade draws breath behind the foot.
  Merlen's Brigade: rally
  # The Brunswickers take post between the wood and the hamlet.
  Brunswick Hussars: form line
  Leib Battalion: move to Quatre Bras
  Brunswick Line: follow Brussels road to (45.6, 59)
