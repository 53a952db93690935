game: quatre-bras
turn: 2
player: wellington
salt: oranje boven
checkoff:
  Perponcher's Division: b
declarations:
  # Every musket and gun that bears is to fire. Nobody gives ground yet.
  Perponcher's Division:
    - fire at best
    - hold
  Nassau Reserve: move to (30, 39) facing S
  # The Prince steadies the men behind the farm.
  Orange: move to (50, 39)
