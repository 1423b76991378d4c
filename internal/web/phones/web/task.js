// A Simulator is the live page, in a frame. It is fetched as soon as someone joins, so as to be ready for the first task.
class Simulator {
  /** @type {HTMLIFrameElement | undefined} */
  #frame;
  #fetched = "";
  #fetching = false;
  /** @type {View | undefined} */
  #view;
  #address = "";
  #holder;
  #changed;

  /**
   * @param {HTMLElement} holder
   * @param {() => void} changed
   */
  constructor(holder, changed) {
    this.#holder = holder;
    this.#changed = changed;
  }

  get ready() {
    return this.#frame !== undefined;
  }

  /**
   * profile keeps apart the work of two people who use one phone.
   * @param {number} seat
   */
  static profile(seat) {
    return `${roomCode}-${seat}`.toLowerCase();
  }

  /** @param {View} view */
  follow(view) {
    this.#view = view;
    if (this.#frame && this.#frame.name !== Simulator.profile(view.Seat)) {
      this.#frame.remove();
      this.#frame = undefined;
    }
    if (!view.HandsOn) return;
    if (this.#frame) {
      // A later build of the page may have come with a restart, but this one still does the job.
      if (view.Task && view.Task !== this.#address && this.#frame.contentWindow) this.#go(this.#frame.contentWindow, view.Task);
    } else if (this.#fetched === view.HandsOn) {
      this.#start(view);
    } else {
      this.#fetch();
    }
  }

  /**
   * @param {Window} inside
   * @param {string} task
   */
  #go(inside, task) {
    this.#address = task;
    inside.location.replace(new URL(`${this.#fetched}#${encodeURI(task)}`, location.href));
  }

  /** @param {View} view */
  #start(view) {
    this.#address = view.Task ?? "";
    this.#frame = document.createElement("iframe");
    this.#frame.name = Simulator.profile(view.Seat);
    this.#frame.title = "The simulator";
    this.#frame.src = `${this.#fetched}#${encodeURI(this.#address)}`;
    this.#holder.append(this.#frame);
  }

  // fetch puts the page in the browser's cache. A frame would not try again if the network dropped.
  async #fetch() {
    if (this.#fetching) return;
    this.#fetching = true;
    while (this.#view?.HandsOn && this.#fetched !== this.#view.HandsOn) {
      const name = this.#view.HandsOn;
      try {
        const response = await fetch(name);
        await response.arrayBuffer();
        if (response.status === 403) break; // the room has ended
        if (!response.ok) throw new Error(response.statusText);
        this.#fetched = name;
        this.#changed();
      } catch {
        await pause();
      }
    }
    this.#fetching = false;
  }
}
