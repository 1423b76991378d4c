// A Visit sends the learner's actions to the engine, one at a time, and shows each reply.
class Visit {
  places = new Places();
  entry = new Entry(this.places);
  /** @type {Person | undefined} */
  person;
  /** @type {Page | undefined} */
  #page;
  #carrier;
  #holdsResults;
  #queue = Promise.resolve();
  #waiting = 0;
  #timer = 0;
  /** Why the engine cannot be reached, and why it cannot save. */
  #gone = "";
  #unsaved = "";
  /** Counts moves through the history, and those that have been opened. Until they agree, a reply is for a page that was left. */
  #journey = 0;
  #opened = 0;
  /** @type {Map<number, number>} */
  #dials = new Map();

  /**
   * @param {Carrier} carrier
   * @param {boolean} holdsResults
   */
  constructor(carrier, holdsResults) {
    this.#carrier = carrier;
    this.#holdsResults = holdsResults;
  }

  // atRisk is whether closing the tab would lose something.
  get atRisk() {
    return lasting.refused.size > 0 && (this.#holdsResults || this.entry.dirty);
  }

  // open goes to wherever the address bar says.
  open() {
    const journey = ++this.#journey;
    this.#later(async () => {
      this.#opened = journey;
      if (journey === this.#journey) await this.#open();
    });
  }

  async #open() {
    await this.#send({ Kind: "open", ...this.places.wanted(this.#page !== undefined) });
  }

  // look takes in what was saved elsewhere, and tries again whatever failed.
  look() {
    if (this.#waiting === 0) this.#quietly(() => (this.#gone || !this.#page ? this.#open() : this.#send({ Kind: "look" })));
  }

  /**
   * take takes an action, unless the page that it was meant for has gone by its turn.
   * @param {Input} action
   */
  take(action) {
    const [journey, meantFor] = [this.#journey, this.#page ?? { Mark: setup.Mark, Sheet: "" }];
    this.#later(async () => {
      const needsText = ["check", "send"].includes(action.Action);
      if (!(await this.#sendTyping()) && needsText) return;
      if (journey === this.#journey && this.#stillMeans(action, meantFor)) await this.#do(action);
    });
  }

  /**
   * Taps may run ahead of a run's steps. An answer is only ever for the question that was showing.
   * @param {Input} action
   * @param {{Mark: string, Sheet: string}} meantFor
   */
  #stillMeans({ Action }, meantFor) {
    if (this.#page?.Mark === meantFor.Mark || ["glossary", "help"].includes(Action)) return true;
    const stepping = this.#page?.Sheet === meantFor.Sheet && all("main .stage").length > 0;
    return stepping && !["choose", "submit"].includes(Action) && all(`main [data-do="${Action}"]`).length > 0;
  }

  typed() {
    this.entry.typed();
    if (this.#page?.Field?.Live) this.#later(() => this.#sendTyping());
    this.#warn();
  }

  // sendTyping reports whether the engine has what a live field shows.
  async #sendTyping() {
    if (!this.entry.dirty || !this.#page?.Field?.Live) return true;
    const Text = input("#field")?.value;
    const reply = await this.#send({ Kind: "do", Revision: this.#page.Revision, Action: "type", Text });
    return !reply.Error && !this.#gone;
  }

  /**
   * @param {number} dial
   * @param {number} value
   */
  turn(dial, value) {
    const sheet = this.#page?.Sheet;
    this.#dials.set(dial, value);
    this.#later(async () => {
      const latest = this.#dials.get(dial); // a slider moves faster than runs are made
      this.#dials.delete(dial);
      if (latest !== undefined && sheet === this.#page?.Sheet) await this.#do({ Action: "set-dial", Picks: [dial, latest] });
    });
  }

  /** @param {Input} action */
  async #do(action) {
    if (this.#page) await this.#send({ Kind: "do", Revision: this.#page.Revision, ...action });
  }

  /**
   * ask is for a message that is not about the page.
   * @param {Message} message
   * @returns {Promise<Reply>}
   */
  ask(message) {
    return new Promise((resolve) => this.#later(() => this.#send(message).then(resolve)));
  }

  /** @param {() => Promise<unknown>} job */
  #later(job) {
    one("main").ariaBusy = "true";
    this.#quietly(job);
  }

  /**
   * quietly is for what the learner did not ask for.
   * @param {() => Promise<unknown>} job
   */
  #quietly(job) {
    this.#waiting++;
    clearTimeout(this.#timer);
    this.#queue = this.#queue.then(job).catch(reportError).then(() => {
      if (--this.#waiting === 0) this.#rest();
    });
  }

  #rest() {
    one("main").ariaBusy = null;
    const tickAfter = this.#page?.TickAfter;
    if (this.#gone || (this.#unsaved && !tickAfter)) this.#timer = setTimeout(() => this.look(), 2000);
    else if (tickAfter) this.#timer = setTimeout(() => this.#quietly(() => this.#do({ Action: "tick" })), tickAfter);
  }

  /**
   * @param {Message} message
   * @returns {Promise<Reply>}
   */
  async #send(message) {
    const meantFor = this.#page;
    const reply = await this.#exchange(message);
    if (!reply.Lost && !reply.Stale) return reply;

    // The engine was restarted or stopped part way. If the page is still the same, the learner need not know.
    if (reply.Lost) await this.#open();
    const page = this.#page;
    if (!page || page === meantFor || page.Mark !== meantFor?.Mark) return {};
    return this.#exchange(message.Kind === "do" ? { ...message, Revision: page.Revision } : message);
  }

  /** @param {Message} message */
  async #exchange(message) {
    const reply = await this.#carry(message);
    if (this.#opened === this.#journey) this.#receive(message, reply);
    this.#warn();
    return reply;
  }

  /**
   * @param {Message} message
   * @returns {Promise<Reply>}
   */
  async #carry(message) {
    const [words, stop] = this.#page ? ["Working…", () => this.#carrier.stop()] : ["Starting the simulator…", null];
    try {
      const reply = await whileWaiting(this.#carrier.send(message), words, stop);
      this.#gone = "";
      this.#unsaved = reply.Unsaved ?? "";
      return reply;
    } catch (error) {
      if (!(error instanceof Error)) throw error;
      if (error.name === "AbortError") return { Error: "Stopped." };
      this.#gone = error.message;
      return ["do", "open"].includes(message.Kind) ? {} : { Error: error.message }; // a dialog hides the banner
    }
  }

  /**
   * @param {Message} message
   * @param {Reply} reply
   */
  #receive(message, reply) {
    const action = message.Kind === "do" ? message.Action : "";
    if (message.Kind === "open" || (action && action !== "tick")) say("#refusal", reply.Error ?? "");
    if (reply.Person) {
      this.person = reply.Person;
      this.places.profile = reply.Person.Profile;
      say("#my-name", reply.Person.Name);
    }
    const [before, page] = [this.#page, reply.Page];
    if (!page) return;
    if (message.Kind === "do" && !reply.Stale) this.#settleEntry(message, page);

    this.#page = page;
    const moved = action !== "" && (page.Address !== before?.Address || page.Depth !== before.Depth);
    const isNew = before ? page.Sheet !== before.Sheet : page.Mark !== setup.Mark;
    this.places.arrive(page, moved);
    one("main").hidden = false;
    display(page, isNew);
    this.entry.follow(page);
    for (const slider of all("main [data-dial]")) {
      if (slider instanceof HTMLInputElement && !this.#dials.has(Number(slider.dataset.dial))) slider.value = slider.defaultValue;
    }
    const figure = message.Kind === "do" && action === "set-figure" && input(`[data-figure="${message.Picks}"]`);
    if (figure) figure.value = figure.defaultValue; // this shows how the number was read
    if (this.entry.dirty && page.Field?.Live) this.#later(() => this.#sendTyping());
  }

  /**
   * settleEntry lets go of what the engine now has.
   * @param {Input} sent
   * @param {Page} page
   */
  #settleEntry(sent, page) {
    const answered = sent.Action === "choose" || (sent.Action === "submit" && page.Mark !== this.#page?.Mark);
    const caughtUp = sent.Action === "type" && sent.Text === input("#field")?.value;
    if (caughtUp) this.entry.dirty = false;
    if (answered || (caughtUp && !this.#unsaved)) this.entry.forget();
  }

  #warn() {
    lasting.retry();
    const unsaved = this.#unsaved && `Your work is not being saved: ${this.#unsaved}. To keep your results, choose “My results”.`;
    say("#trouble", this.#gone || unsaved || storageTrouble(this.#holdsResults));
  }
}
