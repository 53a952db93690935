game: quatre-bras
turn: 7
player: ney
salt: sabre au clair
checkoff:
  Left Wing: all
  Jamin's Brigade: b
  Piré's Division: b c
declarations:
  # Soften the militia with musketry and canister. Then the horse passes through.
  Jamin's Brigade:
    - fire
    - advance 3
  Gauthier's Brigade:
    - fire
    - rally
  Bachelu's guns:
    - unlimber
    - fire at best
  # Bachelu presses the British left from the front and along the road.
  Husson's Brigade:
    - form line and fire
    - fire
    - rally
  Campi's Brigade:
    - fire
    - advance 3
  Bachelu: move to (67, 39) facing NW
  Wathiez's Brigade: rally
  Hubert's Brigade: move to (59, 42) facing N
  # Bauduin feels his way into the wood. Soye follows the high road.
  Bauduin's Brigade: move to (33, 28)
  Jérôme: move to (32, 26) facing N
  Soye's Brigade: follow Brussels road to (47, 33)
  Ney: move to (53, 32) facing N
