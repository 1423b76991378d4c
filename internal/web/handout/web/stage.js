const spokenWays = {
  "to-model": "To the model: ", "from-model": "From the model: ",
  "to-files": "From the harness: ", "from-files": "To the harness: ", "at-harness": "At the harness: ",
};

function arrowRow(arrow, step) {
  const label = make("span", "label", make("span", "spoken", spokenWays[arrow.way]), arrow.label);
  label.title = arrow.label;
  return make("li", `${arrow.way} ${arrow.sub ? "sub" : ""}`,
    make("small", "step", step + 1), make("span", `arrow ${arrow.tone}`, label), make("small", "note", arrow.note ?? ""));
}

// A Stage flips through the frames of one scene.
class Stage {
  constructor(root, moved = () => {}) {
    this.root = root;
    this.moved = moved;
    this.scene = data.scenes[root.dataset.scene];
    this.arrows = this.scene.arrows.map((i) => data.arrows[i]);
    this.tabs = this.scene.tabs?.length > 1 ? this.scene.tabs : [];
    this.view = this.scene.view;
    this.at = this.scene.start;
    this.last = this.scene.frames.length - 1;

    root.append(one("#stage").content.cloneNode(true));
    root.classList.toggle("with-sub", this.arrows.some((arrow) => arrow.sub));
    this.part(".lane.at-files").textContent = this.scene.far;
    this.part(".lane.at-sub").textContent = this.scene.second ?? "";
    this.part("nav").hidden = this.tabs.length === 0;
    for (const { name, title } of this.tabs) {
      this.part(".tabs").appendChild(make("button", "", title)).onclick = () => this.show(name);
    }
    this.part(".scrub").hidden = this.last === 0;
    this.part("input").max = this.last;
    this.part("input").oninput = ({ target }) => this.go(target.valueAsNumber);
    this.part(".earlier").onclick = () => this.go(this.at - 1);
    this.part(".later").onclick = () => this.go(this.at + 1);
    this.part(".more").onclick = () => this.toggleDetails();
  }

  part(selector) {
    return one(selector, this.root);
  }

  get step() {
    return data.frames[this.scene.frames[this.at]].step;
  }

  // go reports whether there is such a frame.
  go(at) {
    if (at < 0 || at > this.last) return false;
    this.at = at;
    this.draw();
    this.moved();
    this.part(".telling").scrollIntoView({ block: "nearest" });
    return true;
  }

  show(view) {
    this.view = view;
    this.draw();
  }

  nextView() {
    const now = this.tabs.findIndex(({ name }) => name === this.view);
    if (now >= 0) this.show(this.tabs[(now + 1) % this.tabs.length].name);
  }

  toggleDetails() {
    this.part(".more").setAttribute("aria-expanded", this.root.classList.toggle("in-full"));
  }

  // drawWhole is for paper: the last frame, with every arrow of this page's
  // stretch of the run, and just a few of those that led up to it.
  drawWhole() {
    const leadUp = 5;
    const first = data.frames[this.scene.frames[this.scene.start]].step - leadUp;
    this.draw(this.last, this.scene.view);
    all("li", this.root).forEach((row, step) => (row.hidden = step < first));
  }

  draw(at = this.at, view = this.view) {
    const frame = data.frames[this.scene.frames[at]];
    press(all(".tabs button", this.root), [this.tabs.findIndex(({ name }) => name === view)]);
    this.part(".lap").textContent = frame.lap ?? "";
    this.part("input").value = at;
    this.part(".count").textContent = `step ${frame.step + 1} of ${this.arrows.length}`;
    this.drawTelling(frame);
    this.part(".meters").replaceChildren(
      ...(frame.desks ?? []).map(deskMeter),
      ...(frame.bill ? [billMeter(frame.bill, data.charts[this.scene.chart])] : []));

    this.part(".lanes").hidden = view !== "loop";
    this.part(".picture").hidden = view === "loop";
    const focus = view === "loop" ? this.drawLanes(frame.step) : this.drawPicture(data.pictures[frame.pictures[view]]);
    const pane = this.part(".window");
    pane.scrollTop = focus ? focus.offsetTop + focus.offsetHeight + 8 - pane.clientHeight : 0;
  }

  drawTelling(frame) {
    this.part(".sentence").className = `sentence ${frame.tone ?? ""}`;
    this.part(".sentence").textContent = data.texts[frame.sentence];
    const boxes = [this.part("blockquote"), this.part("pre")];
    boxes[0].textContent = data.texts[frame.quote];
    boxes[1].textContent = data.texts[frame.json];
    this.part(".more").hidden = !this.root.classList.contains("in-full") && boxes.every((box) => box.scrollHeight <= box.clientHeight + 2);
  }

  // drawLanes and drawPicture return the row to keep in sight.
  drawLanes(step) {
    const rows = this.arrows.slice(0, step + 1).map(arrowRow);
    rows[step]?.setAttribute("aria-current", "step");
    this.part("ol").replaceChildren(...rows);
    return rows[step];
  }

  drawPicture({ rows, newestLast }) {
    const picture = this.part(".picture");
    picture.innerHTML = rows.map((i) => data.rows[i]).join("\n"); // the exporter rendered and escaped it
    return newestLast ? picture : null;
  }
}
