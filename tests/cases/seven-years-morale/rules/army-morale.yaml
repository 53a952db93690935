format: 1
name: Army morale
extends: napoleonic
army points: {several stands: 2, one stand: 1, at half strength: 1, routing: 1,
              wavers at: 25%, wavering: -10, tests at: 50%, die: 6, needs: 4}
penetration: {carries: {field gun: 6, horse gun: 3}, halved for: [hard cover or woods], add: -50}
