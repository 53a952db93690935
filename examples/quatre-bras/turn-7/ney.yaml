game: quatre-bras
turn: 7
player: ney
salt: sabre au clair
checkoff:
  Left Wing: all
  Jamin's Brigade: b
  Wathiez's Brigade: b c
declarations:
  # Soften the militia with musketry and canister. The horse goes in next turn.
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
  Bachelu: move to (66, 39) facing NW
  Wathiez's Brigade: rally
  1er Chasseurs: move to (55, 35) facing N
  6e Chasseurs: move to (62, 37) facing N
  # Bauduin forms up at the edge of the wood. Soye follows the high road.
  2e Léger: move to (28, 25) facing N
  Voltigeurs: move to (37, 30) facing NW
  1er Léger: move to (34, 27) facing NW
  Jérôme: move to (32, 26) facing N
  Soye's Brigade: follow Brussels road to (47, 33)
  Ney: move to (53, 32) facing N
