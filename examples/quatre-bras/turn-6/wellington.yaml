game: quatre-bras
turn: 6
player: wellington
salt: steady the fifth
checkoff:
  Allied Army: all
declarations:
  # Bijlandt and the Nassauers must hold for one more turn.
  Bijlandt's Brigade:
    - if enemy is cavalry and enemy within 8: form square
    - fire
  Saxe-Weimar's Brigade: fire
  Bijleveld's guns: rally
  # Picton's brigades carry on from the step that they have reached.
  Kempt's Brigade: form column then follow Brussels road to Quatre Bras then deploy from (53, 50) to (69, 48) facing S
  Pack's Brigade: follow Brussels road to Quatre Bras then deploy from (38, 49) to (48, 48) facing S
  Best's Brigade: follow Brussels road to (45.6, 58) then deploy from (49, 56) to (61, 56) facing S
  Rogers's guns: follow Brussels road to Quatre Bras then move to (50, 49) facing S then unlimber
  # Merlen is to charge any horse that comes near.
  Merlen's Brigade:
    - form line
    - if enemy is cavalry and enemy within 12: charge
  Brunswick Corps: follow Brussels road to Quatre Bras
  Brunswick Hussars: move to (38, 58) facing S
  Wellington: move to (48, 55) facing S
