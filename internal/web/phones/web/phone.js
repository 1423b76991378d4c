/**
 * @param {string} selector
 * @param {ParentNode} [within]
 * @returns {HTMLElement[]}
 */
function all(selector, within = document) {
  return [...within.querySelectorAll(selector)].filter((found) => found instanceof HTMLElement);
}

/**
 * @param {string} selector
 * @param {string} words
 */
function say(selector, words) {
  const [element] = all(selector);
  if (element.textContent !== words) element.textContent = words;
}

// A Phone shows what the room sends, and passes taps back. The room decides all that it shows.
class Phone {
  /** @type {View | undefined} */
  #view;
  #outbox = new Outbox((action) => this.#send(action));
  #simulator = new Simulator(all("#task")[0], () => this.#arrange());
  /** Whether the learner has asked for the task or for the room's own page, until the presenter moves on. */
  #asked = "";
  #ended = false;
  #listening = new AbortController();

  start() {
    document.addEventListener("click", ({ target }) => {
      const button = target instanceof Element && target.closest("button");
      if (button) this.#tap(button);
    });
    document.addEventListener("submit", (event) => {
      event.preventDefault();
      const [field] = all("#field");
      if (field instanceof HTMLInputElement) this.#join(field.value, 0);
    });
    // A phone that has slept may be waiting on a connection that is long dead.
    document.addEventListener("visibilitychange", () => this.#listening.abort());
    addEventListener("online", () => this.#listening.abort());
    this.#outbox.flush();
    this.#listen();
  }

  /** @param {HTMLButtonElement} button */
  #tap(button) {
    const { option, claim, name, show, do: deed } = button.dataset;
    const Seat = this.#view?.Seat ?? 0;
    const Ballot = button.closest("[data-ballot]")?.getAttribute("data-ballot");
    if (option && Ballot) {
      this.#add({ Do: "pick", Seat, Ballot, Option: Number(option), Turn: this.#outbox.nextTurn() });
    } else if (claim) {
      this.#join(name ?? "", Number(claim));
    } else if (deed === "hand-in") {
      this.#add({ Do: "hand-in", Seat, Record: stored(`nohands/kept/record/${Simulator.profile(Seat)}`) });
    } else if (deed === "leave" && confirm("Let someone else join on this phone? The answers so far are kept.")) {
      this.#add({ Do: "leave", Seat });
    } else if (show === "join") {
      location.reload();
    } else if (show) {
      this.#asked = show;
      this.#arrange();
    }
  }

  /**
   * @param {string} Name
   * @param {number} Claim
   */
  #join(Name, Claim) {
    if (!this.#outbox.waiting.some((action) => action.Do === "join")) this.#add({ Do: "join", Name, Claim });
  }

  /** @param {Action} action */
  #add(action) {
    say("#refusal", "");
    this.#outbox.add(action);
    this.#markWaiting();
  }

  /** @param {Action} action */
  async #send(action) {
    const view = await this.#ask("act", { method: "POST", body: JSON.stringify(action), signal: AbortSignal.timeout(8000) });
    if (!view) return undefined;
    return () => {
      if (view.Error) say("#refusal", view.Error);
      this.#show(view);
      this.#listening.abort(); // it is waiting for a change to the view before this
    };
  }

  async #listen() {
    while (!this.#ended) {
      const listening = new AbortController();
      this.#listening = listening;
      const late = setTimeout(() => listening.abort(), 25000);
      const view = await this.#ask(`view?seen=${this.#view?.Mark ?? ""}`, { signal: listening.signal });
      clearTimeout(late);
      const isTyping = this.#view?.Seat === 0 && view?.Seat === 0;
      if (view && isTyping && this.#view) this.#view.Mark = view.Mark;
      else if (view && !listening.signal.aborted) this.#show(view);
      else if (view === undefined && !listening.signal.aborted) await pause();
    }
  }

  /**
   * ask gives null if nothing has changed, and undefined if the room did not answer.
   * @param {string} address
   * @param {RequestInit} request
   * @returns {Promise<View | null | undefined>}
   */
  async #ask(address, request) {
    if (this.#ended) return undefined;
    try {
      const response = await fetch(address, request);
      this.#ended = response.status === 403;
      if (![200, 204, 400, 413].includes(response.status)) throw new Error(response.statusText);
      const view = response.status === 204 ? null : await response.json();
      say("#link", "");
      return view;
    } catch (error) {
      if (error instanceof DOMException && error.name === "AbortError") return undefined;
      const lost = "The room is not answering. What is marked “Saved” is safe, and the rest is sent as soon as it can be.";
      say("#link", this.#ended ? "This room has ended. To join the next, scan its code." : lost);
      if (this.#view) this.#view.Mark = ""; // so that the room answers at once when it is back
      return undefined;
    }
  }

  /** @param {View} view */
  #show(view) {
    const [main] = all("main");
    const isNew = view.Sheet !== this.#view?.Sheet || view.Seat === 0;
    const focused = all("main button").findIndex((button) => button.matches(":focus"));
    this.#view = view;
    document.title = view.Title;
    main.innerHTML = view.HTML; // html/template made it
    this.#markWaiting();
    if (isNew) {
      this.#asked = "";
      scrollTo(0, 0);
    }
    this.#arrange();
    (isNew ? (all("#field")[0] ?? all("h1")[0]) : all("main button")[focused])?.focus({ preventScroll: true });
  }

  // markWaiting never lets an answer look saved before the room has said so.
  #markWaiting() {
    for (const action of this.#outbox.waiting) {
      if (action.Do === "hand-in") for (const button of all('[data-do="hand-in"]')) button.textContent = "Sending…";
      if (action.Do !== "pick" || action.Seat !== this.#view?.Seat) continue;
      for (const ballot of all("[data-ballot]").filter(({ dataset }) => dataset.ballot === action.Ballot)) {
        for (const [i, option] of all("[data-option]", ballot).entries()) option.ariaPressed = String(i === action.Option);
        all(".fate", ballot)[0].textContent = "Sending…";
      }
    }
  }

  #arrange() {
    if (!this.#view || this.#ended) return;
    this.#simulator.follow(this.#view);
    const { TaskIsNow: isNow = false, AtEnd } = this.#view;
    const showsTask = this.#asked ? this.#asked === "task" : isNow;
    all("main")[0].hidden = showsTask;
    all("#task")[0].hidden = !showsTask;
    all("#task-bar button")[0].hidden = isNow && !AtEnd;
    say("#task-bar button", isNow ? "Finish" : "Back to the room");
    say("#task-bar span", this.#simulator.ready ? (isNow ? "Your turn" : "") : "Fetching the simulator…");
  }
}

new Phone().start();
