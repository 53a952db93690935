/** @import { Desk, List, Orders } from "./types.js" */

/**
 * @param {string} text
 * @returns {string} as YAML, in quotes unless it is safe without
 */
function scalar(text) {
    const plain = /^[\p{L}\d]/u.test(text) && !/: |\s#|:$/.test(text) && text.toLowerCase() !== "null";
    return plain ? text : `'${text.replaceAll("'", "''")}'`;
}

/**
 * `if enemy charges: fire` is good YAML as it stands.
 * @param {string} line
 * @returns {string}
 */
function listItem(line) {
    const halves = line.split(": ");
    return halves.length === 2 && /^if /i.test(line) && halves.every((half) => scalar(half) === half) ? line : scalar(line);
}

/**
  * @param {List} list
 * @param {boolean} isOnlyOne
 * @returns {string[]}
 */
function listRows({ phases, lines }, isOnlyOne) {
    if (!phases && isOnlyOne) return lines.map((line) => `    - ${listItem(line)}`);
    return [`    ${scalar(phases || "all")}:`, ...lines.map((line) => `      - ${listItem(line)}`)];
}

/**
 * @param {Desk} desk
 * @param {Orders} orders
 * @returns {string}
 */
export function writeSheet(desk, orders) {
    const heading = { game: desk.game, turn: String(desk.turn), player: desk.player, key: desk.key, salt: orders.salt, until: orders.until };
    return [
        ...Object.entries(heading).flatMap(([key, value]) => (value ? [`${key}: ${scalar(value)}`] : [])),
        "checkoff:",
        ...orders.checkoff.map(({ name, phases }) => `  ${scalar(name)}: ${scalar(phases || "none")}`),
        "declarations:",
        ...orders.declarations.flatMap(({ name, lists }) => [`  ${scalar(name)}:`, ...lists.flatMap((list) => listRows(list, lists.length === 1))]),
        "...",
        "",
    ].join("\n");
}
