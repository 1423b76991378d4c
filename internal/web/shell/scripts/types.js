// The messages of package tab, which says what each field means. Only the type checker reads this file.

/**
 * @typedef {object} Input
 * @property {string} Action
 * @property {string} [Text]
 * @property {number[]} [Picks]
 */

/**
 * @typedef {{Kind: "open", Profile: string, Address: string, Trail: string}
 *   | {Kind: "do", Revision: number} & Input
 *   | {Kind: "look" | "people"}
 *   | {Kind: "join" | "export", Name: string, Sure?: boolean}
 *   | {Kind: "import", File: string, Sure?: boolean}} Message
 */

/** @typedef {{Profile: string, Name: string}} Person */

/**
 * @typedef {object} Page
 * @property {string} HTML
 * @property {string} Title
 * @property {string} Address
 * @property {number} Depth
 * @property {number} Revision
 * @property {string} Mark
 * @property {string} Sheet
 * @property {{Text: string, Live: boolean, Selected: boolean}} [Field]
 * @property {number} [TickAfter]
 * @property {string} Trail
 */

/**
 * @typedef {object} Reply
 * @property {string} [Error]
 * @property {boolean} [Lost]
 * @property {boolean} [Stale]
 * @property {Page} [Page]
 * @property {Person} [Person]
 * @property {string} [Unsaved]
 * @property {Person[]} [People]
 * @property {Person} [Joined]
 * @property {string} [Question]
 * @property {string} [Done]
 * @property {{Name: string, Text: string}} [Download]
 */

/**
 * A Carrier takes one message at a time to the engine.
 * @typedef {object} Carrier
 * @property {(message: Message) => Promise<Reply>} send fails with words for the learner
 * @property {() => void} stop makes the message in hand fail with an AbortError
 */
