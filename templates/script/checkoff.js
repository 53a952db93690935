import { button, html } from "./dom.js";
/** @import { Sheet } from "./sheet.js" */

/** The grid of tick boxes, which is also the list that a unit or a command is selected from. */
export class Checkoff {
    /**
     * @param {Sheet} sheet
     * @param {(name: string) => void} select
     * @param {(news: string) => void} changed
     */
    constructor(sheet, select, changed) {
        this.sheet = sheet;
        const timing = (/** @type {string} */ phase) => ({ class: phase === sheet.pause?.phase ? "next" : sheet.toCome.includes(phase) ? "" : "played" });
        this.rows = sheet.army.rows.map(({ name, depth, unit }) => {
            const boxes = sheet.phases.map((phase) => {
                const box = html("input", { type: "checkbox", "aria-label": `${name}, phase ${phase}` });
                box.disabled = unit?.orders.blocks !== undefined || sheet.pause !== undefined;
                box.addEventListener("change", () => {
                    const givenUp = sheet.toggle(name, phase);
                    changed(givenUp ? `${name} is at its limit, so it gives up phase ${givenUp} for phase ${phase}.` : "");
                });
                return box;
            });
            const lines = html("td");
            const picker = button(name, () => select(name));
            const row = html("tr", unit ? {} : { class: "command" }, html("th", { scope: "row", style: `padding-left: ${depth * 0.7}rem` }, picker),
                ...boxes.map((box, i) => html("td", timing(sheet.phases[i]), html("label", {}, box))), html("td", {}, String(unit?.orders.checks || "")), lines);
            return { name, boxes, lines, picker, row };
        });
        const headings = ["Unit or command", ...sheet.phases, "Limit", "Lines"].map((text) => html("th", { scope: "col" }, text));
        this.element = html("div", { class: sheet.pause ? "checkoff sealed" : "checkoff" },
            html("table", {}, html("thead", {}, html("tr", {}, ...headings)), html("tbody", {}, ...this.rows.map(({ row }) => row))));
    }

    /** @param {string} selected */
    show(selected) {
        for (const { name, boxes, lines, picker, row } of this.rows) {
            const checked = this.sheet.checksOf(name);
            boxes.forEach((box, i) => {
                box.checked = checked.includes(this.sheet.phases[i]);
            });
            lines.textContent = String(this.sheet.declarations.get(name)?.flatMap((list) => list.lines).length || "");
            picker.setAttribute("aria-pressed", String(name === selected));
            row.classList.toggle("inherits", !this.sheet.checkoff.has(name));
        }
    }

    /** @param {string} selected */
    scrollTo(selected) {
        const row = this.rows.find(({ name }) => name === selected)?.row;
        const top = (row?.offsetTop ?? 0) - this.element.scrollTop;
        if (row && (top < row.offsetHeight || top > this.element.clientHeight - row.offsetHeight)) {
            this.element.scrollTop = row.offsetTop - this.element.clientHeight / 2;
        }
    }
}
