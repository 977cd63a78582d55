defaults: &shared {spring: {mass: 2, damping: 5}, easing: [0.2, 0, 0, 1], stagger: 0.05}
tiles:
  a: {value: 1.5, format: scientific, decimals: 0..3, sign: always, count: tween, step: 5, duration: 2}
  b: {<<: *shared, format: time, digits: 2, transition: geared, direction: shortest, columns: all, mask: false}
  c: {locale: ar-EG, numerals: arab, prefix: "No. ", suffix: kg, count: walk, step-time: 0.2, flash: true}
  d: {size: 40, width: 200, spacing: 1.1, line-gap: 4, fade: 0.3, align: left, max: 5, reduce-motion: yes}
  e: {clock: 2030-12-31 18:00, seconds: no}
  f: {image: logo.png}
  g: {topic: club/g, field: a.0.b, grouping: no, up-color: green, count: chunks}
