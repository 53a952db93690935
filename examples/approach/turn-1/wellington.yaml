game: approach
turn: 1
player: wellington
salt: humbugged
checkoff:
  Allied Army: all
declarations:
  # An hour without moving makes the foot and the guns stationary.
  Perponcher's Division: hold
  Outposts: hold
  # One company in eight blocks. Ney may take it for Alten.
  Baggage: follow Nivelles road to (46, 75)
