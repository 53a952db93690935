game: quatre-bras
turn: 8
player: wellington
salt: prepare to receive cavalry
checkoff:
  Allied Army: all
  Rogers's guns: b                # canister, once the horse is close
  Saxe-Weimar's Brigade: c
declarations:
  # French horse is over the stream. Squares first, volleys second.
  Picton's Division:
    - if enemy is cavalry and enemy within 9: form square
    - fire
    - rally
  Bijlandt's Brigade:
    - if enemy is cavalry and enemy within 9: form square
    - fire
    - rally
  Rogers's guns: fire at best
  # The Nassauers hold the edge of the wood.
  Saxe-Weimar's Brigade: fire
  Nassau Reserve: move to (29, 35) facing S
  # Our own horse falls on any of theirs that comes near the crossroads.
  Merlen's Brigade:
    - if not disordered and enemy is cavalry and enemy within 10: charge
    - rally
  Brunswick Corps: if in column, follow Brussels road to Quatre Bras
  Wellington: join 92nd Highlanders
