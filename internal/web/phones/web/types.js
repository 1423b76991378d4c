// The messages of package phones, which says what each field means. Only the type checker reads this file.

/**
 * @typedef {{Do: "join", Name: string, Claim: number}
 *   | {Do: "pick", Seat: number, Ballot: string, Option: number, Turn: number}
 *   | {Do: "hand-in", Seat: number, Record: string}
 *   | {Do: "leave", Seat: number}} Action
 */

/**
 * @typedef {object} View
 * @property {string} HTML
 * @property {string} Mark
 * @property {string} Sheet
 * @property {string} Title
 * @property {number} Seat
 * @property {string} [HandsOn]
 * @property {string} [Task]
 * @property {boolean} [TaskIsNow]
 * @property {boolean} AtEnd
 * @property {string} [Error]
 */
