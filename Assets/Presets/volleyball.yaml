# Volleyball. Winning a set clears the points and the time-outs. F1 lists the keys.
version: 1
title: Volleyball
show-title: no
grid: 10x12
portrait-grid: 6x19
defaults: {value: 0, min: 0, max: 99, spacing: 0.95}

tiles:
  home: {accent: "#ffb020", at: [1, 3], span: [5, 7], portrait-at: [1, 3], portrait-span: [4, 6]}
  away: {accent: "#2ec4b6", at: [6, 3], span: [5, 7], portrait-at: [1, 14], portrait-span: [4, 6]}
  home-name: {text: HOME, joins: home, at: [1, 1], span: [5, 2], portrait-at: [1, 1], portrait-span: [4, 2]}
  away-name: {text: AWAY, joins: away, at: [6, 1], span: [5, 2], portrait-at: [1, 12], portrait-span: [4, 2]}
  home-sets: {label: Sets, color: "#ffb020", at: [3, 10], span: [2, 3], portrait-at: [5, 1], portrait-span: [2, 4]}
  away-sets: {label: Sets, color: "#2ec4b6", at: [7, 10], span: [2, 3], portrait-at: [5, 12], portrait-span: [2, 4]}
  home-timeouts: {label: Time-outs, max: 2, at: [1, 10], span: [2, 3], portrait-at: [5, 5], portrait-span: [2, 4]}
  away-timeouts: {label: Time-outs, max: 2, at: [9, 10], span: [2, 3], portrait-at: [5, 16], portrait-span: [2, 4]}
  set: {label: Set, value: 1, min: 1, card: no, at: [5, 10], span: [2, 3], portrait-at: [1, 9], portrait-span: [6, 3]}

sides:
  left: [home, home-name, home-sets, home-timeouts]
  right: [away, away-name, away-sets, away-timeouts]

keys:
  q: left.1 += 1
  a: left.1 -= 1
  w: {do: left.3 += 1; set += 1; home 0; away 0; home-timeouts 0; away-timeouts 0, caption: Set won}
  s: left.4 += 1
  p: right.1 += 1
  l: right.1 -= 1
  o: {do: right.3 += 1; set += 1; home 0; away 0; home-timeouts 0; away-timeouts 0, caption: Set won}
  k: right.4 += 1
  x: swap
  ctrl+r: reset
