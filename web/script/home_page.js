// An umpire's own page: his games, a new game, and for the machine's owner the other umpires.
import { button, html, paragraph, patch } from "../../templates/script/dom.js";
import { field, secretLink, showDialog, tick } from "./dialogs.js";
import { newGame } from "./new_game.js";
import { ask, keepLooking, wordsFor } from "./requests.js";
import { soloForm } from "./solo_form.js";
/** @import { Child } from "../../templates/script/dom.js" */
/** @import { GameSummary, Home } from "./types.js" */

/**
 * @param {GameSummary[]} games
 * @param {Home} state
 * @param {string} home
 * @returns {HTMLElement}
 */
function gameList(games, state, home) {
    return html("ul", { class: "games" }, ...games.map(({ name, title, progress, umpire }) => html("li", {},
        html("a", { href: `${home}/games/${encodeURIComponent(name)}` }, name), " ",
        html("span", { class: "note" }, [title, progress, umpire !== state.umpire && `run by ${umpire}`].filter(Boolean).join(" · ")))));
}

/**
 * @param {string} name
 * @param {string} link
 */
function showUmpiresLink(name, link) {
    showDialog(`The link for ${name}`, [secretLink(`${name}'s link`, link),
        html("p", {}, `Send it to ${name} alone. It makes games and runs them, and opens nobody else's.`)]);
}

/**
 * @param {Home} state
 * @param {(route: string, form: object) => Promise<any>} change
 * @returns {Child[]}
 */
function ownersSection({ umpires, anyone_plays_solo, is_private }, change) {
    if (!umpires) return [];
    const giveLink = async (/** @type {string} */ action, /** @type {string} */ name) => showUmpiresLink(name, (await change("umpires", { action, name })).link);
    const add = () => {
        const name = html("input");
        showDialog("Add an umpire", [field("Name", name)], [{ text: "Add", act: () => giveLink("add", name.value.trim()) }]);
    };
    const revoke = (/** @type {string} */ name) => showDialog(`Revoke ${name}'s link`,
        [html("p", {}, `The old link stops working at once. If you remove ${name}, the games go on, and you run them.`)],
        [{ text: "Give a new link", act: () => giveLink("renew", name) },
            { text: `Remove ${name}`, act: async () => void await change("umpires", { action: "remove", name }) }]);
    return [html("h2", {}, "Other umpires"),
        umpires.length > 0 && html("table", {}, html("tbody", {}, ...umpires.map(({ name, link }) => html("tr", {}, html("th", {}, name),
            html("td", {}, html("div", { class: "row" }, button("Link", () => showUmpiresLink(name, link), `${name}'s link`),
                button("Revoke", () => revoke(name), `Revoke ${name}'s link`))))))),
        html("div", { class: "row" }, button("Add an umpire", add)),
        !is_private && tick("Let any visitor to the first page play the computer", html("input", {
            type: "checkbox", checked: anyone_plays_solo, onchange: ({ target }) => change("visitors", { solo: target.checked }) }))];
}

/**
 * @param {HTMLElement} main
 * @param {string} home the umpire's link
 */
export function showHome(main, home) {
    const [trouble, games, solo, others] = [html("div", { role: "alert" }), html("div"), html("div"), html("div")];
    main.append(html("h1", {}, "Galloper"), trouble, games, solo, others);
    const change = (/** @type {string} */ route, /** @type {object} */ form) => ask(`${home}/${route}`, form).finally(lookNow);
    const draw = (/** @type {Home} */ state) => {
        const [alone, shared] = [true, false].map((wanted) => state.games.filter(({ is_solo }) => is_solo === wanted));
        patch(games, [paragraph(`This is ${state.umpire ? `${state.umpire}'s` : "the umpire's"} console. Keep its address to yourself.`),
            html("h2", {}, "Your games"), shared.length > 0 ? gameList(shared, state, home) : html("p", {}, "There are none yet."),
            alone.length > 0 && html("details", {}, html("summary", {}, `Games against the computer (${alone.length})`), gameList(alone, state, home)),
            state.examples.length > 0 && html("div", { class: "row" }, button("New game", () => newGame(state.examples, home), undefined, { class: "main" }))]);
        if (state.examples.length > 0 && !solo.firstChild) solo.append(soloForm(state.examples, `${home}/solo`));
        patch(others, ownersSection(state, change));
    };
    const lookNow = keepLooking(() => ask(`${home}/state`).then(draw).then(() => "", wordsFor).then((words) => patch(trouble, [paragraph(words, "error")])));
}
