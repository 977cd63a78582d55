# A wall of live figures, which arrange themselves. Feed it lines such as: visitors 1280
# A tile shows a dash until its first value, and is marked once it has had none for five minutes.
version: 1
title: Metrics
accent: "#64d2ff"
defaults: {stale-after: 300}

tiles:
  visitors: {label: Visitors now, min: 0, flash: yes}
  revenue: {label: Revenue today, currency: USD, decimals: 0, goal: 25000}
  orders: {label: Orders, min: 0, flash: yes}
  conversion: {label: Conversion, format: percent, decimals: 1}
  latency: {label: Response time, suffix: " ms", decimals: 0}
  uptime: {label: Uptime, format: percent, decimals: 2, color: "#30d158"}

keys:
  ctrl+r: reset
