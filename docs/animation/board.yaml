# The board of the README's animation: see ../render.md.
grid: 3x5
defaults: {locale: en-US}
tiles:
  total: {value: 9987.50, currency: USD, card: no, stagger: 0.035, span: [3, 3]}
  rolling: {label: Rolling, value: 998, color: "#64d2ff", spring: bouncy, span: [1, 2]}
  geared: {label: Geared, value: 96, digits: 3, transition: geared, count: tween, color: "#ffd60a", span: [1, 2]}
  arabic: {label: In any script, value: 258, locale: ar-EG, color: "#ff7ab6", span: [1, 2]}
