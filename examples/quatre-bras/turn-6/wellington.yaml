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
  # Kempt comes down to the Namur road. The Rifles take the open flank.
  95th Rifles: move to (66, 52) facing SE
  79th Highlanders: move to (61, 48) facing S
  28th & 32nd Foot: move to (55, 50) facing S
  Rogers's guns:
    - unlimber
    - fire at best
  # Pack passes through the hamlet, and fills the gap beside the wood.
  1st & 44th Foot: move to (44, 47) facing S
  92nd Highlanders: move to (47, 49) facing S
  42nd Highlanders: move to (43, 51) facing S
  # The Landwehr stays in reserve, and leaves the road to the Brunswickers.
  Verden Landwehr: move to (51, 55) facing S
  Lüneburg Landwehr: move to (56, 57) facing S
  # Merlen's dragoons are to charge any horse that comes near.
  5th Light Dragoons:
    - form line
    - if enemy is cavalry and enemy within 12: charge
  6th Hussars: form line
  Leib Battalion: follow Brussels road to Quatre Bras
  Brunswick Hussars: move to (38, 58) facing S
  Wellington: move to (48, 55) facing S
