// Runs above the umpire's report in the console. Dragging a unit, or clicking one, begins a ruling.
import { all, button, html, numbersIn, one, paragraph, patch } from "../../templates/script/dom.js";
import { showDialog } from "./dialogs.js";
import { ask, keepLooking } from "./requests.js";
import { RulingDraft } from "./ruling_draft.js";

const CLICK_PIXELS = 6;
const PAPER_TO_THE_INCH = 100;

class RulingDesk {
    /** @param {string} moment of the game that the page shows */
    constructor(moment) {
        this.moment = moment;
        this.path = location.pathname.replace(/\/table\/?$/, "");
        this.view = JSON.parse(one(document, "#galloper-view", HTMLElement).textContent ?? "");
        this.draft = new RulingDraft(this.view);
        // The other maps on the page are the players' own.
        this.map = one(all(document, ".desk", HTMLElement).at(-1) ?? document, "svg.map", SVGSVGElement);
        this.depth = one(document, "#ground .paper", SVGRectElement).height.baseVal.value;
        /** @type {Map<SVGGElement, string>} where each piece that has been moved was drawn */
        this.homes = new Map();
        this.bar = html("aside", { class: "bar", "aria-label": "Rulings" });
        document.body.prepend(this.bar);
        document.body.classList.toggle("may-rule", !this.view.result);
        if (!this.view.result) this.map.addEventListener("pointerdown", (event) => this.pressed(event), { capture: true });
        this.isStale = false;
        this.draw();
        keepLooking(() => this.look());
    }

    /** The map is left as it is if the server does not answer, since a ruling would then say so. */
    async look() {
        const { moment } = await ask(`${this.path}/state`).catch(() => this);
        if (this.isStale || moment === this.moment) return;
        this.isStale = true;
        this.draw();
    }

    /**
     * @param {number} index
     * @returns {SVGGElement | undefined}
     */
    pieceOf(index) {
        return all(this.map, `.piece[data-who="U${index}"]:not(.past)`, SVGGElement).at(-1);
    }

    /**
     * @param {SVGGElement} piece
     * @param {number[]} spot on the paper
     */
    put(piece, [x, y]) {
        if (!this.homes.has(piece)) this.homes.set(piece, piece.getAttribute("transform") ?? "");
        piece.setAttribute("transform", this.homes.get(piece)?.replace(/translate\([^)]*\)/, `translate(${x},${y})`) ?? "");
        const [homeX, homeY] = numbersIn(this.homes.get(piece) ?? "");
        for (const label of all(this.map, `.label[data-who="${piece.dataset.who}"]`, SVGElement)) label.style.translate = `${x - homeX}px ${y - homeY}px`;
    }

    /** Draws each piece where the ruling would put it. */
    draw() {
        for (const [piece, home] of this.homes) this.put(piece, numbersIn(home));
        all(this.map, ".ruled", SVGGElement).forEach((piece) => piece.classList.remove("ruled"));
        for (const [index, { at }] of this.draft.changes) {
            const piece = this.pieceOf(index);
            const [east, north] = this.draft.view.map?.places.find(({ name }) => name === at)?.at ?? numbersIn(at);
            piece?.classList.add("ruled");
            if (piece && north !== undefined) this.put(piece, [east * PAPER_TO_THE_INCH, this.depth - north * PAPER_TO_THE_INCH]);
        }
        const count = this.draft.changes.size;
        const noun = this.view.map ? "force" : "unit";
        this.bar.classList.toggle("is-wanted", count > 0 || this.isStale);
        const back = html("a", { class: "button", href: this.path }, "← The game");
        if (this.isStale) {
            patch(this.bar, [back, html("p", { role: "status" }, "The game has gone on since this map was drawn."),
                button("Reload", () => location.reload(), undefined, { class: "main" })]);
            return;
        }
        patch(this.bar, [back,
            html("p", { role: "status" }, this.view.result ? "" : count > 0 ? `${count} ${noun}${count === 1 ? " is" : "s are"} to be changed. Nothing has been done yet.`
                : `Drag a ${noun} to move it, or click it to change it.`),
            !this.view.result && button("Make a ruling", () => this.showForm([...this.draft.changes.keys()].at(-1) ?? -1), undefined, { class: "main" })]);
    }

    /**
     * @param {{clientX: number, clientY: number}} event
     * @returns {DOMPoint} on the paper
     */
    spotOf({ clientX, clientY }) {
        return new DOMPoint(clientX, clientY).matrixTransform(this.map.getScreenCTM()?.inverse());
    }

    /** @param {PointerEvent} down */
    pressed(down) {
        const who = down.target instanceof Element ? down.target.closest("[data-who^=U]")?.getAttribute("data-who") : undefined;
        const index = Number(who?.slice(1));
        const piece = who && down.button === 0 && !this.map.classList.contains("stepping") ? this.pieceOf(index) : undefined;
        if (!piece) return;
        down.stopPropagation();
        const [from, start] = [numbersIn(piece.getAttribute("transform")), this.spotOf(down)];
        const spotAt = (/** @type {PointerEvent} */ event) => [from[0] + this.spotOf(event).x - start.x, from[1] + this.spotOf(event).y - start.y];
        const dragging = new AbortController();
        const end = (/** @type {PointerEvent} */ up) => {
            dragging.abort();
            const isClick = Math.hypot(up.clientX - down.clientX, up.clientY - down.clientY) < CLICK_PIXELS;
            // A force is drawn beside its place, so on a map it is the pointer that says where it is to go.
            if (up.type === "pointerup" && !isClick) this.draft.set(index, "at", this.placeAt(this.view.map ? [this.spotOf(up).x, this.spotOf(up).y] : spotAt(up)));
            this.draw();
            if (up.type === "pointerup" && isClick) this.showForm(index);
        };
        addEventListener("pointermove", (event) => this.put(piece, spotAt(event)), { signal: dragging.signal });
        addEventListener("pointerup", end, { signal: dragging.signal });
        addEventListener("pointercancel", end, { signal: dragging.signal });
    }

    /**
     * @param {number[]} spot on the paper
     * @returns {string} a position on the table, or on a map the nearest place
     */
    placeAt([x, y]) {
        const [east, north] = [x, this.depth - y].map((length) => Math.round(length * 10 / PAPER_TO_THE_INCH) / 10);
        const away = (/** @type {{at: number[]}} */ { at }) => Math.hypot(at[0] - east, at[1] - north);
        return this.draft.view.map?.places.reduce((best, place) => (away(place) < away(best) ? place : best)).name ?? `${east}, ${north}`;
    }

    /** @param {number} picked */
    async showForm(picked) {
        const send = async (/** @type {boolean} */ dry_run) => {
            if (!this.draft.why.value.trim()) throw new Error("Give your reason for the ruling.");
            const battle = new URLSearchParams(location.search).get("battle") ?? "";
            return (await ask(`${this.path}/ruling`, { ruling: this.draft.yaml, battle, moment: this.moment, dry_run })).news.join("\n");
        };
        const make = async () => void showDialog("The ruling has been made", [paragraph(await send(false), "good")]).then(() => location.reload());
        await showDialog("A ruling", this.draft.form(picked), [{ text: "Make the ruling", act: make }, { text: "Try it", act: () => send(true) }], "Back to the map");
        this.draw();
    }
}

new RulingDesk(document.currentScript?.dataset.version ?? "");
