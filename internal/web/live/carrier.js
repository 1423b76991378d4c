// The carrier for the live page, whose engine runs in a worker so that the page never freezes.
class Engine {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {(why: Error) => void} */
  #fail = () => {};
  /**
   * What the worker has of the browser's storage.
   * @type {Map<string, string>}
   */
  #known = new Map();
  /** @type {Error | undefined} */
  #cannotStart;

  /**
   * @param {Message} message
   * @returns {Promise<Reply>}
   */
  async send(message) {
    if (this.#cannotStart) throw this.#cannotStart;
    const worker = this.#worker ?? (await this.#start());
    const answer = await this.#post(worker, { request: JSON.stringify(message), changed: this.#changes() });
    /** @type {{Reply: Reply, Written: Record<string, string>}} */
    const { Reply, Written } = JSON.parse(answer);
    for (const [key, text] of Object.entries(Written)) {
      this.#known.set(key, text);
      lasting.set(key, text);
    }
    return Reply;
  }

  stop() {
    this.#fail(new DOMException("Stopped", "AbortError"));
  }

  async #start() {
    if (document.readyState === "loading") await new Promise((loaded) => addEventListener("DOMContentLoaded", loaded));
    try {
      const worker = new Worker(URL.createObjectURL(new Blob([one("#worker").textContent], { type: "text/javascript" })));
      const cargo = one("#engine");
      const engine = cargo.dataset.from ? await fetchWhole(cargo.dataset.from) : cargo.textContent;
      await this.#post(worker, { engine, packs: one("#packs").textContent, start: cargo.dataset.start ?? "" });
      this.#known.clear();
      this.#worker = worker;
      return worker;
    } catch (error) {
      if (error instanceof DOMException && error.name === "AbortError") throw error;
      this.#cannotStart = new Error(
        "The simulator cannot start. Copy this file again, in case it was cut short, and open it in a recent Chrome, Edge, " +
          "Firefox or Safari. If your browser forbids WebAssembly, ask for the handout, which needs none.",
      );
      throw this.#cannotStart;
    }
  }

  /**
   * post waits for the worker's answer. One that fails to give it is ended, and the next message starts another.
   * @param {Worker} worker
   * @param {Record<string, string>} data
   * @returns {Promise<string>}
   */
  #post(worker, data) {
    return new Promise((resolve, reject) => {
      this.#fail = (why) => {
        worker.terminate();
        this.#worker = undefined;
        reject(why);
      };
      worker.onmessage = (event) => resolve(event.data);
      worker.onerror = () => this.#fail(new Error("The simulator stopped, and is starting again. Your work is kept."));
      worker.postMessage(data);
    });
  }

  #changes() {
    const handout = "nohands-1";
    const keys = new Set([...lasting.keys("nohands/kept/"), ...this.#known.keys(), handout]);
    const changed = [...keys].filter((key) => lasting.get(key) !== (this.#known.get(key) ?? ""));
    for (const key of changed) this.#known.set(key, lasting.get(key));
    return JSON.stringify(Object.fromEntries(changed.map((key) => [key, lasting.get(key)])));
  }
}

/**
 * fetchWhole goes on trying, since a room's network comes and goes.
 * @param {string} address
 */
async function fetchWhole(address) {
  for (;;) {
    const response = await fetch(address).catch(() => undefined);
    if (response && [403, 404].includes(response.status)) throw new Error("the room has changed");
    const text = response?.ok && (await response.text().catch(() => ""));
    if (text) return text;
    await new Promise((again) => setTimeout(again, 1000 + Math.random() * 1000));
  }
}

start(new Engine(), true);
