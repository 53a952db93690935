format: 1
name: Napoleonic with a clock
extends: napoleonic
morale clock: {starts at: 2, a turn lost: 1, the commander lost: 2, contact within: 0.5}
victory: {breaks at: none}
