# A waiting room. Space calls the next ticket, and so does a presenter's clicker. F1 lists the keys.
version: 1
title: Queue
show-title: no
accent: "#30d158"
grid: 2x12
portrait-grid: 2x12

tiles:
  serving:
    {label: Now serving, value: 1, min: 0, prefix: A, digits: 3, grouping: no, flash: yes, accent: "#30d158",
     at: [1, 1], span: [2, 8], portrait-at: [1, 3], portrait-span: [2, 5]}
  desk:
    {label: Desk, value: 1, min: 1, color: "#30d158", at: [1, 9], span: [1, 3], portrait-at: [1, 8], portrait-span: [2, 4]}
  time: {label: Time, clock: now, seconds: no, at: [2, 9], span: [1, 3], portrait-at: [1, 1], portrait-span: [2, 2]}
  note:
    {text: Please have your ticket ready, color: "#9aa0ae", card: no,
     at: [1, 12], span: [2, 1], portrait-at: [1, 12], portrait-span: [2, 1]}

keys:
  space: {do: serving += 1, caption: Next}
  pagedown: {do: serving += 1, caption: Next (clicker)}
  backspace: {do: serving -= 1, caption: Back}
  1: {do: desk 1; serving += 1, caption: Next to desk 1}
  2: {do: desk 2; serving += 1, caption: Next to desk 2}
  3: {do: desk 3; serving += 1, caption: Next to desk 3}
  4: {do: desk 4; serving += 1, caption: Next to desk 4}
  ctrl+r: reset
