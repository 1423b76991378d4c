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
