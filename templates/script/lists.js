import { button, html } from "./dom.js";
/** @import { List } from "./types.js" */

/** A unit's own lines, to reorder, reword and remove. */
export class Lists {
    /**
     * @param {(news: string) => void} changed
     * @param {(list: List) => string} headingOf
     */
    constructor(changed, headingOf = () => "") {
        this.changed = changed;
        this.headingOf = headingOf;
        /** @type {List[]} */
        this.lists = [];
        this.element = html("div", { class: "lists", tabindex: "-1" });
    }

    /** @param {List[]} lists which are edited in place */
    show(lists) {
        this.lists = lists.filter((list) => list.lines.length > 0);
        this.element.replaceChildren(...this.lists.flatMap((list, place) => [
            ...(this.headingOf(list) ? [html("h4", {}, this.headingOf(list))] : []),
            html("ol", {}, ...list.lines.map((_, i) => this.rowFor(list, place, i))),
        ]));
    }

    /**
     * @param {List} list
     * @param {number} place of the list
     * @param {number} i of the line
     * @returns {HTMLElement}
     */
    rowFor({ lines }, place, i) {
        const text = html("textarea", { rows: "1", "aria-label": `Line ${i + 1}`, spellcheck: "false", autocapitalize: "off" }, lines[i]);
        const written = lines[i];
        text.addEventListener("keydown", (event) => {
            if (event.key === "Enter") event.preventDefault();
        });
        text.addEventListener("input", () => {
            lines[i] = text.value.replace(/\s+/g, " ").trim() || written;
            this.changed("");
        });
        const shift = (/** @type {number} */ by, /** @type {number} */ control) => () => {
            if (lines[i + by] === undefined) return;
            [lines[i], lines[i + by]] = [lines[i + by], lines[i]];
            this.redraw(`Moved to line ${i + by + 1}.`, [place, i + by, control]);
        };
        const remove = () => this.redraw(`Removed “${lines.splice(i, 1)}”.`, [place, Math.min(i, lines.length - 1), 2]);
        return html("li", {}, text, button("↑", shift(-1, 0), `Move line ${i + 1} up`),
            button("↓", shift(1, 1), `Move line ${i + 1} down`), button("✕", remove, `Remove line ${i + 1}`));
    }

    /**
     * @param {string} news
     * @param {number[]} focus the list, the line and the button that the keyboard is to stay on
     */
    redraw(news, [place, line, control]) {
        this.show(this.lists);
        const row = this.element.querySelectorAll("ol")[place]?.children[line];
        (row?.querySelectorAll("button")[control] ?? this.element).focus();
        this.changed(news);
    }
}
