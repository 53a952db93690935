import { html } from "./dom.js";
/** @import { Blank, Desk } from "./types.js" */

const OWN_VALUE = "\n";

/** One blank of an order or a condition: a menu of its choices, a box to type in, or both. */
export class BlankField {
    /**
     * @param {Desk} desk
     * @param {Blank} blank
     * @param {string} lead the words before it, which go with it if it is left out
     * @param {boolean} optional
     */
    constructor(desk, blank, lead, optional) {
        this.blank = blank;
        this.lead = lead;
        this.optional = optional;
        const label = `${lead} ${blank.label}`.trim();
        const own = { ground: "a position:", direction: "degrees:" }[blank.pointing];
        const choices = blank.choices.map((choice) => new Option(blank.pointing === "enemy" ? desk.contacts[choice] ?? choice : choice, choice));
        this.menu = html("select", { "aria-label": label }, ...(optional ? [new Option("–", "")] : []),
            ...(own ? [new Option(own, OWN_VALUE)] : []), ...choices);
        this.box = html("input", blank.number ? { "aria-label": label, inputmode: "decimal", size: "4" }
            : { "aria-label": `${label}, typed`, size: "10", placeholder: blank.pointing === "ground" ? "click the map" : "" });
        this.box.value = optional ? "" : blank.number;
        if (!optional && blank.pointing === "direction") this.menu.value = blank.choices[0];
        this.element = html("span", { class: "blank" }, lead, ...(blank.number ? [] : [this.menu]), this.box);
        this.menu.addEventListener("input", () => this.tidy());
        this.tidy();
    }

    tidy() {
        this.box.hidden = !this.blank.number && this.menu.value !== OWN_VALUE;
    }

    /** @param {string} value */
    fill(value) {
        const isChoice = this.blank.choices.includes(value);
        this.menu.value = isChoice ? value : OWN_VALUE;
        if (!isChoice) this.box.value = value;
        this.tidy();
    }

    /** @returns {string | null} its words, which may be none, or null if it needs filling or mending */
    words() {
        const value = this.box.hidden ? this.menu.value : this.typed();
        if (value === null || (value === "" && !this.optional)) return null;
        return value && `${this.lead} ${value}`.trim();
    }

    /** @returns {string | null} */
    typed() {
        const text = this.box.value.trim();
        if (text === "") return "";
        if (this.blank.pointing === "ground") {
            const found = /^\(?\s*(\d+(?:\.\d+)?)(?:\s*,\s*|\s+)(\d+(?:\.\d+)?)\s*\)?$/.exec(text);
            return found && `(${found[1]}, ${found[2]})`;
        }
        return /^\d+([.,]\d+)?["°]?$/.test(text) ? text.replace(",", ".").replace(/["°]/, "") : null;
    }
}
