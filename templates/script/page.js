import { all, button, html } from "./dom.js";
import { TurnDesk } from "./turn_desk.js";

/** Shows one turn of a report at a time. A turn's desk is set up when it is first shown. */
class Turns {
    /** @param {HTMLElement[]} sections */
    constructor(sections) {
        this.sections = sections;
        /** @type {Map<number, TurnDesk>} */
        this.desks = new Map();
        this.shown = sections.length - 1;
        this.menu = html("select", { "aria-label": "Turn" }, ...sections.map((section) => new Option(section.getAttribute("aria-label") ?? "")));
        this.menu.addEventListener("change", () => this.show(this.menu.selectedIndex));
        if (sections.length > 1) {
            sections[0].before(html("div", { class: "turns" }, button("◀", () => this.show(this.shown - 1), "Earlier turn"), this.menu,
                button("▶", () => this.show(this.shown + 1), "Later turn")));
        }
        this.show(this.shown);
    }

    /**
     * The map stays on the same ground from turn to turn.
     * @param {number} wanted
     * @returns {TurnDesk}
     */
    show(wanted) {
        const earlier = this.desks.get(this.shown)?.map;
        const middle = earlier?.paperAt(earlier.middlePixel());
        this.shown = Math.max(0, Math.min(wanted, this.sections.length - 1));
        this.menu.selectedIndex = this.shown;
        this.sections.forEach((section, i) => section.classList.toggle("put-away", i !== this.shown));
        const desk = this.desks.get(this.shown) ?? new TurnDesk(this.sections[this.shown]);
        this.desks.set(this.shown, desk);
        if (earlier && middle) desk.map.show(earlier.scale, middle);
        return desk;
    }
}

/** The page calls this once it has loaded. */
export function startPage() {
    document.body.classList.add("scripted");
    const turns = new Turns(all(document, ".desk", HTMLElement));
    document.querySelector('nav a[href="#orders"]')?.addEventListener("click", () => {
        const desk = turns.show(Infinity);
        if (desk.orders) desk.turnTo(desk.orders);
    });
    addEventListener("beforeprint", () => {
        turns.desks.forEach((desk) => desk.replay.stopAt(null));
        document.getAnimations().forEach((glide) => glide.finish());
    });
}
