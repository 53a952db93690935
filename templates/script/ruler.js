import { button, html, shape } from "./dom.js";
import { bearingBetween, pointText } from "./map_window.js";
/** @import { MapWindow } from "./map_window.js" */
/** @import { Point } from "./types.js" */

/** Measures along the points that are clicked, for as long as it is switched on. */
export class Ruler {
    /**
     * @param {MapWindow} map
     * @param {number} yards to an inch
     */
    constructor(map, yards) {
        this.map = map;
        this.yards = yards;
        /** @type {Point[] | null} */
        this.points = null;
        this.drawing = shape("g", { class: "ruler" });
        this.reading = html("p", { class: "reading", role: "status" });
        this.toggle = button("Ruler", () => this.measure(this.points ? null : []));
        map.svg.append(this.drawing);
        map.tools.append(this.toggle);
        map.box.after(this.reading);
        map.listeners.unshift((click) => {
            if (this.points) this.measure([...this.points, click.point]);
            return this.points !== null;
        });
        map.box.addEventListener("keydown", (event) => {
            if (event.key === "Escape" && this.points) this.measure([]);
        });
        this.measure(null);
    }

    /** @param {Point[] | null} points */
    measure(points) {
        this.points = points;
        this.toggle.setAttribute("aria-pressed", String(points !== null));
        const spots = (points ?? []).map((point) => this.map.onPaper(point));
        this.drawing.replaceChildren(shape("polyline", { points: spots.join(" ") }),
            ...spots.map((spot) => shape("path", { d: `M${spot}h0` })));
        this.reading.textContent = points ? this.readingOf(points) : "";
    }

    /**
     * @param {Point[]} points
     * @returns {string}
     */
    readingOf(points) {
        if (points.length === 0) return "Click where to measure from.";
        if (points.length === 1) return `From ${pointText(points[0])}: click where to.`;
        const legs = points.slice(1).map((to, i) => Math.hypot(to[0] - points[i][0], to[1] - points[i][1]));
        const inches = legs.reduce((sum, leg) => sum + leg);
        const [from, to] = points.slice(-2);
        return `${inches.toFixed(1)}" (${Math.round(inches * this.yards / 10) * 10} yards)${legs.length > 1 ? " in all" : ""}, ` +
            `to ${pointText(to)} on a bearing of ${bearingBetween(from, to)}°.`;
    }
}
