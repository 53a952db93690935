game: quatre-bras
turn: 8
player: wellington
salt: prepare to receive cavalry
checkoff:
  Allied Army: all
  Kempt's Brigade: b              # held back, to be ready when the horse comes
  Pack's Brigade: b
  Bijlandt's Brigade: b
  Rogers's guns: c
declarations:
  # French horse is massing behind the stream. Squares first, volleys second.
  Picton's Division:
    - if enemy is cavalry and enemy charges: form square
    - fire
    - rally
  Bijlandt's Brigade:
    - if enemy is cavalry and enemy charges: form square
    - fire
    - rally
  Rogers's guns: fire at best
  Lüneburg Landwehr: face S
  # The Nassauers hold the edge of the wood.
  Saxe-Weimar's Brigade: fire
  Nassau Reserve: move to (29, 35) facing S
  # Our own horse falls on any of theirs that comes near the crossroads.
  6th Hussars:
    - if enemy is cavalry and enemy within 10: charge
    - hold
  Brunswick Line: move to (50, 60) facing S
  Bijleveld's guns: move to (62, 55) facing SE
  Wellington: join 92nd Highlanders
