/**
 * start is called by the carrier's script.
 * @param {Carrier} carrier
 * @param {boolean} holdsResults whether results are kept in the browser
 */
function start(carrier, holdsResults) {
  const visit = new Visit(carrier, holdsResults);
  const { Address, Trail } = visit.places.wanted(false);
  if (Address || Trail) one("main").hidden = true; // what is there is a newcomer's page, and not the one to come
  history.scrollRestoration = "manual";
  fitFigures();
  listen(visit);
  offerResults(visit);

  one(".brand").onclick = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault(); // the browser would do nothing on a screen that lies over the map
    history.pushState(null, "", "#map");
    visit.open();
  };
  one("#more").onclick = () => scrollBy(0, innerHeight * 0.6);
  for (const change of ["scroll", "resize"]) addEventListener(change, hintAtMore);
  for (const change of ["selectionchange", "keyup", "click"]) document.addEventListener(change, showCaret);
  addEventListener("popstate", () => visit.open());
  addEventListener("focus", () => visit.look());
  addEventListener("storage", ({ key }) => {
    if (key === null || key.startsWith("nohands/kept/")) visit.look();
  });
  addEventListener("beforeunload", (event) => {
    if (visit.atRisk) event.preventDefault();
  });
  visit.open();
}
