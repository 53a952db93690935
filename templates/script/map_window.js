import { all, button, html, numbersIn, one } from "./dom.js";
/** @import { Click, Point } from "./types.js" */

const LABEL_PIXELS = 12.5;
const MOST_PIXELS_AN_INCH = 160;
const CLICK_PIXELS = 6;
const NEAR_PIXELS = 9;

/** The map in a scrolling box. Panning is the browser's own scrolling, so it costs the same however much is drawn. */
export class MapWindow {
    /** @param {HTMLElement} table */
    constructor(table) {
        this.box = one(table, ".window", HTMLElement);
        this.svg = one(table, "svg.map", SVGSVGElement);
        this.labels = one(this.svg, ".labels", SVGGElement);
        this.textSize = Number(this.labels.getAttribute("font-size"));
        const paper = one(document, "#ground .paper", SVGRectElement);
        this.width = paper.width.baseVal.value;
        this.depth = paper.height.baseVal.value;
        this.scale = 1;
        /** @type {((click: Click) => boolean)[]} each is asked in turn, until one takes the click */
        this.listeners = [];
        this.readout = html("output", { class: "readout", "aria-live": "off" });
        this.tools = html("div", { class: "tools" }, button("+", () => this.zoomBy(1.5), "Zoom in"),
            button("−", () => this.zoomBy(1 / 1.5), "Zoom out"), button("Table", () => this.zoomBy(0), "Show the whole table"),
            button("Troops", () => this.showTroops(), "Show the troops"));
        table.prepend(this.tools);
        table.append(this.readout);
        this.box.tabIndex = 0;
        this.box.setAttribute("role", "group");
        this.box.setAttribute("aria-label", "The map. Arrow keys pan, and plus and minus zoom.");
        this.followMouse();
        this.followFingers();
        this.box.addEventListener("keydown", (event) => {
            if (event.key === "+" || event.key === "=") this.zoomBy(1.5);
            if (event.key === "-") this.zoomBy(1 / 1.5);
        });
    }

    /**
     * @param {Point} inches
     * @returns {Point}
     */
    onPaper([x, y]) {
        return [x * 100, this.depth - y * 100];
    }

    /**
     * @param {Point} pixel
     * @returns {Point}
     */
    paperAt([x, y]) {
        const { left, top } = this.svg.getBoundingClientRect();
        const { x: paperLeft, y: paperTop } = this.svg.viewBox.baseVal;
        return [paperLeft + (x - left) / this.scale, paperTop + (y - top) / this.scale];
    }

    /**
     * @param {MouseEvent} event
     * @returns {Point} in inches, to a tenth, and on the table
     */
    inchesAt(event) {
        const [x, y] = this.paperAt([event.clientX, event.clientY]);
        const tenths = (/** @type {number} */ value, /** @type {number} */ most) =>
            Math.min(Math.round(Math.max(value, 0) / 10), Math.floor(most / 10)) / 10;
        return [tenths(x, this.width), tenths(this.depth - y, this.depth)];
    }

    /** @returns {Point} */
    middlePixel() {
        const { left, top } = this.box.getBoundingClientRect();
        return [left + this.box.clientWidth / 2, top + this.box.clientHeight / 2];
    }

    /**
     * @param {number} scale pixels to a unit of the paper
     * @param {Point} spot on the paper
     * @param {Point} pixel where that spot is to be
     */
    show(scale, spot, pixel = this.middlePixel()) {
        const whole = this.svg.viewBox.baseVal;
        const least = Math.min(this.box.clientWidth / whole.width, this.box.clientHeight / whole.height);
        this.scale = Math.max(Math.min(scale, MOST_PIXELS_AN_INCH / 100), least);
        this.svg.style.setProperty("--width", `${Math.floor(whole.width * this.scale)}px`);
        this.svg.style.setProperty("--text", `${Math.min(this.textSize, LABEL_PIXELS / this.scale)}px`);
        const [x, y] = this.paperAt(pixel);
        this.box.scrollBy((spot[0] - x) * this.scale, (spot[1] - y) * this.scale);
    }

    /**
     * @param {number} factor
     * @param {Point} pixel which stays where it is
     */
    zoomBy(factor, pixel = this.middlePixel()) {
        this.show(this.scale * factor, this.paperAt(pixel), pixel);
    }

    /** Frames the troops, but never so small that their names cannot be read. */
    showTroops() {
        const spots = all(this.svg, ".piece:not(.past, .is-last-seen)", SVGGElement).map(spotOf);
        if (spots.length === 0) return this.show(0, [0, 0]);
        const [xs, ys] = [0, 1].map((axis) => spots.map((spot) => spot[axis]).sort((a, b) => a - b));
        const span = (/** @type {number[]} */ values) => values[values.length - 1] - values[0] + this.textSize * 18;
        const fits = Math.min(this.box.clientWidth / span(xs), this.box.clientHeight / span(ys));
        const scale = Math.min(Math.max(fits, 9 / this.textSize), 24 / this.textSize);
        const middle = (/** @type {number[]} */ values) =>
            scale > fits ? values[values.length >> 1] : (values[0] + values[values.length - 1]) / 2;
        return this.show(scale, [middle(xs), middle(ys)]);
    }

    /** @param {Point} spot on the paper, which is brought to the middle unless it is well in view */
    bringIntoView(spot) {
        const [x, y] = this.paperAt(this.middlePixel());
        const isOff = Math.abs(spot[0] - x) * this.scale > this.box.clientWidth * 0.44 ||
            Math.abs(spot[1] - y) * this.scale > this.box.clientHeight * 0.44;
        if (isOff) this.show(this.scale, spot);
    }

    /**
     * @param {string[]} tags
     * @param {string} style
     */
    pickOut(tags, style) {
        const wanted = new Set(tags);
        for (const element of all(this.svg, "[data-who]", SVGElement)) {
            element.classList.toggle(style, wanted.has(element.dataset.who ?? ""));
        }
    }

    /**
     * A line of battle is thinner than a finger, so a click just beside it counts.
     * @param {MouseEvent} event
     */
    clicked(event) {
        const near = [[0, 0], [0, 1], [0, -1], [1, 0], [-1, 0]].flatMap(([right, down]) =>
            document.elementsFromPoint(event.clientX + right * NEAR_PIXELS, event.clientY + down * NEAR_PIXELS));
        const nearest = (/** @type {string} */ selector, /** @type {string} */ name) =>
            near.map((element) => element.closest(selector)).find(Boolean)?.getAttribute(name) ?? "";
        const click = { point: this.inchesAt(event), who: nearest(".map .piece", "data-who"), event: nearest(".map .mark", "data-event") };
        this.listeners.some((listener) => listener(click));
    }

    followMouse() {
        /** @type {{x: number, y: number, travelled: number} | null} */
        let drag = null;
        this.svg.addEventListener("pointerdown", (event) => {
            drag = event.pointerType === "mouse" ? { x: event.clientX, y: event.clientY, travelled: 0 } : null;
        });
        this.svg.addEventListener("pointermove", (event) => {
            if (!drag || event.buttons !== 1) {
                this.readout.value = pointText(this.inchesAt(event));
                return;
            }
            const [right, down] = [drag.x - event.clientX, drag.y - event.clientY];
            drag = { x: event.clientX, y: event.clientY, travelled: drag.travelled + Math.hypot(right, down) };
            if (drag.travelled > CLICK_PIXELS) this.svg.setPointerCapture(event.pointerId);
            this.box.scrollBy(right, down);
        });
        this.svg.addEventListener("click", (event) => {
            if ((drag?.travelled ?? 0) <= CLICK_PIXELS) this.clicked(event);
        });
        this.box.addEventListener("wheel", (event) => {
            if (Math.abs(event.deltaX) > Math.abs(event.deltaY)) return;
            event.preventDefault();
            this.zoomBy(2 ** Math.max(-0.4, Math.min(0.4, -event.deltaY / (event.deltaMode === 0 ? 300 : 10))), [event.clientX, event.clientY]);
        }, { passive: false });
    }

    followFingers() {
        let spread = 0;
        const pinch = (/** @type {TouchEvent} */ event) => {
            if (event.touches.length !== 2) return;
            const [a, b] = [event.touches[0], event.touches[1]];
            const now = Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
            if (event.cancelable) event.preventDefault();
            if (event.type === "touchmove" && spread > 0) {
                this.zoomBy(now / spread, [(a.clientX + b.clientX) / 2, (a.clientY + b.clientY) / 2]);
            }
            spread = now;
        };
        this.box.addEventListener("touchstart", pinch, { passive: false });
        this.box.addEventListener("touchmove", pinch, { passive: false });
    }
}

/**
 * @param {Element} piece
 * @returns {Point}
 */
export function spotOf(piece) {
    const [x, y] = numbersIn(piece.getAttribute("transform"));
    return [x, y];
}

/**
 * @param {Point} point
 * @returns {string}
 */
export function pointText([x, y]) {
    return `(${x}, ${y})`;
}

/**
 * @param {Point} from
 * @param {Point} to
 * @returns {number} whole degrees clockwise from north
 */
export function bearingBetween(from, to) {
    return (Math.round(Math.atan2(to[0] - from[0], to[1] - from[1]) * 180 / Math.PI) + 360) % 360;
}
