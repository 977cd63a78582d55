version: 1
title: Friday league
theme: light
background: "#f0f0f0"
accent: orange
grid: 3x3
portrait-grid: 1x9
defaults: {spring: snappy, locale: en-US}
tiles:
  home: {label: Home, value: 0, min: 0, accent: red, at: [1, 1], span: [1, 2], portrait-at: [1, 2], portrait-span: [1, 2]}
  clock: {clock: "10:00", counts: down, tenths-below: 60, horn: true, at: [2, 1]}
  away: {label: Away, value: 0, min: 0, card: "#ddeeff", at: [3, 1], span: [1, 2]}
  note: {text: First half, joins: clock, at: [2, 2]}
  shot: {clock: 24, fields: seconds, runs-with: clock}
  raised: {currency: USD, goal: 10000, stale-after: 60, file: total.json, field: sum.today}
  time: {clock: now, zone: UTC, hours: 12, seconds: false, card: false}
sides: {left: [home], right: [away]}
keys:
  q: left.1 += 1
  space: clock toggle
  ctrl+r: {do: reset, caption: New game}
