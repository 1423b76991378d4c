// These put a page on the screen, and guide the eye, the focus and a screen reader to what changed.

/**
 * @param {Page} page
 * @param {boolean} isNew whether the learner has come to something else, as opposed to the same thing changing
 */
function display(page, isNew) {
  const focused = document.activeElement;
  const [asked] = all("main .ask");
  const told = isNew ? [] : announcements("[data-announce]");
  const wanted = document.createElement("template");
  wanted.innerHTML = page.HTML; // html/template made it
  morph(one("main"), wanted.content);
  fitFigures();

  const heading = one("main h1").textContent;
  document.title = heading === page.Title ? heading : `${heading} · ${page.Title}`;
  const news = announcements(isNew ? '[data-announce="always"]' : "[data-announce]").filter((words) => !told.includes(words));
  if (isNew || news.length > 0) say("#news", news.join(" "));

  if (all("dialog[open]").length > 0 || (focused?.isConnected && focused.hasAttribute("data-stay"))) return;
  const [asking] = all("main .ask");
  if (isNew) begin(page);
  else if (asking && asking !== asked) turnTo(asking);
  else if (!focused?.isConnected) refocus(focused);
  if (!isNew && !asking && news.length > 0) all("main .stage")[0]?.scrollIntoView({ block: "nearest" });
  hintAtMore();
}

/** @param {string} selector */
function announcements(selector) {
  return all(`main ${selector}`).filter((element) => element.offsetParent).map((element) => element.textContent.trim());
}

function fitFigures() {
  for (const drawing of all("main .drawing")) {
    const columns = Math.max(...drawing.textContent.split("\n").map((line) => [...line].length));
    drawing.style.setProperty("--columns", String(columns));
  }
  for (const picture of all("main [data-newest-last]")) picture.scrollTop = picture.scrollHeight;
}

// showCaret is there because a verdict names a line by its number.
function showCaret() {
  const editor = input(".file #field");
  const line = editor?.value.slice(0, editor.selectionStart ?? 0).split("\n").length;
  editor?.parentElement?.style.setProperty("--caret", `"line ${line}"`);
}

// hintAtMore is there because the bar at the foot makes any page look as if it ends there.
function hintAtMore() {
  const last = all("main .sheet > *").filter((part) => part.offsetHeight > 0).map((part) => part.getBoundingClientRect().bottom);
  const [bar] = all("main .foot:has(nav button)");
  one("#more").hidden = !bar || all("main .stage, main .list, main .notices p").length > 0 || Math.max(...last) < bar.offsetTop + 30;
  one("#more").style.setProperty("--above", `${bar?.offsetHeight ?? 0}px`);
}

/**
 * begin starts a new page from its top. A field takes the focus only if the page is there for its sake.
 * @param {Page} page
 */
function begin(page) {
  scrollTo(0, 0);
  const field = input("#field");
  const optional = page.Field?.Live && (all('main [data-do="next"]').length > 0 || matchMedia("(pointer: coarse)").matches);
  (field && !optional ? field : one("main h1")).focus({ preventScroll: true });
  if (all("main .stage").length > 0) all("main .ask")[0]?.scrollIntoView({ block: "nearest" });
}

/** @param {HTMLElement} question */
function turnTo(question) {
  (input("#field") ?? question).focus({ preventScroll: true });
  question.scrollIntoView({ block: "nearest" });
}

/**
 * refocus finds the nearest thing to a control that has gone.
 * @param {Element | null} gone
 */
function refocus(gone) {
  const same = all("main [data-do]").find((control) => gone && identity(control) === identity(gone));
  (same ?? all("main .foot .primary")[0] ?? all("main .ask")[0] ?? one("main h1")).focus({ preventScroll: true });
}
