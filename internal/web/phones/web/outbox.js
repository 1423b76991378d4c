const roomCode = location.pathname.split("/")[1].toUpperCase();

/**
 * stored is "" where the browser forbids storage.
 * @param {string} key
 */
function stored(key) {
  try {
    return localStorage.getItem(key) ?? "";
  } catch {
    return "";
  }
}

// Phones that lost the room together should not all come back in the same instant.
function pause() {
  return new Promise((resume) => setTimeout(resume, 700 + Math.random() * 800));
}

// An Outbox sends actions in order, each until the room has answered it. What is waiting outlasts a reload.
class Outbox {
  /** @type {Action[]} */
  waiting = [];
  #key = `nohands/outbox/${roomCode}`;
  #sending = false;
  #turn = 0;
  #exchange;

  /** @param {(action: Action) => Promise<(() => void) | undefined>} exchange gives what shows the answer, if one came */
  constructor(exchange) {
    this.#exchange = exchange;
    try {
      this.waiting = [...JSON.parse(stored(this.#key))];
    } catch {
      // Nothing was waiting.
    }
  }

  // nextTurn goes by the clock, so that it is later than any from before a reload.
  nextTurn() {
    this.#turn = Math.max(this.#turn + 1, Date.now());
    return this.#turn;
  }

  /** @param {Action} action */
  add(action) {
    this.waiting.push(action);
    this.#keep();
    this.flush();
  }

  async flush() {
    if (this.#sending) return;
    this.#sending = true;
    while (this.waiting.length > 0) {
      const show = await this.#exchange(this.waiting[0]);
      if (!show) {
        await pause();
        continue;
      }
      this.waiting.shift();
      this.#keep();
      show();
    }
    this.#sending = false;
  }

  #keep() {
    try {
      localStorage.setItem(this.#key, JSON.stringify(this.waiting));
    } catch {
      // It is still sent, so long as the page stays open.
    }
  }
}
