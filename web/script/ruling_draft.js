// A ruling that the umpire is putting together, and the form for it. It ends as the same YAML that `amend` reads.
import { html, paragraph, removeButton } from "../../templates/script/dom.js";
import { checkbox, field, options, select, tick } from "./dialogs.js";

/**
 * @typedef {object} Troops A unit, or on a map a force, as the umpire's report has it.
 * @property {string} name
 * @property {string} side
 * @property {[number, number]} [at]
 * @property {string} [place]
 * @property {number} [facing]
 * @property {string} [formation]
 * @property {number} [strength]
 * @property {number} [morale]
 * @property {number} [rations]
 * @property {string} [presence]
 */
/** @typedef {{units: Troops[], forces?: Troops[], map?: {places: {name: string, at: [number, number]}[]}, rules: {formations: object},
 *     sides: string[], players: {name: string}[]}} UmpiresView */
/** @typedef {Record<string, string>} Change The keys are those of a ruling, and `remove`. Each value is as it was typed. */

export class RulingDraft {
    /** @param {UmpiresView} view */
    constructor(view) {
        this.view = view;
        this.troops = view.forces ?? view.units;
        /** @type {Map<number, Change>} */
        this.changes = new Map();
        this.why = html("input");
        this.announce = html("input");
        this.toldTo = select(view.players.map(({ name }) => name));
        this.told = html("input");
        this.end = select([["", "No"], ...view.sides.map((side) => /** @type {[string, string]} */ ([side, `Yes: ${side} wins`])),
            ["draw", "Yes, as a draw"], ["by the score", "Yes, by the score"]]);
        this.more = html("textarea", { rows: 4, spellcheck: "false", autocapitalize: "off", placeholder: "weather: rain" });
    }

    /**
     * @param {number} index
     * @param {string} key
     * @param {string} value is empty to take the change back
     */
    set(index, key, value) {
        const change = Object.fromEntries(Object.entries({ ...this.changes.get(index), [key]: value.trim() }).filter(([, typed]) => typed !== ""));
        if (Object.keys(change).length > 0) this.changes.set(index, change);
        else this.changes.delete(index);
    }

    /**
     * @param {number} index
     * @returns {string} with its side, if both sides have troops of that name
     */
    nameOf(index) {
        const { name, side } = this.troops[index];
        return this.troops.some((other) => other.side !== side && other.name.toLowerCase() === name.toLowerCase()) ? `${side}/${name}` : name;
    }

    /** @returns {string} */
    get yaml() {
        const quoted = JSON.stringify;
        const value = (/** @type {string} */ key, /** @type {string} */ typed) => (
            key === "at" && !this.view.map ? `[${typed.replace(/[()[\]]/g, "").trim().split(/[,\s]+/).map((figure) => quoted(figure)).join(", ")}]` : quoted(typed));
        const all = [...this.changes];
        const changed = all.filter(([, { remove }]) => !remove).map(([index, change]) => (
            `  ${quoted(this.nameOf(index))}: {${Object.entries(change).map(([key, typed]) => `${key}: ${value(key, typed)}`).join(", ")}}`));
        const removed = all.filter(([, { remove }]) => remove).map(([index]) => quoted(this.nameOf(index)));
        // What was typed comes first, so that a mistake in it is given its own line's number.
        return [this.more.value.trimEnd(), `why: ${quoted(this.why.value.trim())}`, this.announce.value.trim() && `announce: ${quoted(this.announce.value.trim())}`,
            this.told.value.trim() && `tell: {${quoted(this.toldTo.value)}: ${quoted(this.told.value.trim())}}`, this.end.value && `end: ${quoted(this.end.value)}`,
            changed.length > 0 && `${this.view.map ? "forces" : "units"}:`, ...changed, removed.length > 0 && `remove: [${removed.join(", ")}]`].filter(Boolean).join("\n");
    }

    /**
     * @param {number} index
     * @param {() => void} onChange
     * @returns {HTMLElement[]}
     */
    fieldsFor(index, onChange) {
        const troops = this.troops[index];
        const change = this.changes.get(index) ?? {};
        const bound = (/** @type {string} */ label, /** @type {string} */ key, /** @type {HTMLInputElement | HTMLSelectElement} */ control) => {
            control.value = change[key] ?? "";
            control.addEventListener("input", () => {
                this.set(index, key, control.value);
                onChange();
            });
            return field(label, control);
        };
        const typed = (/** @type {string} */ label, /** @type {"at" | "facing" | "strength" | "morale" | "rations"} */ key) => (
            bound(label, key, html("input", { placeholder: [troops[key] ?? ""].flat().join(", ") })));
        const places = this.view.map?.places.map(({ name }) => name);
        if (places) return [bound("At", "at", select([["", troops.place ?? "Where it is"], ...places])), typed("Rations, in days", "rations"), typed("Morale", "morale")];
        const formations = Object.keys(this.view.rules.formations).filter((name) => name !== "source" && name !== troops.formation);
        const remove = checkbox("remove" in change);
        remove.addEventListener("input", () => {
            this.set(index, "remove", remove.checked ? "yes" : "");
            onChange();
        });
        return [typed("At (east, north)", "at"), typed("Facing", "facing"), bound("Formation", "formation", select([["", troops.formation ?? ""], ...formations])),
            typed("Strength", "strength"), typed("Morale", "morale"), tick("Take it off the table", remove)];
    }

    /**
     * @param {number} picked the troops whose fields are shown first, or -1
     * @returns {(HTMLElement | false)[]}
     */
    form(picked) {
        const noun = this.view.map ? "Force" : "Unit";
        const which = html("select", {}, ...options([["-1", "Choose…"]]), ...options(this.troops.map(({ name, side }, i) => [String(i), `${name} (${side})`])));
        const [fields, list] = [html("div", { class: "fields" }), html("div", { role: "group", "aria-label": "Changes" })];
        const drawList = () => list.replaceChildren(...[...this.changes].map(([index, change]) => html("div", { class: "row good" },
            removeButton(() => {
                this.changes.delete(index);
                drawFields();
            }, `Leave ${this.nameOf(index)} as it is`),
            `${this.nameOf(index)}: ${change.remove ? "taken off" : Object.entries(change).map((pair) => pair.join(" ")).join("; ")}`)));
        const drawFields = () => {
            fields.replaceChildren(...Number(which.value) < 0 ? [] : this.fieldsFor(Number(which.value), drawList));
            drawList();
        };
        which.value = String(picked);
        which.addEventListener("change", drawFields);
        drawFields();
        return [field(noun, which), fields, list, field("Your reason, which the players see once the game is over", this.why),
            field("Words for every player now, if any", this.announce),
            html("div", { class: "fields wide" }, field("Words for one player, if any", this.told), field("That player", this.toldTo),
                field("Does this ruling end the fighting?", this.end)),
            html("details", { open: this.more.value !== "" }, html("summary", {}, "Anything else, such as the weather"), field("More of the ruling", this.more),
                paragraph("Write it as in a ruling's file: for example “weather: rain” or “turns: 12”, each on a line of its own."))];
    }
}
