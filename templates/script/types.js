/** @typedef {[number, number]} Point Inches east and north, or on the map's paper, hundredths right and down. */
/** @typedef {{topic: string, pattern: string}} Wording */
/** @typedef {{label: string, pointing: string, choices: string[], number: string}} Blank */
/** @typedef {{phases: string, lines: string[]}} List No phases means every phase. */

/**
 * @typedef {object} Orders
 * @property {{name: string, phases: string}[]} checkoff
 * @property {{name: string, lists: List[]}[]} declarations
 * @property {string} [until]
 * @property {string} [salt]
 */

/**
 * @typedef {object} Reach
 * @property {Point} at
 * @property {number} facing
 * @property {number} front
 * @property {number} depth
 * @property {number} move in one phase
 * @property {number} charge
 * @property {number} range
  * @property {number} arc
 * @property {number} [detection] for march blocks
 */

/**
 * @typedef {object} Duty
 * @property {string} command
 * @property {string} type
 * @property {number} checks
 * @property {string} state
 * @property {Reach | null} reach
 * @property {string[]} [blocks] the tags of a column of march blocks, which needs no check-off
 * @property {string[]} [hides] the units in its serial
 */

/** @typedef {{tag: string, name: string, orders?: Duty}} Unit It has `orders` if the player gives them this turn. */

/**
 * @typedef {object} Desk
 * @property {string} game
 * @property {number} turn
 * @property {string} player
 * @property {string} key
 * @property {string} commitment which tells this game and turn from any other
 * @property {string[]} phases
 * @property {{name: string, under?: string}[]} commands
 * @property {Wording[]} actions
 * @property {Wording[]} conditions
 * @property {Orders} orders as the pre-filled sheet has them
 * @property {string[]} notes
 * @property {Record<string, Blank>} blanks
 * @property {Record<string, string>} contacts by label
 * @property {Record<string, Point>} places
 * @property {Record<string, {actions: number[], doctrine: string[]}>} types
  * @property {Record<string, {actions: number[], serials_only: boolean}>} occasions the lists that are not for a phase
 * @property {Unit[]} units
 */

/** @typedef {{point: Point, who: string, event: string}} Click On the map: where, and on what piece or mark. */

export {};
