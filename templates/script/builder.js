import { load, pick, resume, travel } from "./actions.js";
import { Army } from "./army.js";
import { DIALOGUE_STEPS } from "./dialogue.js";
import { button, html, paragraph, patch, shape } from "./dom.js";
import { FORCE_ORDERS } from "./force_orders.js";
import { forecastMarks } from "./forecast_layer.js";
import { loader } from "./loader.js";
import { spotOf } from "./map_window.js";
import { marchMarks, marchWays } from "./march_layer.js";
import { sendPane } from "./send_pane.js";
import { SET_UP } from "./set_up.js";
import { Store } from "./store.js";
import { troopList } from "./troop_list.js";
import { TROOP_ORDERS } from "./troop_orders.js";
import { IS_CAMPAIGN_MAP, UNIT } from "./words.js";
/** @import { Child } from "./dom.js" */
/** @import { Engine } from "./engine.js" */
/** @import { Action, State } from "./store.js" */
/** @import { TurnDesk } from "./turn_desk.js" */
/** @import { Click, Desk, Verdict } from "./types.js" */

const HINT = `Click any ${UNIT} for its details. Drag to move the map.`;

/**
 * @typedef {object} Form What differs between an ordinary sheet, a set-up and the steps of a dialogue.
 * @property {(store: Store) => string} advice
 * @property {(store: Store) => string[]} columns the headings over each row's `cells`
 * @property {(store: Store) => {name: string, depth: number, isCommand: boolean, order: string, cells: Child[]}[]} rows
 * @property {(store: Store) => Child[]} card for the troops that are picked
 * @property {(store: Store, click: Click) => string | undefined} nameAt finds the troops that a click would pick
 * @property {(click: Click) => Action} click for any other click, while troops are picked
 */

/** Joins the store to the page: it draws the state in the Orders and Send panes and on the map, and passes on the map's clicks. */
export class Builder {
    /**
     * @param {TurnDesk} place
     * @param {HTMLElement} orders the pane
     * @param {{engine: Engine, desk: Desk, verdict: Verdict}} opening
     */
    constructor(place, orders, { engine, desk, verdict }) {
        this.place = place;
        this.orders = orders;
        this.store = new Store({ engine, desk, army: new Army(desk) }, verdict, (state) => this.draw(state));
        this.form = IS_CAMPAIGN_MAP ? FORCE_ORDERS : desk.setUp ? SET_UP : DIALOGUE_STEPS[desk.pause?.step ?? ""] ?? TROOP_ORDERS;
        this.drawn = "";
        this.lastPicked = "";
        this.isPickedOnMap = false;
        this.list = html("div", { class: "troop-list" });
        this.card = html("div", { class: "card" });
        this.element = html("div", { class: "builder" }, this.list, this.card);
        this.sending = html("div", { class: "send" });
        this.layer = shape("g", { class: "forecast" });
        this.lowerLayer = shape("g", { class: "forecast" });
        this.buttons = html("span", { style: "display: contents" });
        orders.classList.add("has-builder");
        orders.replaceChildren(this.element);
        this.send = html("div", { class: "pane", "data-tab": "Send" }, this.sending, html("div", { class: "send" }, loader(this.store)));
        place.addOrderPane(this.send);
        place.map.labels.after(this.layer);
        if (IS_CAMPAIGN_MAP) place.inspector.layer.after(this.lowerLayer);
        place.map.tools.append(this.buttons);
        place.pointer.listeners.splice(1, 0, (click) => this.clicked(click));
        place.pointer.wantsFronts = () => !IS_CAMPAIGN_MAP && place.shown === orders && this.store.state.picked !== "";
        place.pointer.onChange = () => this.drawButtons(this.store.state);
        place.onTurn = () => this.showPicked(this.store.state);
        addEventListener("keydown", (event) => this.pressed(event));
        // The same report may be open in another tab.
        addEventListener("storage", ({ key }) => key?.endsWith(this.store.draftKey) && this.store.dispatch(resume));
        this.store.dispatch(resume);
        window.galloperLink?.join({
            load: (text) => this.store.dispatch(load(text)),
            rewritten: (text) => engine.ask("load", { orders: desk.orders, text }).then((loaded) => ("sheet" in loaded ? loaded.sheet : "")),
            redraw: () => this.store.dispatch(({ news, isBadNews }) => ({ news, isBadNews })),
            sheet: () => this.store.settled.then(() => this.store.state.verdict.sheet),
            isUntouched: () => this.store.settled.then(() => JSON.stringify(this.store.state.orders) === JSON.stringify(verdict.orders)),
        });
    }

    /**
     * @param {Click} click
     * @returns {boolean} whether it was taken
     */
    clicked(click) {
        const { store, place, form } = this;
        const { picked, links } = store.state;
        const isOrdering = place.shown === this.orders;
        const name = click.to ? undefined : form.nameAt(store, click);
        const hasChosenOrder = isOrdering && links.some(({ pattern }) => pattern !== "");
        if (name && !hasChosenOrder && place.shown !== place.story) {
            this.isPickedOnMap = true;
            this.open(name);
        } else if (isOrdering && picked && (hasChosenOrder || click.to || IS_CAMPAIGN_MAP || !click.who.startsWith("U"))) {
            store.dispatch(form.click(click));
        } else {
            return false;
        }
        return true;
    }

    /** @param {string} name */
    open(name) {
        this.place.turnTo(this.orders);
        this.store.dispatch(pick(name));
    }

    /** @param {KeyboardEvent} event */
    pressed(event) {
        const key = event.key?.toLowerCase();
        if ((event.ctrlKey || event.metaKey) && (key === "z" || key === "y") && !(event.target instanceof Element && event.target.closest(".loader"))) {
            event.preventDefault();
            this.store.dispatch(travel(key === "y" || event.shiftKey ? "future" : "past"));
        } else if (key === "escape" && !event.defaultPrevented && this.store.state.picked) {
            this.store.dispatch(pick(""));
        }
    }

    /** @param {State} state */
    draw(state) {
        const { store, form, place } = this;
        const hadFocus = this.orders.contains(document.activeElement) || this.send.contains(document.activeElement);
        const picked = form.rows(store).some(({ name }) => name === state.picked) ? state.picked : "";
        this.lastPicked = picked || this.lastPicked;
        this.element.classList.toggle("has-pick", picked !== "");
        patch(this.list, troopList(store, form, this.lastPicked));
        patch(this.card, [html("div", { "data-key": picked }, ...(picked
            ? [html("div", { class: "row", "data-key": "title" }, html("h3", { tabindex: -1 }, picked), button("Done", () => store.dispatch(pick("")))), ...form.card(store)]
            : [paragraph(form.advice(store)), ...store.desk.notes.map((note) => paragraph(note))]))]);
        patch(this.sending, sendPane(store, (name) => this.open(name)));
        patch(this.layer, (IS_CAMPAIGN_MAP ? marchMarks : forecastMarks)(store, place.map));
        patch(this.lowerLayer, marchWays(store, place.map));
        this.drawButtons(state);
        this.showPicked(state);
        place.caption.say(state.news || (picked && place.shown === this.orders ? this.detailsOf(picked) : HINT), state.isBadNews);
        if (picked !== this.drawn) this.follow(picked, hadFocus);
        else if (hadFocus && document.activeElement === document.body) this.card.querySelector("h3")?.focus({ preventScroll: true });
        this.drawn = picked;
        this.isPickedOnMap = false;
    }

    /**
     * @param {string} name
     * @returns {string}
     */
    detailsOf(name) {
        const troop = this.store.army.byName.get(name);
        return `${name}${troop ? `: ${troop.state}` : ""}.`;
    }

    /** @param {State} state */
    drawButtons({ past, future }) {
        const { store, place: { pointer, caption } } = this;
        const front = () => {
            pointer.drawFront(!pointer.isDrawing && pointer.wantsFronts());
            caption.say(pointer.isDrawing ? "Drag along the front, or click each end of it." : pointer.wantsFronts() ? "" : "Pick some troops first, under Orders.");
        };
        patch(this.buttons, [!IS_CAMPAIGN_MAP && button("Front", front, "Draw a front", { "aria-pressed": pointer.isDrawing }),
            button("↶", () => store.dispatch(travel("past")), "Undo", { "aria-disabled": past.length === 0 }),
            button("↷", () => store.dispatch(travel("future")), "Redo", { "aria-disabled": future.length === 0 })]);
    }

    /** @param {State} state */
    showPicked({ picked, verdict }) {
        const { army } = this.store;
        const troops = this.place.shown === this.orders ? army.troopsOf(picked) : [];
        const hasOneReach = troops.length === 1 && army.byName.has(picked);
        this.place.inspector.mark(troops.flatMap(({ tags }) => tags), hasOneReach ? troops[0].tags[0] : "", army.phasesOf(picked, verdict).length);
    }

    /**
     * Brings newly picked troops into view, and moves the focus to their card. A pick on the map moves nothing there.
     * @param {string} picked
     * @param {boolean} hadFocus
     */
    follow(picked, hadFocus) {
        const { army, desk } = this.store;
        const row = this.list.querySelector("button[tabindex='0']");
        this.card.scrollTop = 0;
        row?.parentElement?.scrollIntoView({ block: "nearest" });
        const { map } = this.place;
        const spots = army.troopsOf(picked).flatMap(({ tags: [tag] }) => {
            const piece = IS_CAMPAIGN_MAP && map.pieceOf(tag);
            return piece ? [spotOf(piece)] : desk.reaches[tag] ? [map.onPaper(desk.reaches[tag].at)] : [];
        });
        if (!this.isPickedOnMap) map.bringIntoView(spots);
        const next = picked ? this.card.querySelector("h3") : row;
        if (hadFocus && next instanceof HTMLElement) next.focus({ preventScroll: true });
    }
}
