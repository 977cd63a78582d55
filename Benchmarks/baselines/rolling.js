"use strict";

// A spring with this duration and bounce, as a CSS easing that settles in `seconds`.
function useSpring(duration, bounce, seconds) {
  const frequency = (2 * Math.PI) / duration;
  const decay = (1 - bounce) * frequency;
  const swing = Math.sqrt(frequency ** 2 - decay ** 2);
  const points = Array.from({ length: 40 }, (_, step) => {
    const time = (seconds * step) / 40;
    return 1 - Math.exp(-decay * time) * (Math.cos(swing * time) + (decay / swing) * Math.sin(swing * time));
  });
  document.body.style.setProperty("--spring", `linear(${points.map((point) => point.toFixed(4))},1)`);
  document.body.style.setProperty("--settling", `${seconds}s`);
}

// Shows `text` in `element`, and answers a function that rolls it to another text of the same shape.
function rollingNumber(element, text) {
  element.classList.add("number");
  const stacks = [...text].map((character) => {
    const cell = element.appendChild(document.createElement("div"));
    if (!/\d/.test(character)) {
      cell.textContent = character;
      return null;
    }
    cell.className = "digit";
    const stack = cell.appendChild(document.createElement("div"));
    stack.className = "stack";
    stack.textContent = [..."0123456789"].join("\n");
    return stack;
  });
  const show = (next) => stacks.forEach((stack, place) => {
    if (stack) stack.style.transform = `translateY(${-10 * next[place]}%)`;
  });
  show(text);
  return show;
}
