import { shape } from "./dom.js";
import { spotOf } from "./map_window.js";
/** @import { Troop } from "./army.js" */
/** @import { MapWindow } from "./map_window.js" */
/** @import { Desk, Point, Reach } from "./types.js" */

/**
 * Ranges run from a unit's nearest edge.
 * @param {Reach} reach
 * @param {number} inches
 * @param {string} style
 * @returns {SVGElement}
 */
function halo({ front, depth }, inches, style) {
    return shape("rect", { class: style, x: -front / 2 - inches, y: -inches, width: front + inches * 2, height: depth + inches * 2, rx: inches });
}

/**
 * The arc opens from the ends of the front edge.
 * @param {Reach} reach
 * @returns {SVGElement}
 */
function arcOfFire(reach) {
    const { front, range, arc } = reach;
    if (arc >= 180) return halo(reach, range, "arc");
    const [x, y] = [front / 2 + range * Math.sin(arc * Math.PI / 180), -range * Math.cos(arc * Math.PI / 180)];
    const turn = `A${range} ${range} 0 0 1`;
    return shape("path", { class: "arc", d: `M${-front / 2} 0L${-x} ${y}${turn} ${-front / 2} ${-range}H${front / 2}${turn} ${x} ${y}L${front / 2} 0z` });
}

/** Draws what the selected troops can reach, and where their lines send them. */
export class Overlay {
    /**
     * @param {Desk} desk
     * @param {MapWindow} map
     */
    constructor(desk, map) {
        this.desk = desk;
        this.map = map;
        this.layer = shape("g", { class: "overlay" });
        map.svg.querySelector(".pieces")?.before(this.layer);
    }

    /**
     * @param {Troop[]} troops
     * @param {(troop: Troop) => number} phases in how many each will act
     * @param {string[]} lines
     */
    show(troops, phases, lines) {
        this.map.pickOut(troops.flatMap((troop) => troop.orders.blocks ?? [troop.tag]), "selected");
        const spots = troops.flatMap(({ orders }) => (orders.reach ? [this.map.onPaper(orders.reach.at)] : []));
        const middle = [0, 1].map((axis) => spots.reduce((sum, spot) => sum + spot[axis], 0) / spots.length);
        const ways = spots.length === 0 ? [] : lines.map((line) => this.goalsIn(line)).filter((goals) => goals.length > 0);
        this.layer.classList.toggle("several", troops.length > 1);
        this.layer.replaceChildren(...troops.flatMap((troop) => (troop.orders.reach ? [this.reachOf(troop.orders.reach, phases(troop))] : [])),
            ...ways.map((goals) => shape("polyline", { class: "intent", points: [middle, ...goals].join(" ") })));
    }

    /**
     * @param {Reach} reach
     * @param {number} phases
     * @returns {SVGElement}
     */
    reachOf(reach, phases) {
        const moves = Array.from({ length: reach.move > 0 ? Math.max(phases, 1) : 0 }, (_, i) => shape("circle", { class: "move", r: reach.move * (i + 1) }));
        return shape("g", { transform: `translate(${this.map.onPaper(reach.at)}) rotate(${reach.facing}) scale(100)` }, ...moves,
            ...(reach.detection ? [halo(reach, reach.detection, "strike")] : []),
            ...(reach.charge > 0 ? [halo(reach, reach.charge, "strike")] : []), ...(reach.range > 0 ? [arcOfFire(reach)] : []));
    }

    /**
     * @param {string} line
     * @returns {Point[]} on the paper: the places and the enemies that its actions name, in the order of going
     */
    goalsIn(line) {
        const action = line.replace(/^if\s(?:\([^)]*\)|[^:,])*[:,]/i, "");
        return action.split(/\bthen\b/i).flatMap((step) => {
            const [goal, ...vias] = step.replace(/^\s*follow .*? to /i, "to ").split(/\bvia\b/i).map((words) => this.spotsIn(words));
            return [...vias.flat(), ...goal];
        });
    }

    /**
     * @param {string} words
     * @returns {Point[]}
     */
    spotsIn(words) {
        const positions = [...words.matchAll(/\(\s*([\d.]+)\s*,\s*([\d.]+)\s*\)/g)];
        if (positions.length > 0) return positions.map((found) => this.map.onPaper([Number(found[1]), Number(found[2])]));
        const label = /\bE\d+\b/.exec(words)?.[0];
        const enemy = label && this.map.svg.querySelector(`.piece[data-who="${label}"]:not(.past)`);
        if (enemy) return [spotOf(enemy)];
        const named = Object.keys(this.desk.places).filter((name) => words.toLowerCase().includes(name.toLowerCase()));
        return named.sort((a, b) => b.length - a.length).slice(0, 1).map((name) => this.map.onPaper(this.desk.places[name]));
    }
}
