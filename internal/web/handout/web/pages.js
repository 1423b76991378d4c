// The address's #fragment says which page is open, so that a code is also a
// link, and the browser's own Back button works.
const pages = all(".page");
const players = new Map();
let open = pages[0];

// playerOf gives what runs a page: a Sheet, a Question or a Tally. If its
// onward is not empty, Next has something to do before it turns the page.
function playerOf(page) {
  if (!players.has(page)) {
    const root = one(".sheet, .tally", page);
    const Player = root?.matches(".tally") ? Tally : root?.matches(".question") ? Question : Sheet;
    players.set(page, root ? new Player(root, drawBars) : {});
  }
  return players.get(page);
}

// pageWith reads a code as workshop.Find does. A lesson's number or a plan's
// letters alone give its first page.
function pageWith(typed) {
  const code = typed.normalize("NFKC").trim().toUpperCase()
    .replace(/^([A-Z]{1,3})[ -]?0*(\d+)$/, "$1$2")
    .replace(/^0*(\d+)[.,-]0*(\d+)$/, "$1.$2");
  return pages.find((page) => page.id.toUpperCase() === code) ?? pages.find((page) => page.parentElement.dataset.mark === code);
}

function turnTo(page) {
  if (!page) return;
  if (page !== open) location.hash = page.id;
  show(page);
}

function show(page) {
  open.classList.remove("open");
  open = page;
  open.classList.add("open");
  one("#notice").textContent = "";
  playerOf(open).enter?.();
  drawBars();
  one("[tabindex]", open).focus({ preventScroll: true });
  scrollTo(0, 0);
}

function goToCode(code) {
  const page = pageWith(code);
  if (page) return turnTo(page);
  const examples = new Set([pages[1], pages.findLast((last) => /^\w+(\.\d+)?$/.test(last.id))].map(({ id }) => id));
  one("#notice").textContent = `There is no page ${code} in this file. Its codes look like ${[...examples].join(" and ")}.`;
}

function followAddress() {
  const code = location.hash.slice(1) || pages[0].id;
  if (code !== open.id) goToCode(code);
}

const neighbour = (by) => pages[pages.indexOf(open) + by];

function whatIsNext() {
  const next = neighbour(1);
  if (open === pages[0]) return "Start";
  if (!next) return "Contents";
  if (next.parentElement !== open.parentElement) return "Next chapter";
  if (!one(".question", next)) return "Next page";
  return one(".question", open) ? "Next question" : "Answer the questions";
}

function drawBars() {
  const chapter = open.closest("article");
  const own = chapter ? all(".page", chapter) : [];
  const { onward } = playerOf(open);
  one("#where").textContent = chapter ? one("h1", chapter).textContent : "";
  one("#position").textContent = chapter ? `${own.indexOf(open) + 1} of ${own.length}` : "";
  one("#progress").value = chapter ? (own.indexOf(open) + 1) / own.length : 0;
  one("#next").textContent = `${onward || whatIsNext()} →`;
  one("#skip").hidden = !onward;
  one("#back").disabled = !chapter;
}

const nextPage = () => turnTo(neighbour(1) ?? pages[0]);
const previousPage = () => turnTo(neighbour(-1));
const forward = () => (playerOf(open).onward ? playerOf(open).forward() : nextPage());
const back = () => playerOf(open).back?.() || previousPage();
const withStage = (act) => () => playerOf(open).stage && act(playerOf(open).stage);

const keys = {
  " ": forward, ArrowRight: forward, PageDown: forward, ArrowLeft: back, PageUp: back, n: nextPage, p: previousPage,
  Enter: () => (playerOf(open).rubric && !markOf(playerOf(open).rubric) ? playerOf(open).submit() : forward()),
  v: withStage((stage) => stage.nextView()),
  d: withStage((stage) => stage.toggleDetails()),
  e: withStage((stage) => stage.go(stage.last)),
};

// A key that the focused control has a use for is left to it.
function isTaken({ key, target, altKey, ctrlKey, metaKey }) {
  if (altKey || ctrlKey || metaKey || one("#saving").open) return true;
  if (target.matches("[type=range]")) return key.startsWith("Arrow");
  if (target.matches("input")) return !key.startsWith("Page");
  return target.matches("button, summary, a") && (key === " " || key === "Enter");
}

function onKey(event) {
  const option = all(".option", open)[event.key - 1];
  // With Caps Lock or another alphabet, a letter goes by the key that was pressed.
  const letter = /^[a-z]$/i.test(event.key) ? event.key : event.code.replace(/^Key/, "");
  const act = option ? () => option.click() : (keys[event.key] ?? keys[letter.toLowerCase()]);
  if (!act || isTaken(event)) return;
  event.preventDefault();
  act();
}

document.body.classList.add("live");
one("#next").onclick = forward;
one("#back").onclick = back;
one("#skip").onclick = nextPage;
one("#jump").onsubmit = (event) => {
  event.preventDefault();
  if (event.target.code.value.trim()) goToCode(event.target.code.value);
  event.target.reset();
};
addEventListener("keydown", onKey);
addEventListener("hashchange", followAddress);
// After a click with the mouse, space should go on, and not press that button again.
addEventListener("click", ({ detail, target }) => detail > 0 && target.closest("button, summary")?.blur());
addEventListener("beforeprint", () => pages.forEach((page) => playerOf(page).stage?.drawWhole()));
addEventListener("afterprint", () => playerOf(open).enter?.());
addEventListener("load", () => scrollTo(0, 0));
for (const drawing of all(".drawing")) {
  drawing.style.setProperty("--columns", Math.max(...drawing.textContent.split("\n").map((row) => row.length)));
}
offerSaving();
show(open);
followAddress();
