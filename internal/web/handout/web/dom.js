// What the exporter worked out. The scripts show it, and simulate nothing.
const data = JSON.parse(document.getElementById("data").textContent);

const one = (selector, within = document) => within.querySelector(selector);
const all = (selector, within = document) => [...within.querySelectorAll(selector)];

// make builds an element. A string among the children becomes text, never markup.
function make(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

// press marks the buttons whose indexes are among the chosen.
function press(buttons, chosen) {
  buttons.forEach((button, i) => button.setAttribute("aria-pressed", chosen.includes(i)));
}
