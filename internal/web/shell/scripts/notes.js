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

// Places keeps the address bar, the history and the trails that lead back to each page.
class Places {
  #profiles = new Memo("profile", 20);
  #byEntry = new Notes(ownTab, "entry", 200);
  #byAddress = new Notes(lasting, "place", 40);
  #profile = ownTab.get("nohands/opened") === "" && setup.Profile ? setup.Profile : this.#profiles.get(setup.Space).slice(1);

  get profile() {
    return this.#profile;
  }

  set profile(profile) {
    this.#profile = profile;
    this.#profiles.set(setup.Space, `@${profile}`); // the usual profile's name is empty
    ownTab.set("nohands/opened", "yes");
  }

  /**
   * name keeps one person's notes apart from another's.
   * @param {string} of
   */
  name(of) {
    return JSON.stringify([setup.Space, this.#profile, of]);
  }

  /**
   * wanted is what the address bar asks for, with the best trail to there.
   * @param {boolean} underWay whether a page is showing. A link followed from one leads to its own page's start.
   */
  wanted(underWay) {
    let Address = location.hash.slice(1);
    try {
      Address = decodeURIComponent(Address);
    } catch {
      // The engine will say that there is no such page.
    }
    const remembered = this.#byEntry.get(this.name(history.state)) || this.#byAddress.get(this.name(Address));
    const Trail = underWay && !history.state ? "" : remembered;
    return { Profile: this.#profile, Address, Trail };
  }

  /**
   * @param {Page} page
   * @param {boolean} moved whether Back should return to the page before
   */
  arrive(page, moved) {
    const hash = `#${encodeURI(page.Address)}`;
    if (moved) history.pushState(newID(), "", hash);
    else if (!history.state || location.hash !== hash) history.replaceState(history.state ?? newID(), "", hash);
    this.#byEntry.set(this.name(history.state), page.Trail);
    for (const address of [page.Address, ""]) this.#byAddress.set(this.name(address), page.Trail);
  }
}
