// The console's page for one game. It is drawn from what the server says, and says it again every few seconds.
import { button, html, paragraph, patch } from "../../templates/script/dom.js";
import { capitalised } from "../../templates/script/words.js";
import { showDialog } from "./dialogs.js";
import { ask, keepLooking, wordsFor } from "./requests.js";
import { addPlayer, changeSeat, chooseOwnSeat, showLinks } from "./seat_dialogs.js";
import { chooseFight, enterResult, extend, playEveryBattle, playNow, rewind, setDeadlines } from "./turn_dialogs.js";
/** @import { Child } from "../../templates/script/dom.js" */
/** @import { GameDesk, GameState, Part } from "./types.js" */

/** @typedef {GameDesk & {attempt: (act: () => Promise<unknown>) => void}} Page `attempt` shows any refusal on the page. */

// News that is older than this is taken down when the game next changes, since it may no longer be true.
const NEWS_MILLISECONDS = 20000;

/**
 * @param {string} time
 * @returns {string}
 */
function localTime(time) {
    return new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}

/**
 * @param {Page} page
 * @param {Part} part
 * @returns {Child[]}
 */
function partButtons(page, part) {
    const { state, path } = page;
    const isOnTable = part.fights === "table" && !part.has_ended;
    return [part.is_open && button("Play now", () => playNow(page, part)),
        state.is_playing && state.is_map && part.battle === "" && part.is_paused && button("Play a turn of every battle now", () => playEveryBattle(page)),
        part.is_open && part.has_deadline && !state.is_held && button("Extend the deadline", () => extend(page, part)),
        isOnTable && button("Enter the result", () => page.attempt(() => enterResult(page, part)), undefined, { class: "main" }),
        part.battle !== "" && !part.has_ended && button("Change how it is fought", () => chooseFight(page, part)),
        !state.is_playing && html("a", { class: "button", href: `${path}/table${part.battle && `?battle=${encodeURIComponent(part.battle)}`}` },
            part.has_ended ? "See both sides" : "See both sides, or make a ruling")];
}

/**
 * @param {Page} page
 * @param {Part} part
 * @returns {HTMLElement}
 */
function partSection(page, part) {
    const decide = (/** @type {number} */ number, /** @type {boolean} */ stop) => page.attempt(
        () => page.change("dispatch", { number: String(number), stop, battle: part.battle }));
    const lastNotice = part.notices.at(-1);
    return html("section", { "data-key": `part ${part.battle}`, "aria-label": part.battle || "The turn" }, part.battle && html("h2", {}, part.battle),
        html("p", { class: "headline" }, part.headline), paragraph(part.deadline, part.is_overdue || page.state.is_held ? "warning" : "note"),
        part.sheets.length > 0 && html("table", { "aria-label": "Sheets" }, html("tbody", {}, ...part.sheets.map(({ player, state }) => {
            const isAwaited = state === "sheet awaited";
            return html("tr", { class: isAwaited ? "awaited" : undefined }, html("th", {}, player), html("td", {}, !isAwaited ? state : part.is_overdue ? "LATE" : "no sheet yet"));
        }))),
        html("div", { class: "row" }, ...partButtons(page, part)),
        ...part.dispatches.map(({ number, about, text }) => html("div", { class: "notice" }, html("p", {}, html("strong", {}, about)), html("p", {}, text),
            html("div", { class: "row" }, button("Pass it", () => decide(number, false)), button("Stop it", () => decide(number, true))))),
        lastNotice && html("details", {}, html("summary", {}, `Notices and messages for you (${part.notices.length}). On ${localTime(lastNotice.time)}: ${lastNotice.subject}`),
            ...part.notices.map(({ time, subject, text }) => html("div", { class: "notice" },
                html("p", {}, html("strong", {}, subject), " ", html("span", { class: "note" }, localTime(time))), html("p", {}, text),
                subject.startsWith("A message from") && !page.state.is_playing
                    && paragraph("To answer, press “See both sides, or make a ruling”, then “Make a ruling”, and fill in “Words for one player”."))).reverse()));
}

/**
 * @param {Page} page
 * @returns {HTMLElement}
 */
function playersSection(page) {
    const { seats, plays, is_over } = page.state;
    const people = seats.filter(({ is_computer }) => !is_computer).map(({ name }) => name);
    return html("section", { "data-key": "players" }, html("h2", {}, "Players"),
        html("table", { "aria-label": "Players" }, html("tbody", {}, ...seats.map((seat) => html("tr", {}, html("th", {}, seat.name),
            html("td", {}, [seat.side, seat.name === plays && "you", seat.is_computer && "the computer", seat.address].filter(Boolean).join(" · ")),
            html("td", {}, html("div", { class: "row" },
                !seat.is_computer && button("Link", () => page.attempt(() => showLinks(page, [seat.name])), `${seat.name}'s link`),
                button("Change", () => changeSeat(page, seat), `Change ${seat.name}'s seat`))))))),
        html("div", { class: "row" }, people.length > 0 && button("Everyone's links", () => page.attempt(() => showLinks(page, people))),
            !is_over && button("Add a player", () => addPlayer(page)),
            !is_over && button(plays ? "Stop playing yourself" : "Take a seat yourself", () => chooseOwnSeat(page))));
}

/**
 * @param {Page} page
 * @returns {HTMLElement}
 */
function gameSection(page) {
    const { state, path } = page;
    const act = (/** @type {string} */ text, /** @type {string} */ route, form = {}) => button(text, () => page.attempt(() => page.change(route, form)));
    const watch = `${state.server}/watch/${encodeURIComponent(state.name)}`;
    const liftFog = () => showDialog("Lift the fog", [html("p", {}, "Every player will be able to read what both sides did. Do not do this if you may yet rewind the game.")],
        [{ text: "Lift the fog", act: async () => void await page.change("lift-fog", {}) }]);
    return html("section", { "data-key": "game" }, html("h2", {}, "The game"),
        html("div", { class: "row" },
            !state.is_over && (state.is_held ? act("Go on with the game", "resume") : act("Pause the game", "pause")),
            !state.is_over && button("Set deadlines", () => setDeadlines(page)),
            button("Rewind", () => rewind(page)),
            state.is_over && !state.is_fog_lifted && button("Lift the fog", liftFog, undefined, { class: "main" }),
            act(state.is_public ? "Take down the public page" : "Show it on a public page", "public", { shown: !state.is_public })),
        state.is_public && html("p", {}, "Anybody can watch at ", html("a", { href: watch }, watch), ". It shows only what both sides know. Under fog that is very little, until you lift the fog at the end."),
        html("div", { class: "row" }, html("a", { class: "button", href: `${path}/backup`, download: "" }, "Download a backup"),
            state.is_over && html("a", { class: "button", href: `${path}/export`, download: "" }, "Download the export")),
        paragraph(`The backup has both sides' secrets, and is for you alone. ${state.is_over ? "The export is for the players, to check the game." : ""}`),
        state.log.length > 0 && html("details", {}, html("summary", {}, "The latest entries in the log"),
            html("ul", { class: "log" }, ...state.log.map(({ time, text }) => html("li", {}, `${localTime(time)}: ${capitalised(text)}`)).reverse())));
}

/**
 * @param {HTMLElement} main
 * @param {string} home the umpire's link
 * @param {string} path the game's
 */
export function showGame(main, home, path) {
    const [news, trouble, body] = [html("div", { class: "news", role: "status" }), html("div", { role: "alert" }), html("div")];
    main.append(html("a", { href: home }, "← Your games"), news, trouble, body);
    let saidAt = 0;
    const say = (/** @type {string} */ words, style = "good") => {
        saidAt = Date.now();
        patch(news, [paragraph(words, style)]);
    };
    news.addEventListener("click", () => say(""));
    /** @type {GameDesk["change"]} */
    const change = async (route, form) => {
        const outcome = await ask(`${path}/${route}`, form).finally(lookNow);
        if (!("dry_run" in form && form.dry_run) && outcome.news?.length > 0) say(outcome.news.join("\n"));
        return outcome;
    };
    const attempt = (/** @type {() => Promise<unknown>} */ act) => void act().catch((failure) => say(wordsFor(failure), "error"));
    let drawn = "";
    const draw = (/** @type {GameState} */ state) => {
        if (drawn === JSON.stringify(state)) return;
        drawn = JSON.stringify(state);
        if (Date.now() - saidAt > NEWS_MILLISECONDS) say("");
        const page = { state, path, change, attempt };
        const ownReport = () => attempt(async () => location.assign(new URL((await change("link", { player: state.plays })).link).pathname));
        document.title = `${state.name}: the umpire's console`;
        patch(body, [html("h1", {}, state.title), paragraph(`The game “${state.name}”.${state.is_playing ? ` You play ${state.plays}, and are shown no more than he is.` : ""}`),
            state.plays !== "" && html("div", { class: "row" }, button("Open your own report", ownReport, undefined, { class: "main" })),
            ...state.parts.map((part) => partSection(page, part)), playersSection(page), gameSection(page)]);
    };
    const lookNow = keepLooking(() => ask(`${path}/state`).then(draw).then(() => "", wordsFor).then((words) => patch(trouble, [paragraph(words, "error")])));
}
