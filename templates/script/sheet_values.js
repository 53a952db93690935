import { fold, takeQuoted, Unreadable } from "./outline.js";
import { isConditional } from "./sheet.js";
/** @import { Branch } from "./outline.js" */

/**
 * @param {Branch} branch
 * @param {string} text
 * @returns {string} without its quotes
 */
export function plainText(branch, text) {
    if (/^(~|null|Null|NULL)$/.test(text)) return "";
    const quoted = takeQuoted(text);
    if (quoted ? quoted[1] !== "" : /^['"[{&*!>|]/.test(text)) {
        throw new Unreadable(branch, "the page cannot read this form. Write it plainly, with one order to a line.");
    }
    return quoted ? quoted[0] : text;
}

/**
 * @param {Branch} branch
 * @returns {[string, string]} before and after its colon
 */
export function keyAndValue(branch) {
    const colon = branch.text.search(/:( |$)/);
    const [key, rest] = takeQuoted(branch.text) ?? [branch.text.slice(0, Math.max(colon, 0)), branch.text.slice(Math.max(colon, 0))];
    if (!/^\s*:( |$)/.test(rest) || /^[-{] ?/.test(branch.text)) throw new Unreadable(branch, "it should be a name, a colon and a space.");
    return [key.trim(), rest.trim().slice(1).trim()];
}

/**
 * @param {Branch} branch
 * @returns {Branch}
 */
export function leaf(branch) {
    if (branch.children.length > 0) throw new Unreadable(branch.children[0], "it is indented under a line that is already complete.");
    return branch;
}

/**
 * @param {Branch} branch
 * @param {string} value
 * @returns {string[]} the items of `[a, b]`, or the one value
 */
export function itemsOf(branch, value) {
    if (!/^\[.*\]$/.test(value)) return [plainText(branch, value)].filter(Boolean);
    /** @type {string[]} */
    const items = [];
    for (let rest = value.slice(1, -1).trim(); rest !== "";) {
        const unquoted = /^(?:\([^)]*\)|[^,])*/.exec(rest)?.[0] ?? "";
        const [item, after] = takeQuoted(rest) ?? [plainText(branch, unquoted.trim()), rest.slice(unquoted.length)];
        if (!/^\s*(,|$)/.test(after) || item === "") throw new Unreadable(branch, "the items of this list need a comma between them.");
        const last = items[items.length - 1] ?? "";
        if (isConditional(last) && !/[:,]/.test(last.replace(/\([^)]*\)/g, ""))) items[items.length - 1] += `, ${item}`;
        else items.push(item);
        rest = after.trim().slice(1).trim();
    }
    return items;
}

/**
 * @param {Branch} branch
 * @param {string} value what follows its colon
 * @returns {string[]}
 */
export function linesOf(branch, value) {
    const isBlock = /^\|[-+]?$/.test(value);
    if (value !== "" && !isBlock) return itemsOf(leaf(branch), value);
    return branch.children.map(leaf).flatMap((row) => {
        const dashed = /^-( |$)/.test(row.text);
        if (!dashed && !isBlock && !isConditional(row.text) && branch.children.length > 1) {
            throw new Unreadable(row, "begin each line of the list with a dash.");
        }
        const text = dashed ? row.text.slice(1).trim() : row.text;
        return isBlock && text.startsWith("[") ? [plainText(row, text)] : itemsOf(row, text);
    });
}

/**
 * @param {Branch} branch
 * @param {string} value what follows its colon
 * @returns {boolean} whether it has several lists, each under a key
 */
export function hasKeyedLists(branch, value) {
    return value === "" && branch.children.some((row) => !/^-( |$)/.test(row.text) && !isConditional(row.text) && /:( |$)/.test(row.text));
}

/**
 * @template Entry
 * @param {Branch} section
 * @param {string[]} names those that may have an entry
 * @param {string} lack how to begin saying that a name is not among them
 * @param {(branch: Branch, value: string, name: string) => Entry} read
 * @returns {(Entry & {name: string})[]}
 */
export function entriesOf(section, names, lack, read) {
    const known = new Map(names.map((name) => [fold(name), name]));
    const seen = new Set();
    return section.children.map((branch) => {
        const [typed, value] = keyAndValue(branch);
        const name = known.get(fold(typed));
        if (name === undefined) throw new Unreadable(branch, `${lack} called “${typed}”.`);
        if (seen.has(name)) throw new Unreadable(branch, `${name} already has an entry.`);
        seen.add(name);
        return { name, ...read(branch, value, name) };
    });
}
