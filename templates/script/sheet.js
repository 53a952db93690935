/** @import { Army } from "./army.js" */
/** @import { Desk, List, Orders } from "./types.js" */

/**
 * @param {string} text as in a check-off
 * @param {string[]} phases those of the turn
 * @returns {string[] | null} in order, or null if the text does not name phases
 */
export function phasesIn(text, phases) {
    const words = text.toLowerCase().trim();
    if (words === "all") return phases;
    if (words === "none" || words === "-") return [];
    const letters = [...words.replace(/\band\b|[\s,]/g, "")];
    const named = phases.filter((phase) => letters.includes(phase));
    return named.length === letters.length ? named : null;
}

/**
 * @param {string} line
 * @returns {boolean}
 */
export function isConditional(line) {
    return /^if\s/i.test(line);
}

/** The orders that are being written. */
export class Sheet {
    /**
     * @param {Desk} desk
     * @param {Army} army
     */
    constructor(desk, army) {
        this.phases = desk.phases;
        this.army = army;
        /** @type {Map<string, string>} */
        this.checkoff = new Map();
        /** @type {Map<string, List[]>} */
        this.declarations = new Map();
        this.salt = "";
        this.until = "";
        this.load(desk.orders);
    }

    /** @param {Orders} orders */
    load(orders) {
        this.checkoff = new Map(orders.checkoff.map((entry) => [entry.name, entry.phases]));
        this.declarations = new Map(structuredClone(orders.declarations).map((entry) => [entry.name, entry.lists]));
        this.salt = orders.salt ?? "";
        this.until = orders.until ?? "";
    }

    /** @returns {Orders} */
    orders() {
        const written = [...this.declarations].map(([name, lists]) => ({ name, lists: lists.filter((list) => list.lines.length > 0) }));
        return {
            checkoff: [...this.checkoff].map(([name, phases]) => ({ name, phases })),
            declarations: written.filter((entry) => entry.lists.length > 0),
            salt: this.salt,
            until: this.until,
        };
    }

    /**
     * @param {string} name
     * @returns {string[]} the phases in which it will act, by its own entry or its nearest command's
     */
    checksOf(name) {
        const source = this.army.chainFrom(name).find((each) => this.checkoff.has(each));
        const checked = phasesIn(this.checkoff.get(source ?? "") ?? "", this.phases) ?? [];
        return checked.slice(0, this.army.byName.get(name)?.orders.checks);
    }

    /**
     * A unit at its limit gives up its earliest other phase. A command's ticks replace those of everything in it.
     * @param {string} name
     * @param {string} phase
     * @returns {string | undefined} the phase that was given up
     */
    toggle(name, phase) {
        const checked = this.checksOf(name);
        const others = checked.filter((each) => each !== phase);
        const ticking = others.length === checked.length;
        const givenUp = ticking && others.length === this.army.byName.get(name)?.orders.checks ? others.shift() : undefined;
        const now = this.phases.filter((each) => others.includes(each) || (ticking && each === phase));
        for (const other of [...this.checkoff.keys()]) {
            if (this.army.chainFrom(other).indexOf(name) > 0) this.checkoff.delete(other);
        }
        this.checkoff.set(name, now.join(" ") || "none");
        return givenUp;
    }

    /**
     * @param {List} list
     * @returns {string[]}
     */
    phasesOf(list) {
        return list.phases === "" ? this.phases : phasesIn(list.phases, this.phases) ?? [];
    }

    /**
     * Divides the lists so that some of them cover exactly these phases.
     * @param {string} name
     * @param {string[]} wanted
     * @returns {List[]} those lists
     */
    listsFor(name, wanted) {
        const lists = (this.declarations.get(name) ?? []).filter((list) => list.lines.length > 0).flatMap((list) => {
            const parts = [true, false].map((inside) => this.phasesOf(list).filter((phase) => wanted.includes(phase) === inside));
            return parts.some((part) => part.length === 0) ? [list] : parts.map((part) => ({ phases: part.join(" "), lines: [...list.lines] }));
        });
        const bare = wanted.filter((phase) => !lists.some((list) => this.phasesOf(list).includes(phase)));
        if (bare.length > 0) lists.push({ phases: bare.length === this.phases.length ? "" : bare.join(" "), lines: [] });
        this.declarations.set(name, lists.sort((a, b) => a.phases.localeCompare(b.phases)));
        return lists.filter((list) => this.phasesOf(list).some((phase) => wanted.includes(phase)));
    }

    /**
     * A conditional line goes above the plain ones, which would otherwise be taken before it.
     * @param {string} name
     * @param {string[]} phases
     * @param {string} line
     */
    add(name, phases, line) {
        for (const { lines } of this.listsFor(name, phases)) {
            const plain = isConditional(line) ? lines.findIndex((each) => !isConditional(each)) : -1;
            lines.splice(plain < 0 ? lines.length : plain, 0, line);
        }
    }
}
