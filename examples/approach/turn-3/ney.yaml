game: approach
turn: 3
player: ney
salt: la route de Namur
checkoff:
  Left Wing: all
declarations:
  # Girard drives in the pickets, and opens the road.
  Girard's Division:
    - if enemy infantry within 12: charge
    - move to (130, 45) facing NW
  Girard: move to (136, 42)
  # Bachelu stays in blocks for as long as he is let, since they march twice as fast. Then he shows everything.
  First Column:
    all: follow Brussels road to (73.2, 48)
    on detection: reveal all
  Bachelu's Voltigeurs: form line and move to (68, 44) facing N
  Second Column: follow Brussels road to Frasnes
  Third Column: follow Pierrepont road to (48, 36)
  Vanguard:
    all: move to (101, 55)
    on detection: reveal all
  1er Chasseurs: move to Gemioncourt farm facing N
  # The bluff is over, but the lancers can still watch the Nivelles road.
  Red Lancers: form line and move to (36, 56) facing N
