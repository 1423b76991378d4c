// A Drawer is one of the browser's stores. What that refuses to take is held in memory, and offered again.
class Drawer {
  /** @type {Map<string, string>} */
  refused = new Map();
  /** @type {Storage | undefined} */
  #store;

  /** @param {() => Storage} open */
  constructor(open) {
    try {
      this.#store = open();
    } catch {
      // It is forbidden.
    }
  }

  // forbidden is whether the store cannot be used at all, as opposed to being full.
  get forbidden() {
    return !this.#store;
  }

  /** @param {string} key */
  get(key) {
    return this.refused.get(key) ?? this.#store?.getItem(key) ?? "";
  }

  /** @param {string} prefix */
  keys(prefix) {
    const keys = new Set([...Object.keys(this.#store ?? {}), ...this.refused.keys()]);
    return [...keys].filter((key) => key.startsWith(prefix));
  }

  /**
   * @param {string} key
   * @param {string} text
   */
  set(key, text) {
    this.refused.set(key, text);
    if (!this.#store) return;
    try {
      this.#store.setItem(key, text);
      this.refused.delete(key);
    } catch {
      // It stays among the refused.
    }
  }

  /** @param {string} key */
  remove(key) {
    this.refused.delete(key);
    this.#store?.removeItem(key);
  }

  retry() {
    for (const [key, text] of [...this.refused]) this.set(key, text);
  }
}

// The first is shared by all tabs, and outlasts them. The second is this tab's own.
const lasting = new Drawer(() => localStorage);
const ownTab = new Drawer(() => sessionStorage);
