#!/usr/bin/env bash
# Stores a battle and a map campaign in the present format, as tests/games/format-N.bundle and map-format-N.bundle.
# The upgrade tests open them.
# Usage: tests/store_game.sh PROGRAM. Run it again after a change to the rules or the templates, until that format is released.
set -euo pipefail

galloper=$(realpath "$1")
tests=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
export XDG_CONFIG_HOME=$tests/settings GIT_CONFIG_GLOBAL=/dev/null
desk=$(mktemp -d)
trap 'rm -rf "$desk"' EXIT
cd "$desk"

# It has a split side with clocks of its own, a rewind, a ruling, a courier who is riding back, and a sheet waiting.
cat >scenario.yaml <<'END'
format: 1
name: The ridge
rules: battalion
fog: command
turns: 6
couriers: {pace: 36}
table: {width: 120, depth: 48}
objectives: [{name: Ridge, at: [20, 20]}]
sides:
  - name: French
    players: [{name: ney, email: ney@example.org}, {name: foy, commands: [Wing]}]
    commands: [{name: Wing}, {name: Reserve}]
    units:
      - {name: 1er Léger, type: infantry, at: [20, 18]}
      - {name: 2e Ligne, type: infantry, command: Reserve, at: [20, 6]}
      - {name: 4e Ligne, type: infantry, command: Wing, at: [80, 6]}
  - name: Allies
    players: [{name: picton}]
    units: [{name: 42nd Foot, type: infantry, at: [20, 26], facing: S}]
END
printf 'game: ridge\nturn: 1\nplayer: ney\nsalt: thunder\nhand over: {Reserve: foy}\n' >ney.yaml
printf 'game: ridge\nturn: 3\nplayer: picton\ncheckoff: {42nd Foot: a}\ndeclarations: {42nd Foot: advance}\n' >picton.yaml
printf 'why: Rain\nterrain: [{name: Flood, kind: water, area: [[40, 30], [50, 30], [50, 40]]}]\n' >ruling.yaml

{
  "$galloper" new ridge --scenario scenario.yaml
  "$galloper" -g ridge run --force --from ney ney.yaml
  "$galloper" -g ridge run --force
  "$galloper" -g ridge rewind --to 1 --why "A lost sheet"
  "$galloper" -g ridge run --force
  "$galloper" -g ridge amend ruling.yaml
  "$galloper" -g ridge submit --from picton picton.yaml
} >/dev/null

# The campaign is in the middle of its first battle.
printf 'game: north\nturn: 1\nplayer: lannes\ndeclarations: {1st Division: attack Stonebridge}\n' >lannes.yaml
printf 'game: north\nturn: 1\nplayer: moore\ndeclarations: {Main Body: defend Stonebridge}\n' >moore.yaml
{
  "$galloper" new north --campaign the-road-north --seed stored
  "$galloper" -g north run lannes.yaml moore.yaml
  "$galloper" -g north run --force
  "$galloper" -g north autoplay --turns 2
} >/dev/null

format=$(python3 -c 'import json; print(json.load(open("ridge/entry.json"))["format"])')
git -C ridge bundle create --quiet "$tests/games/format-$format.bundle" --all
git -C north bundle create --quiet "$tests/games/map-format-$format.bundle" --all
