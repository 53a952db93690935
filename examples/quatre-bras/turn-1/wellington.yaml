game: quatre-bras
turn: 1
player: wellington
salt: je maintiendrai
checkoff:
  Perponcher's Division: c        # let them come on first
  7th & 8th Militia: a
  Nassau Reserve: a
declarations:
  # Show a bold front along the stream, and play for time.
  Perponcher's Division:
    - fire at best
    - hold
  # The militia deploys behind the farm, where the guns will hurt it less.
  Bijlandt's Brigade: if in column, form line
  # The last Nassauers go down through the wood.
  Nassau Reserve: move to (30, 39) facing S
