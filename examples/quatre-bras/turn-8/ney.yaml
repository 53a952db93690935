game: quatre-bras
turn: 8
player: ney
salt: chargez
checkoff:
  Left Wing: all
  5th Division: b                 # the foot fires once the horse has gone in
  9th Division: b
  Bauduin's Brigade: c
declarations:
  # Piré charges any foot that is not in square, and the muskets deal with the squares.
  5th Division:
    - fire
    - rally
  9th Division:
    - fire
    - rally
  Piré's Division:
    - if disordered: move off
    - if enemy is infantry and enemy not in square and enemy not routing and enemy within 10: charge
    - if enemy is cavalry and enemy within 8: charge
    - rally
  5e Lanciers: rally
  Piré: move to (56, 36) facing N
  Piré's guns: unlimber
  # Bauduin goes into the wood with the bayonet.
  Bauduin's Brigade:
    - if enemy is infantry and enemy not routing and enemy within 7: charge
    - move to (31, 33)
  # Soye is the reserve, and closes up to the farm.
  Soye's Brigade: follow Brussels road to (46.9, 35)
