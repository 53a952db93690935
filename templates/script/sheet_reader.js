import { fold, outlineOf, takeQuoted, Unreadable } from "./outline.js";
import { isConditional, phasesIn } from "./sheet.js";
/** @import { Branch } from "./outline.js" */
/** @import { Desk, List, Orders } from "./types.js" */

/**
 * @param {Branch} branch
 * @param {string} text
 * @returns {string} without its quotes
 */
function plainText(branch, text) {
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
function keyAndValue(branch) {
    const colon = branch.text.search(/:( |$)/);
    const [key, rest] = takeQuoted(branch.text) ?? [branch.text.slice(0, Math.max(colon, 0)), branch.text.slice(Math.max(colon, 0))];
    if (!/^\s*:( |$)/.test(rest) || /^[-{] ?/.test(branch.text)) throw new Unreadable(branch, "it should be a name, a colon and a space.");
    return [key.trim(), rest.trim().slice(1).trim()];
}

/**
 * @param {Branch} branch
 * @returns {Branch}
 */
function leaf(branch) {
    if (branch.children.length > 0) throw new Unreadable(branch.children[0], "it is indented under a line that is already complete.");
    return branch;
}

/**
 * @param {Branch} branch
 * @param {string} value
 * @returns {string[]} the items of `[a, b]`, or the one value
 */
function itemsOf(branch, value) {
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
function linesOf(branch, value) {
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

/** Reads a sheet back in, or refuses it. It gives the lines no meaning: the umpire's receipt does that. */
export class SheetReader {
    /** @param {Desk} desk */
    constructor(desk) {
        this.desk = desk;
        this.names = new Map([...desk.commands, ...desk.units].map(({ name }) => [fold(name), name]));
    }

    /**
     * @param {string} text
     * @returns {{orders: Orders, turn: number}}
     */
    read(text) {
        /** @type {Orders} */
        const orders = { checkoff: [], declarations: [] };
        /** @type {Map<string, string>} */
        const heading = new Map();
        const known = [...this.names.values(), ...Object.keys(this.desk.places), ...Object.values(this.desk.contacts)];
        for (const branch of outlineOf(text, known)) {
            const [typed, value] = keyAndValue(branch);
            const key = fold(typed);
            if (heading.has(key)) throw new Unreadable(branch, `“${typed}” is given twice.`);
            const isSection = key === "checkoff" || key === "declarations";
            if (isSection && !/^(|\{ *\})$/.test(value)) throw new Unreadable(branch, "put each unit on a line of its own below this one.");
            heading.set(key, isSection ? "" : this.headingValue(branch, key, value));
            if (key === "checkoff") orders.checkoff = this.entries(branch, (...entry) => ({ phases: this.checks(...entry) }));
            if (key === "declarations") orders.declarations = this.entries(branch, (row, rest) => ({ lists: this.lists(row, rest) }));
        }
        if (!heading.has("checkoff") && !heading.has("declarations")) throw new Error("This is not a sheet: it has no checkoff and no declarations.");
        const turn = Number(heading.get("turn") ?? this.desk.turn);
        const until = Number(heading.get("until")) >= this.desk.turn ? heading.get("until") : "";
        return { orders: { ...orders, until, salt: turn === this.desk.turn ? heading.get("salt") : "" }, turn };
    }

    /**
     * @param {Branch} branch
     * @param {string} key
     * @param {string} value
     * @returns {string}
     */
    headingValue(branch, key, value) {
        if (!["game", "turn", "player", "key", "salt", "until"].includes(key)) throw new Unreadable(branch, `a sheet has no “${key}”.`);
        const text = plainText(leaf(branch), value);
        if ((key === "game" || key === "player") && fold(text) !== fold(this.desk[key])) {
            throw new Unreadable(branch, `this sheet's ${key} is “${text}”, and this report's is “${this.desk[key]}”.`);
        }
        if ((key === "turn" || key === "until") && !/^\d*$/.test(text)) throw new Unreadable(branch, `“${text}” is not a turn's number.`);
        return text;
    }

    /**
     * @template Entry
     * @param {Branch} section
     * @param {(branch: Branch, value: string, name: string) => Entry} read
     * @returns {(Entry & {name: string})[]}
     */
    entries(section, read) {
        const seen = new Set();
        return section.children.map((branch) => {
            const [typed, value] = keyAndValue(branch);
            const name = this.names.get(fold(typed));
            if (name === undefined) throw new Unreadable(branch, `you have no unit or command called “${typed}”.`);
            if (seen.has(name)) throw new Unreadable(branch, `${name} already has an entry.`);
            seen.add(name);
            return { name, ...read(branch, value, name) };
        });
    }

    /**
     * @param {Branch} branch
     * @param {string} value
     * @param {string} name
     * @returns {string}
     */
    checks(branch, value, name) {
        const text = linesOf(branch, value).join(" ");
        const phases = phasesIn(text, this.desk.phases);
        const limit = this.desk.units.find((unit) => unit.name === name)?.orders?.checks ?? Infinity;
        if (!phases) throw new Unreadable(branch, `“${text}” is not a list of phases. Use ${this.desk.phases.join(", ")}, all or none.`);
        if (phases.length > limit && fold(text) !== "all") throw new Unreadable(branch, `${name} can act in only ${limit} of these phases.`);
        return text || "none";
    }

    /**
     * @param {Branch} branch
     * @param {string} value
     * @returns {List[]}
     */
    lists(branch, value) {
        const byPhase = value === "" && branch.children.some((row) => !/^-( |$)/.test(row.text) && !isConditional(row.text) && /:( |$)/.test(row.text));
        if (!byPhase) return [{ phases: "", lines: linesOf(branch, value) }];
        return branch.children.map((row) => {
            const [phases, lines] = keyAndValue(row);
            if (!phasesIn(phases, this.desk.phases) && !Object.hasOwn(this.desk.occasions, fold(phases))) throw new Unreadable(row, `“${phases}” is not a phase. If it is a unit, indent it like the others.`);
            return { phases, lines: linesOf(row, lines) };
        });
    }
}
