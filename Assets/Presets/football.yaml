# Football. The clock counts up, and runs on into added time. F1 lists the keys.
version: 1
title: Football
show-title: no
grid: 12x12
portrait-grid: 6x20
defaults: {min: 0, max: 99, spacing: 0.95}

tiles:
  home: {value: 0, accent: "#ff453a", at: [1, 7], span: [6, 6], portrait-at: [1, 9], portrait-span: [6, 5]}
  away: {value: 0, accent: "#3d9bff", at: [7, 7], span: [6, 6], portrait-at: [1, 16], portrait-span: [6, 5]}
  home-name: {text: HOME, joins: home, at: [1, 5], span: [6, 2], portrait-at: [1, 7], portrait-span: [6, 2]}
  away-name: {text: AWAY, joins: away, at: [7, 5], span: [6, 2], portrait-at: [1, 14], portrait-span: [6, 2]}
  clock:
    {clock: "0:00", counts: up, fields: minutes, digits: 2, color: "#ffd60a",
     at: [4, 1], span: [6, 4], portrait-at: [1, 1], portrait-span: [6, 3]}
  half: {label: Half, value: 1, min: 1, max: 4, at: [1, 1], span: [3, 4], portrait-at: [1, 4], portrait-span: [3, 3]}
  added:
    {label: Added time, value: 0, prefix: "+", at: [10, 1], span: [3, 4], portrait-at: [4, 4], portrait-span: [3, 3]}

sides:
  left: [home, home-name]
  right: [away, away-name]

keys:
  q: {do: left.1 += 1, caption: Goal}
  a: left.1 -= 1
  p: {do: right.1 += 1, caption: Goal}
  l: right.1 -= 1
  space: clock toggle
  up: {do: clock += 1, caption: +1 s}
  down: {do: clock -= 1, caption: −1 s}
  backspace: clock undo
  t: added += 1
  g: added -= 1
  n: {do: half 2; added 0; clock stop; clock 45:00, caption: Second half}
  x: swap
  ctrl+r: reset
