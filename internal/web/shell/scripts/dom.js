/** @type {{Space: string, Profile: string, Mark: string, MaxRequest: number}} */
const setup = JSON.parse(one("#setup").textContent);

/**
 * @param {string} selector
 * @returns {HTMLElement[]}
 */
function all(selector) {
  return [...document.querySelectorAll(selector)].filter((found) => found instanceof HTMLElement);
}

/**
 * one is for what is always there.
 * @param {string} selector
 */
function one(selector) {
  const [found] = all(selector);
  if (!found) throw new Error(`the document has no ${selector}`);
  return found;
}

/**
 * @param {string} selector
 * @returns {HTMLInputElement | HTMLTextAreaElement | undefined}
 */
function input(selector) {
  return all(selector).find((found) => found instanceof HTMLInputElement || found instanceof HTMLTextAreaElement);
}

/**
 * say changes an element's text only if it differs, since a screen reader reads out each change.
 * @param {string} selector
 * @param {string} words
 */
function say(selector, words) {
  const [element] = all(selector);
  if (element && element.textContent !== words) element.textContent = words;
}

function newID() {
  return crypto.getRandomValues(new Uint32Array(3)).join("-");
}
