# Basketball. The left hand scores for the left team, and the right hand for the right. F1 lists the keys.
version: 1
title: Basketball
show-title: no
grid: 17x12
portrait-grid: 8x20
defaults: {min: 0, spacing: 0.95}

tiles:
  home:
    {value: 0, max: 999, accent: "#ff6b35", at: [1, 3], span: [5, 6], portrait-at: [1, 8], portrait-span: [4, 5]}
  away:
    {value: 0, max: 999, accent: "#3d9bff", at: [13, 3], span: [5, 6], portrait-at: [5, 8], portrait-span: [4, 5]}
  home-name: {text: HOME, joins: home, at: [1, 1], span: [5, 2], portrait-at: [1, 6], portrait-span: [4, 2]}
  away-name: {text: AWAY, joins: away, at: [13, 1], span: [5, 2], portrait-at: [5, 6], portrait-span: [4, 2]}
  clock:
    {clock: "10:00", tenths-below: 60, horn: true, color: "#ffd60a",
     at: [6, 1], span: [7, 5], portrait-at: [1, 1], portrait-span: [8, 5]}
  shot:
    {label: Shot clock, clock: 24, fields: seconds, tenths-below: 5, runs-with: clock, horn: true, color: "#ff453a",
     at: [6, 9], span: [7, 4], portrait-at: [5, 17], portrait-span: [4, 4]}
  period:
    {label: Period, value: 1, min: 1, max: 99, at: [6, 6], span: [7, 3], portrait-at: [1, 17], portrait-span: [4, 4]}
  home-fouls: {label: Fouls, value: 0, max: 99, at: [1, 9], span: [5, 4], portrait-at: [1, 13], portrait-span: [4, 4]}
  away-fouls: {label: Fouls, value: 0, max: 99, at: [13, 9], span: [5, 4], portrait-at: [5, 13], portrait-span: [4, 4]}

sides:
  left: [home, home-name, home-fouls]
  right: [away, away-name, away-fouls]

keys:
  q: left.1 += 1
  w: left.1 += 2; shot reset
  e: left.1 += 3; shot reset
  a: left.1 -= 1
  s: left.3 += 1
  d: left.3 -= 1
  i: right.1 += 1
  o: right.1 += 2; shot reset
  p: right.1 += 3; shot reset
  j: right.1 -= 1
  k: right.3 += 1
  l: right.3 -= 1
  space: clock toggle
  up: {do: clock += 1, caption: +1 s}
  down: {do: clock -= 1, caption: −1 s}
  backspace: clock undo
  b: {do: shot reset, caption: "24"}
  v: {do: shot 14, caption: "14"}
  h: {do: shot toggle, caption: Hold / release}
  n: {do: period += 1; clock reset; shot reset; home-fouls 0; away-fouls 0, caption: Next}
  shift+n: {do: period += 1; clock stop; clock 5:00; shot reset, caption: Overtime}
  x: swap
  ctrl+r: reset
