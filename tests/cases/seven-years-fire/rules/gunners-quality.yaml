format: 1
name: Gunners' quality
extends: seven-years-war
hit dice:
  fire:
    to hit:
      veterans:     {unit: veteran or elite, add: 1}
      green troops: {unit: green, add: -1}
