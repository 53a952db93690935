// Starts a game against the computer, on the first page and in the console.
import { keep, recall } from "../../templates/script/draft.js";
import { button, html, paragraph } from "../../templates/script/dom.js";
import { checkbox, field, select, tick } from "./dialogs.js";
import { ask, wordsFor } from "./requests.js";
/** @import { Example } from "./types.js" */

const MOST_REMEMBERED = 20;

/** @returns {{link: string, title: string, begun: string}[]} the solo games that were started in this browser, the latest first */
export function soloGames() {
    return JSON.parse(recall("solo games") ?? "[]");
}

/**
 * @param {Example[]} examples
 * @returns {[string, string][]}
 */
export function exampleChoices(examples) {
    return examples.map(({ name, title, is_campaign }) => [name, `${title}${name === "tutorial" ? " (the tutorial)" : is_campaign ? " (a campaign)" : ""}`]);
}

/**
 * @param {Example[]} examples
 * @param {string} path where the form goes
 * @returns {HTMLElement}
 */
export function soloForm(examples, path) {
    const choice = select(exampleChoices(examples));
    const freshDice = checkbox();
    const details = html("div");
    const outcome = html("div", { role: "alert" });
    let isStarting = false;
    const start = async (/** @type {Example} */ { name, title }, /** @type {string} */ side) => {
        if (isStarting) return;
        isStarting = true;
        outcome.replaceChildren(paragraph("The table is being laid…") || "");
        try {
            const { link } = await ask(path, { example: name, side, fresh_dice: freshDice.checked });
            keep("solo games", JSON.stringify([{ link, title: `${title}, as ${side}`, begun: new Date().toISOString() }, ...soloGames()].slice(0, MOST_REMEMBERED)));
            outcome.replaceChildren();
            location.assign(link);
        } catch (failure) {
            outcome.replaceChildren(paragraph(wordsFor(failure), "error") || "");
        }
        isStarting = false;
    };
    const describe = () => {
        const example = examples[choice.selectedIndex];
        details.replaceChildren(html("p", {}, example.about),
            example.name === "tutorial" ? tick("Roll fresh dice, and not those of the manual's first game", freshDice) : "",
            html("div", { class: "row" }, ...example.sides.map((side) => button(`Play as ${side}`, () => start(example, side), undefined, { class: "main" }))));
    };
    choice.addEventListener("change", describe);
    describe();
    return html("section", {}, html("h2", {}, "Play the computer"), field("Battle or campaign", choice), details, outcome);
}
