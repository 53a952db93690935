/** @import { Desk, Duty, Unit } from "./types.js" */

/** @typedef {Unit & {orders: Duty}} Troop A unit that takes orders this turn. */
/** @typedef {{name: string, depth: number, unit?: Troop}} Row */

/**
 * @param {Desk} desk
 * @param {string} name of one of the side's commands
 * @returns {string} the player who gives its orders
 */
export function holderOf(desk, name) {
    const command = desk.commands.find((each) => each.name === name);
    return command?.player ?? (command?.under ? holderOf(desk, command.under) : desk.staff.chief);
}

/** The player's units and commands, as a tree. */
export class Army {
    /** @param {Desk} desk */
    constructor(desk) {
        this.units = desk.units.flatMap((unit) => (unit.orders ? [{ ...unit, orders: unit.orders }] : []));
        this.byName = new Map(this.units.map((unit) => [unit.name, unit]));
        this.superiors = new Map(desk.commands.map((command) => [command.name, command.under ?? ""]));
        /** @type {Map<string, Troop[]>} */
        this.members = new Map();
        for (const unit of this.units) {
            for (const name of this.chainFrom(unit.name)) this.members.set(name, [...this.troopsOf(name), unit]);
        }
        this.rows = this.rowsUnder("", 0);
    }

    /**
     * @param {string} name
     * @returns {string[]} it, and then each command above it
     */
    chainFrom(name) {
        const over = this.byName.get(name)?.orders.command ?? this.superiors.get(name);
        return over ? [name, ...this.chainFrom(over)] : [name];
    }

    /**
     * @param {string} name
     * @returns {Troop[]}
     */
    troopsOf(name) {
        return this.members.get(name) ?? [];
    }

    /**
     * @param {string} command
     * @param {number} depth
     * @returns {Row[]}
     */
    rowsUnder(command, depth) {
        const own = this.units.filter((unit) => unit.orders.command === command).map((unit) => ({ name: unit.name, depth, unit }));
        const below = [...this.superiors].filter(([name, over]) => over === command && this.members.has(name));
        return [...own, ...below.flatMap(([name]) => [{ name, depth }, ...this.rowsUnder(name, depth + 1)])];
    }
}
