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
  # Picton's battalions finish deploying, and then give a volley where the enemy is near enough.
  Picton's Division:
    - if enemy is cavalry and enemy charges: form square
    - fire
  Kempt's Brigade: form column then follow Brussels road to Quatre Bras then deploy from (53, 50) to (69, 48) facing S
  Pack's Brigade: follow Brussels road to Quatre Bras then deploy from (38, 49) to (48, 48) facing S
  Best's Brigade: follow Brussels road to (45.6, 58) then deploy from (49, 56) to (61, 56) facing S
  Rogers's guns:
    - fire at best
    - follow Brussels road to Quatre Bras then move to (50, 49) facing S then unlimber
  Picton: move to (58, 51) facing S
  Orange: move to (49, 47) facing S
  # Merlen's brigade draws breath behind the foot.
  Merlen's Brigade: rally
  # The Brunswickers take post between the wood and the hamlet.
  Brunswick Hussars: form line
  Brunswick Corps: follow Brussels road to Quatre Bras
