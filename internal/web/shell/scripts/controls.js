// These turn taps and keys into actions.

/** @param {Visit} visit */
function listen(visit) {
  document.addEventListener("click", (event) => {
    const control = event.target instanceof Element && event.target.closest("[data-do], [data-pick]");
    if (control instanceof HTMLElement) tap(visit, control, event.detail > 1);
  });
  document.addEventListener("keydown", (event) => {
    if (all("dialog[open]").length === 0 && !event.isComposing && press(event)) event.preventDefault();
  });
  one("main").addEventListener("input", ({ target }) => {
    if (target instanceof HTMLInputElement && target.dataset.dial) visit.turn(Number(target.dataset.dial), target.valueAsNumber);
    else if (target === input("#field")) visit.typed();
  });
  one("main").addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLInputElement && target.dataset.figure)) return;
    visit.take({ Action: "set-figure", Picks: [Number(target.dataset.figure)], Text: target.value });
  });
  one("main").addEventListener("submit", (event) => {
    event.preventDefault();
    submit(visit);
  });
}

/**
 * @param {Visit} visit
 * @param {HTMLElement} control
 * @param {boolean} again whether this is the second of a double click, which only stepping has a use for
 */
function tap(visit, control, again) {
  const { do: Action, text: Text, picks, pick } = control.dataset;
  const Picks = picks?.split(" ").map(Number) ?? [];
  if (Action === undefined) visit.entry.pick(Picks[0], pick === "");
  else if (Action === "set-dial") visit.turn(Picks[0], Picks[1]);
  else if (!again || ["next", "back", "next-lap", "next-page"].includes(Action)) visit.take({ Action, Text, Picks });
}

/** @param {Visit} visit */
function submit(visit) {
  const options = all("main [data-pick]");
  const { picks } = visit.entry;
  if (options.length === 0) {
    if (all("main .entry button").length > 0) visit.take({ Action: "submit", Text: input("#field")?.value });
  } else if (options[0].dataset.pick === "order" && picks.length < options.length) {
    say("main .problem", `Choose all ${options.length}, in order.`);
  } else if (picks.length === 0) {
    say("main .problem", "Choose first.");
  } else {
    visit.take({ Action: "choose", Picks: picks });
  }
}

/**
 * press reports whether a key stood for a button.
 * @param {KeyboardEvent} event
 */
function press(event) {
  const [button] = buttonsFor(event).flatMap((selector) => all(`main ${selector}`));
  if (button?.matches("[data-pick]")) one("main .ask").focus({ preventScroll: true }); // so that Enter confirms
  if (button?.matches("[data-dial]")) button.focus();
  if (!event.repeat || button?.matches('[data-do="next"], [data-do="back"]')) button?.click();
  return button !== undefined;
}

/**
 * buttonsFor gives selectors, best first. A key that means something to the focused control gives none.
 * @param {KeyboardEvent} event
 */
function buttonsFor({ key, target, ctrlKey, metaKey, altKey, shiftKey }) {
  /** @param {string} selector */
  const on = (selector) => target instanceof Element && target.matches(selector);
  const main = [".ask .primary", ".foot .primary", "[data-dial]"];
  const onward = ['[data-do="next"]', "[data-dial]"];
  const command = ctrlKey || metaKey;
  if (key === "Enter" && command) return main;
  if (command || altKey) return [];
  if (key === "Escape") return ['[data-do="leave"]', '[data-do="not-yet"]', '[data-do="return"]'];
  if (key === "Enter") return shiftKey || on("button, a, summary, [data-figure], .entry:not(:has(button)) #field") ? [] : main;
  if (on("input, textarea")) return [];
  if (key === " ") return shiftKey || on("button, summary") ? [] : onward;
  if (key === "ArrowRight") return onward;
  if (key === "ArrowLeft") return ['[data-do="back"]', '[data-do="not-yet"]'];
  return /^[1-9]$/.test(key) ? [`.options:not(.long) [data-picks="${Number(key) - 1}"]`] : [];
}
