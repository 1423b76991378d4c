// Notes are small things worth remembering, such as the place. Only the newest are kept,
// so that they never crowd out a learner's results.
class Notes {
  static #maxBytes = 700_000;
  #drawer;
  #prefix;
  #most;

  /**
   * @param {Drawer} drawer
   * @param {string} kind
   * @param {number} most
   */
  constructor(drawer, kind, most) {
    this.#drawer = drawer;
    this.#prefix = `nohands/${kind}/`;
    this.#most = most;
  }

  /** @param {string} name */
  get(name) {
    const stored = this.#drawer.get(this.#prefix + name);
    return stored.slice(stored.indexOf(" ") + 1);
  }

  /**
   * @param {string} name
   * @param {string} text
   */
  set(name, text) {
    const before = this.get(name);
    if (text === before) return;
    if (text === "") return this.#drawer.remove(this.#prefix + name);
    this.#drawer.set(this.#prefix + name, `${Date.now()} ${text}`);
    if (before === "") this.#prune(this.#prefix + name);
  }

  /** @param {string} newest */
  #prune(newest) {
    const others = this.#drawer.keys(this.#prefix).filter((key) => key !== newest);
    const notes = others.map((key) => ({ key, text: this.#drawer.get(key) }));
    notes.sort((a, b) => Number.parseInt(b.text, 10) - Number.parseInt(a.text, 10));
    let bytes = 0;
    notes.forEach(({ key, text }, newer) => {
      bytes += text.length;
      if (newer >= this.#most || bytes > Notes.#maxBytes) this.#drawer.remove(key);
    });
  }
}

// A Memo is in both drawers. So each tab has its own, and a new tab starts from the latest.
class Memo {
  #notes;

  /**
   * @param {string} kind
   * @param {number} most
   */
  constructor(kind, most) {
    this.#notes = [new Notes(ownTab, kind, most), new Notes(lasting, kind, most)];
  }

  /** @param {string} name */
  get(name) {
    return this.#notes.map((notes) => notes.get(name)).find((text) => text !== "") ?? "";
  }

  /**
   * @param {string} name
   * @param {string} text
   */
  set(name, text) {
    for (const notes of this.#notes) notes.set(name, text);
  }
}
