// The page for a visitor who has no link.
import { html, one, paragraph } from "../../templates/script/dom.js";
import { ask, wordsFor } from "./requests.js";
import { soloForm, soloGames } from "./solo_form.js";
/** @import { Child } from "../../templates/script/dom.js" */
/** @import { Example, GameSummary } from "./types.js" */

/**
 * @param {string} heading
 * @param {[string, string, string][]} games each has its address, its title and a note
 * @returns {Child}
 */
function listOf(heading, games) {
    return games.length > 0 && html("section", {}, html("h2", {}, heading), html("ul", { class: "games" },
        ...games.map(([href, title, note]) => html("li", {}, html("a", { href }, title), " ", html("span", { class: "note" }, note)))));
}

/** @returns {Promise<Child[]>} */
async function sections() {
    /** @type {{games: GameSummary[], examples: Example[]}} */
    const { games, examples } = await ask("/state");
    return [examples.length > 0 && soloForm(examples, "/solo"),
        listOf("Go on with a game", soloGames().map(({ link, title, begun }) => [link, title, `begun ${new Date(begun).toLocaleString()}`])),
        listOf("Games to watch", games.map(({ name, title, progress }) => [`/watch/${encodeURIComponent(name)}`, title || name, `${name}: ${progress}`])),
        html("h2", {}, "Playing with others"),
        html("p", {}, "Each player has a link of their own, from the umpire. The umpire's link is the one that Galloper printed when it started.")];
}

sections().catch((failure) => [paragraph(wordsFor(failure), "error")]).then((children) => one(document, "main", HTMLElement).append(
    html("div", {}, html("h1", {}, "Galloper"), html("p", {}, "An umpire for horse-and-musket wargames."), ...children)));
