game: outpost
turn: 1
player: patrol
salt: before the sun is up
checkoff:
  Right File: all                 # four phases for an expert, three for an average man, two for a recruit
  Left File: all
declarations:
  # The sergeant's men run for the field wall, and open fire from behind it.
  Right File:
    - move to (22, 9) facing N
    - fire
  # The others work through the olives to the far edge.
  Left File:
    - if enemy within 6: fire
    - move to (10, 11.6) facing N
    - fire
