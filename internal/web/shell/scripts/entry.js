/**
 * What a learner has typed or picked, and the engine does not yet have safe.
 * @typedef {object} Unsent
 * @property {string} [text]
 * @property {string} [over] the field's own text when typing began
 * @property {number[]} [picks]
 */

// An Entry looks after the page's field and its picks, and remembers them until they are sent.
class Entry {
  #memo = new Memo("unsent", 100);
  #places;
  #name = "";
  /** @type {Unsent} */
  #unsent = {};
  /** @type {Element | undefined} */
  #field;
  /** The text that the engine last gave. */
  #given = "";
  /** Whether the field has changed since the engine was told of it. */
  dirty = false;

  /** @param {Places} places */
  constructor(places) {
    this.#places = places;
  }

  get picks() {
    return this.#unsent.picks ?? [];
  }

  /** @param {Page} page */
  follow(page) {
    const name = this.#places.name(page.Mark);
    const field = input("#field");
    const isNew = name !== this.#name || field !== this.#field;
    if (isNew) {
      this.#name = name;
      this.#field = field;
      this.#unsent = this.#recall();
      this.dirty = false;
      one("#stranded").hidden = true;
    }
    if (field && page.Field) {
      if (isNew) this.#fill(field, page.Field);
      else if (!this.dirty && page.Field.Text !== this.#given) this.#put(field, page.Field.Text);
      this.#given = page.Field.Text;
    }
    this.#showPicks();
  }

  /** @returns {Unsent} */
  #recall() {
    try {
      const { text, over, picks } = JSON.parse(this.#memo.get(this.#name));
      return { text: text?.toString(), over, picks: picks?.map(Number) };
    } catch {
      return {};
    }
  }

  /**
   * @param {HTMLInputElement | HTMLTextAreaElement} field
   * @param {NonNullable<Page["Field"]>} given
   */
  #fill(field, given) {
    const { text = given.Text, over = given.Text } = this.#unsent;
    // Putting the text back would write over what was saved from somewhere else.
    const stranded = text !== given.Text && over !== given.Text && field.closest(".file") !== null;
    field.value = stranded ? given.Text : text;
    this.dirty = given.Live && !stranded && text !== given.Text;
    if (stranded) this.#strand(text);
    if (given.Selected && text === given.Text) field.select();
    else if (field.closest(".file")) field.setSelectionRange(0, 0);
  }

  /** @param {string} text */
  #strand(text) {
    one("#stranded").hidden = false;
    say("#stranded textarea", text);
    one("#stranded button").onclick = () => {
      one("#stranded").hidden = true;
      if (this.#unsent.text === text) this.forget();
      input("#field")?.focus();
    };
  }

  /**
   * @param {HTMLInputElement | HTMLTextAreaElement} field
   * @param {string} text
   */
  #put(field, text) {
    if (field.value !== text) field.value = text;
  }

  typed() {
    this.dirty = true;
    this.#remember({ text: input("#field")?.value, over: this.#given });
  }

  /**
   * @param {number} option
   * @param {boolean} alone
   */
  pick(option, alone) {
    const others = this.picks.filter((picked) => picked !== option);
    this.#remember({ picks: alone ? [option] : others.length < this.picks.length ? others : [...others, option] });
    say("main .problem", "");
    this.#showPicks();
  }

  #showPicks() {
    for (const option of all("main [data-pick]")) {
      const place = this.picks.indexOf(Number(option.dataset.picks));
      option.setAttribute("aria-pressed", String(place >= 0));
      const number = option.querySelector(".number");
      if (number && option.dataset.pick === "order") number.textContent = place >= 0 ? String(place + 1) : "";
    }
  }

  forget() {
    this.#remember({});
  }

  /** @param {Unsent} unsent */
  #remember(unsent) {
    this.#unsent = unsent;
    this.#memo.set(this.#name, Object.keys(unsent).length > 0 ? JSON.stringify(unsent) : "");
  }
}
