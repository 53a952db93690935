game: approach
turn: 2
player: wellington
salt: twenty-four hours' march
checkoff:
  Allied Army: all
declarations:
  Perponcher's Division: hold
  # If the French materialize, the jagers must give way. The hussars need not, but will.
  27th Jagers:
    all: hold
    on displacement: move to (131, 45) facing SE
  Silesian Hussars:
    all: hold
    on displacement: fall back 6
  Reserve Column:
    all: follow Brussels road to (71.8, 74)
    on detection:
      - reveal 95th Rifles
      - reveal all
  # The bluff has been seen, or never will be. It clears the road for Merlen.
  Baggage:
    all:
      - if enemy within 30: reveal all
      - follow Nivelles road to (62, 71.7)
    on detection: reveal all
  Light Horse: follow Nivelles road to Houtain
