// A Simulator is the live page, in a frame. It loads as soon as someone joins, so as to be ready for the first task.
class Simulator {
  ready = false;
  /** @type {HTMLIFrameElement | undefined} */
  #frame;
  #page = "";
  #task = "";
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

  /**
   * profile keeps apart the work of two people who use one phone.
   * @param {number} seat
   */
  static profile(seat) {
    return `${roomCode}-${seat}`.toLowerCase();
  }

  /** @param {View} view */
  follow({ Seat, HandsOn, Task = "" }) {
    if (this.#frame?.name !== Simulator.profile(Seat) || HandsOn !== this.#page) this.#drop();
    if (!this.#frame && HandsOn) {
      [this.#page, this.#task] = [HandsOn, Task];
      this.#load(Simulator.profile(Seat));
    } else if (this.ready && Task && Task !== this.#task) {
      this.#task = Task;
      this.#frame?.contentWindow?.location.replace(this.#address);
    }
  }

  get #address() {
    return new URL(`${this.#page}#${encodeURI(this.#task)}`, location.href).href;
  }

  #drop() {
    this.#frame?.remove();
    this.#frame = undefined;
    this.ready = false;
  }

  /**
   * load starts again if the page does not come whole. A frame has no event for that, and may just never finish.
   * @param {string} name
   */
  async #load(name) {
    const frame = Object.assign(document.createElement("iframe"), { name, title: "The simulator", src: this.#address, hidden: true });
    this.#frame = frame;
    this.#holder.append(frame);
    const isWhole = await new Promise((resolve) => {
      frame.onload = () => resolve(Boolean(frame.contentDocument?.querySelector("#engine")));
      setTimeout(() => resolve(false), 40000);
    });
    if (!isWhole) await pause();
    if (frame !== this.#frame) return;
    [this.ready, frame.hidden] = [isWhole, !isWhole];
    if (!isWhole) this.#drop();
    this.#changed();
  }
}
