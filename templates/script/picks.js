import { Army } from "./army.js";
import { meetingText } from "./dialogue.js";
import { html } from "./dom.js";
import { Overlay } from "./overlay.js";
/** @import { MapWindow } from "./map_window.js" */
/** @import { Click, Desk, Orders, Question } from "./types.js" */

/** The form for Red's picks: each unit's options, with what Blue would do about each. */
export class Picks {
    /**
     * @param {Desk} desk
     * @param {MapWindow} map
     * @param {HTMLElement} news
     * @param {(news: string) => void} changed
     */
    constructor(desk, map, news, changed) {
        this.desk = desk;
        this.army = new Army(desk);
        this.overlay = new Overlay(desk, map);
        this.selected = "";
        this.ballots = (desk.pause?.questions ?? []).map((question, i) => this.ballotFor(question, `pick-${i}`));
        this.element = html("div", { class: "dialogue" }, html("p", { class: "note" },
            "Pick one option for each unit. Blue is held to these answers, but a unit that faces several of your side answers only the gravest threat to it."),
            news, ...this.ballots.map(({ element }) => element));
        this.element.addEventListener("change", () => changed(""));
    }

    /**
     * @param {Question} question
     * @param {string} group
     * @returns {Question & {radios: HTMLInputElement[], element: HTMLElement}} The first radio button is for no pick.
     */
    ballotFor(question, group) {
        const captions = [["Leave it to the list: the first option whose condition holds"], ...question.options.map(({ line, answers, would }, i) => [
            html("strong", {}, `${i + 1}. ${line}`), " ",
            ...answers.map(({ unit }, j) => html("span", { class: "answer is-blue" }, `${this.desk.contacts[unit.contact] ?? unit.contact} would ${would[j]}`))])];
        const radios = captions.map((_, i) => html("input", { type: "radio", name: group, value: String(i || "") }));
        const element = html("fieldset", { class: "reply" }, html("legend", {}, meetingText(this.desk, question)),
            ...radios.map((radio, i) => html("label", { class: "choice" }, radio, html("span", {}, ...captions[i]))));
        element.addEventListener("focusin", () => {
            this.selected = question.unit;
            this.refresh();
        });
        return { ...question, radios, element };
    }

    /** @param {Orders} orders */
    load({ picks = [] }) {
        for (const { unit, radios } of this.ballots) {
            const number = picks.find(({ name }) => name === unit)?.value;
            (radios.find(({ value }) => value === number) ?? radios[0]).checked = true;
        }
    }

    /** @returns {Partial<Orders>} */
    orders() {
        return { picks: this.ballots.flatMap(({ unit, radios }) => radios.filter(({ checked, value }) => checked && value).map(({ value }) => ({ name: unit, value }))) };
    }

    finish() {}

    refresh() {
        const ballot = this.ballots.find(({ unit }) => unit === this.selected);
        const picked = ballot?.options.filter((_, i) => ballot.radios[i + 1].checked) ?? [];
        this.overlay.show(this.army.troopsOf(this.selected), () => 1, picked.map(({ line }) => line));
    }

    /**
     * @param {Click} click
     * @returns {string | undefined} the unit that was clicked, if it is in the dialogue
     */
    unitAt(click) {
        return this.ballots.find(({ unit }) => this.army.byName.get(unit)?.tag === click.who)?.unit;
    }

    /** @param {Click} click */
    clicked(click) {
        this.ballots.find(({ unit }) => unit === this.unitAt(click))?.radios.find(({ checked }) => checked)?.focus();
    }
}
