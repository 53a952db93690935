import { Army } from "./army.js";
import { Checkoff } from "./checkoff.js";
import { Composer } from "./composer.js";
import { html } from "./dom.js";
import { keep, recall } from "./draft.js";
import { HandOver } from "./hand_over.js";
import { Lists } from "./lists.js";
import { Overlay } from "./overlay.js";
import { Sheet } from "./sheet.js";
import { SheetReader } from "./sheet_reader.js";
import { writeSheet } from "./sheet_writer.js";
/** @import { MapWindow } from "./map_window.js" */
/** @import { Click, Desk, Orders } from "./types.js" */

/** The sheet builder: it keeps the grid, the lists, the map and the sheet's text in step. */
export class Builder {
    /**
     * @param {Desk} desk
     * @param {MapWindow} map
     */
    constructor(desk, map) {
        this.desk = desk;
        this.map = map;
        this.army = new Army(desk);
        this.sheet = new Sheet(desk, this.army);
        this.selected = "";
        this.draftKey = JSON.stringify([desk.game, desk.player, desk.turn, desk.commitment]);
        const changed = (/** @type {string} */ news) => this.changed(news);
        this.overlay = new Overlay(desk, map);
        this.checkoff = new Checkoff(this.sheet, (name) => this.select(name), changed);
        this.lists = new Lists(this.sheet, changed);
        this.composer = new Composer(desk, (phases, line) => this.add(phases, line), () => this.drawSelection());
        this.handOver = new HandOver(desk, this.sheet, { changed, load: (text) => this.load(text), restart: () => this.restart(), finish: () => this.composer.finish() });
        this.title = html("h3", { tabindex: "-1" });
        this.facts = html("p", { class: "note" });
        this.fallback = html("p", { class: "note" });
        this.warning = html("p", { class: "warning" });
        this.news = html("p", { class: "news", role: "status" });
        this.orders = html("div", { class: "selection" }, this.title, this.facts, this.warning, this.lists.element, this.fallback, this.composer.element);
        this.element = html("div", { class: "builder" }, ...desk.notes.map((note) => html("p", { class: "warning" }, note)),
            html("p", { class: "note" }, "Tick when each unit acts. Then pick a unit or a command, here or on the map, to say what it does."),
            this.checkoff.element, this.news, this.orders, this.handOver.element);
        this.resume();
        // The same report may be open in another tab.
        addEventListener("storage", (event) => {
            if (event.key?.endsWith(this.draftKey)) this.resume();
        });
    }

    resume() {
        const draft = recall(this.draftKey);
        try {
            if (draft) this.sheet.load(JSON.parse(draft));
            this.news.textContent = draft ? "This is your draft, as you left it in this browser." : "";
            this.redraw();
        } catch {
            this.sheet.load(this.desk.orders);
            this.news.textContent = "Your draft could not be read, so this is the pre-filled sheet.";
            this.redraw();
        }
    }

    redraw() {
        this.handOver.showHeading();
        this.lists.show(this.selected);
        this.refresh();
    }

    /** @param {string} news */
    changed(news) {
        const kept = keep(this.draftKey, JSON.stringify(this.sheet.orders()));
        this.news.textContent = news;
        this.handOver.say(kept ? "" : "This browser is not keeping a draft. Download the sheet before you close the page.");
        this.refresh();
    }

    refresh() {
        this.checkoff.show(this.selected);
        this.handOver.show(writeSheet(this.desk, this.sheet.orders()));
        this.orders.hidden = this.selected === "";
        const idle = this.army.troopsOf(this.selected).filter(({ name }) => this.sheet.checksOf(name).length === 0);
        const ticked = this.army.troopsOf(this.selected).flatMap(({ name }) => this.sheet.checksOf(name));
        const unused = (this.sheet.declarations.get(this.selected) ?? []).find((list) => list.lines.length > 0 &&
            !/^on /i.test(list.phases) && !this.sheet.phasesOf(list).some((phase) => ticked.includes(phase)));
        this.warning.textContent = idle.length > 0 ? `Not ticked in any phase, and so will do nothing: ${idle.map(({ name }) => name).join(", ")}.`
            : unused ? `Not ticked in phase ${unused.phases}, so that list will not be used.` : "";
        this.drawSelection();
    }

    drawSelection() {
        const lines = (this.sheet.declarations.get(this.selected) ?? []).flatMap((list) => list.lines);
        this.overlay.show(this.army.troopsOf(this.selected), ({ name }) => this.sheet.checksOf(name).length, [...lines, this.composer.line() ?? ""]);
    }

    /** @param {string} name */
    select(name) {
        this.news.textContent = "";
        this.composer.finish();
        this.selected = name;
        const troops = this.army.troopsOf(name);
        this.title.textContent = name;
        this.facts.replaceChildren(...this.factsOf(name));
        this.fallback.textContent = this.fallbackOf(name);
        this.composer.reset(troops);
        this.redraw();
        this.checkoff.scrollTo(name);
        const at = troops.map(({ orders }) => orders.reach?.at).find(Boolean);
        if (at) this.map.bringIntoView(this.map.onPaper(at));
        this.title.focus({ preventScroll: true });
        this.orders.scrollIntoView({ block: "nearest" });
    }

    /**
     * @param {string} name
     * @returns {(Node | string)[]}
     */
    factsOf(name) {
        const duty = this.army.byName.get(name)?.orders;
        if (!duty) return [`A command of ${this.army.troopsOf(name).length}. Each reads this list after its own.`];
        const { move = 0, charge = 0, range = 0, detection = 0 } = duty.reach ?? {};
        const figures = [["move", move, "a phase's move"], ["strike", charge, "charge"], ["arc", range, "fire"], ["strike", detection, "detected within"]].filter(([, inches]) => inches);
        return [`${duty.state}. `, ...figures.map(([style, inches, words]) => html("span", { class: `swatch ${style}` }, `${words} ${inches}"`))];
    }

    /**
     * @param {string} name
     * @returns {string}
     */
    fallbackOf(name) {
        const listed = this.army.chainFrom(name).slice(1).filter((over) => this.sheet.declarations.get(over)?.some((list) => list.lines.length > 0));
        const type = this.army.byName.get(name)?.orders.type;
        const doctrine = type === undefined ? "" : ` (${this.desk.types[type].doctrine.join(" · ") || "hold"})`;
        return `When no line of its own holds: ${[...listed.map((over) => `the list for ${over}`), `doctrine${doctrine}`].join(", then ")}.`;
    }

    /**
     * @param {string[]} phases
     * @param {string} line
     */
    add(phases, line) {
        const replaced = this.sheet.add(this.selected, phases, line);
        this.lists.show(this.selected);
        this.composer.reset(this.army.troopsOf(this.selected));
        this.changed(`Added “${line}” for ${this.selected}${replaced.length > 0 ? `, in place of “${replaced.join("” and “")}”` : ""}.`);
    }

    /**
     * @param {Click} click
     * @returns {string | undefined} the unit that was clicked, if the player gives it orders
     */
    unitAt(click) {
        return this.army.units.find((unit) => unit.tag === click.who || unit.orders.blocks?.includes(click.who))?.name;
    }

    /** @param {Click} click */
    clicked(click) {
        if (this.composer.takeFriend(click.who)) return;
        const name = this.composer.touched?.blank.pointing === "ground" ? undefined : this.unitAt(click);
        if (name) this.select(name);
        else if (this.selected) this.composer.take(click);
    }

    /**
     * @param {Orders} orders
     * @param {string} news
     */
    replace(orders, news) {
        this.sheet.load(orders);
        this.redraw();
        this.changed(news);
    }

    /**
     * @param {string} text
     * @returns {string} what came of it
     */
    load(text) {
        try {
            const { orders, turn } = new SheetReader(this.desk).read(text);
            this.replace(orders, "");
            return turn === this.desk.turn ? "Loaded." : `Loaded your orders from turn ${turn}, as a sheet for turn ${this.desk.turn}.`;
        } catch (error) {
            return `${error instanceof Error ? error.message : error} Nothing has been changed.`;
        }
    }

    restart() {
        if (confirm("Throw away your changes, and go back to the pre-filled sheet?")) this.replace(this.desk.orders, "Back to the pre-filled sheet.");
    }
}
