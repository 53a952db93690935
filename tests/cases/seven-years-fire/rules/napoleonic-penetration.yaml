format: 1
name: Roundshot
extends: napoleonic
penetration: {carries: {field gun: 6, horse gun: 3}, halved for: [hard cover or woods], add: -50}
