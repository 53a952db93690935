/** @typedef {{name: string, title: string, about: string, is_campaign: boolean, sides: string[]}} Example */
/** @typedef {{name: string, title: string, progress: string, umpire?: string, is_solo?: boolean}} GameSummary */

/**
 * @typedef {object} Home What an umpire's first page shows. Only the machine's owner has the last two.
 * @property {string} umpire
 * @property {GameSummary[]} games
 * @property {Example[]} examples
 * @property {boolean} is_private
 * @property {{name: string, link: string}[]} [umpires]
 * @property {boolean} [anyone_plays_solo]
 */

/** @typedef {{name: string, side: string, address: string, is_computer: boolean}} Seat */

/**
 * @typedef {object} Part The game itself, or one of the day's battles.
 * @property {string} battle is empty for the game itself
 * @property {string} headline
 * @property {string} turn
 * @property {boolean} is_open
 * @property {boolean} is_paused
 * @property {boolean} has_ended
 * @property {string} fights
 * @property {string} deadline
 * @property {boolean} has_deadline
 * @property {boolean} is_overdue
 * @property {{player: string, state: string}[]} sheets
 * @property {{time: string, subject: string, text: string}[]} notices
 * @property {{number: number, about: string, text: string}[]} dispatches
 */

/**
 * @typedef {object} Schedule
 * @property {boolean} may_change
 * @property {string} zone
 * @property {{weekday: number, minute: number}[]} due Monday is 0, and -1 is any day.
 * @property {string} missed
 * @property {boolean} at_once
 * @property {boolean} sends_mail
 * @property {string} umpire
 */

/**
 * @typedef {object} GameState
 * @property {string} name
 * @property {string} title
 * @property {string} moment
 * @property {string} server
 * @property {boolean} is_private
 * @property {boolean} is_over
 * @property {boolean} is_held
 * @property {boolean} is_map
 * @property {string} plays
 * @property {boolean} is_playing
 * @property {boolean} is_public
 * @property {boolean} is_fog_lifted
 * @property {string[]} sides
 * @property {Seat[]} seats
 * @property {{name: string, side: string}[]} commands
 * @property {{battle: string, title: string, turn_word: string, played: number}[]} rewinds
 * @property {{time: string, text: string}[]} log
 * @property {Part[]} parts
 * @property {Schedule} schedule
 */

/**
 * @typedef {object} GameDesk What each of a game's dialogs is given.
 * @property {GameState} state as it was when the dialog was opened
 * @property {string} path the game's own
 * @property {(route: string, form: object) => Promise<any>} change sends a form, and shows the news of it on the page
 */

export {};
