// What the player sees before sending: what is wrong or missing, the ways to hand the sheet in, and its receipt.
import { button, html, paragraph } from "./dom.js";
import { staffWork } from "./staff_work.js";
import { IS_CAMPAIGN_MAP, TURN, UNIT } from "./words.js";
/** @import { Child } from "./dom.js" */
/** @import { Store } from "./store.js" */
/** @import { Desk } from "./types.js" */

// Some mail programs cut a link short at about this length.
const LONGEST_SAFE_LINK = 2000;
const MOST_NAMED = 30;

/**
 * @param {Desk} desk
 * @returns {string} such as `battle 2, turn 4, phase b, answers`
 */
function momentOf({ battle, turn, pause }) {
    return [battle && `battle ${battle}`, `${TURN} ${turn}`, pause && `phase ${pause.phase}`, pause?.step !== "lists" && pause?.step].filter(Boolean).join(", ");
}

/**
 * Lists the troops that have no orders or no phase. A command stands for its units if that is true of them all.
 * @param {Store} store
 * @param {(name: string) => void} open
 * @returns {Child[]}
 */
function omissions({ army, desk, state: { orders, verdict } }, open) {
    if (!desk.sections.includes("declarations")) return [];
    const ordered = new Set(orders.declarations.filter(({ lists }) => lists.some(({ lines }) => lines.some((line) => line.trim()))).map(({ name }) => name));
    // Troops that are hidden in a serial go where it is sent.
    for (const { hides = [] } of desk.troops.filter(({ name }) => ordered.has(name))) hides.forEach((name) => ordered.add(name));
    /** @type {[string, (name: string) => boolean][]} */
    const kinds = [[IS_CAMPAIGN_MAP ? "no phase, and will not march" : "no phase, and will do nothing", (name) => !desk.pause && army.phasesOf(name, verdict).length === 0],
        ["no orders, and will stand and fight by doctrine", (name) => !army.chainFrom(name).some((each) => ordered.has(each))]];
    return kinds.map(([fault, has]) => {
        const faulty = new Set(desk.troops.filter(({ within }) => !within).map(({ name }) => name).filter(has));
        const isWhole = (/** @type {string} */ name) => IS_CAMPAIGN_MAP ? faulty.has(name) : army.troopsOf(name).every((troop) => faulty.has(troop.name));
        const names = army.rows.map(({ name }) => name).filter((name) => isWhole(name) && !army.chainFrom(name).slice(1).some(isWhole));
        return faulty.size > 0 && html("div", { class: "warning omitted" }, `${faulty.size} ${UNIT}${faulty.size === 1 ? " has" : "s have"} ${fault}:`,
            html("div", { class: "row" }, ...names.slice(0, MOST_NAMED).map((name) => button(name, () => open(name), `Give orders to ${name}`)), names.length > MOST_NAMED && "and more"));
    });
}

/**
 * @param {Store} store
 * @returns {Child[]}
 */
function handIn(store) {
    const { desk, state: { address, verdict: { sheet } } } = store;
    const subject = `${desk.game}, ${momentOf(desk)}: ${desk.player}`;
    const mail = `mailto:${encodeURIComponent(address.trim()).replace("%40", "@")}?subject=${encodeURIComponent(subject)}&body=${encodeURIComponent(sheet.replaceAll("\n", "\r\n"))}`;
    const say = (/** @type {string} */ news, isBadNews = false) => store.dispatch(() => ({ news, isBadNews }));
    // A press that comes before the last edit has been checked waits for it, so that what is on the screen is what goes.
    const whenChecked = (/** @type {() => void} */ send) => (/** @type {MouseEvent} */ event) => {
        const control = /** @type {HTMLElement} */ (event.currentTarget);
        if (store.waiting === 0 && sheet !== "") return send();
        event.preventDefault();
        return store.waiting > 0 ? void store.settled.then(() => control.click()) : say("The sheet has a mistake. Mend that first.", true);
    };
    const server = window.galloperLink;
    const link = (/** @type {string} */ text, /** @type {string} */ href, /** @type {string} */ news, /** @type {string} [download] */ download = "") => html("a", {
        class: download && !server ? "button main" : "button", href: sheet ? href : "#orders", download: (sheet && download) || undefined, "aria-disabled": sheet === "", onclick: whenChecked(() => say(news)),
    }, text);
    const copy = () => Promise.resolve().then(() => navigator.clipboard.writeText(sheet)).then(() => say("Copied. Paste it into a message to the umpire alone: it holds your key."),
        () => say("The browser would not copy it. Open “The sheet” below, and copy it yourself.", true));
    const download = link("Download", `data:text/yaml;charset=utf-8,${encodeURIComponent(sheet)}`, "Downloaded. Now send that file to the umpire alone: it holds your key.",
        `${desk.player}-${momentOf(desk).replace(/,? /g, "-")}.yaml`);
    const controls = [download, button("Copy", whenChecked(copy), undefined, { "aria-disabled": sheet === "" })];
    if (server) {
        const send = button("Send your sheet", whenChecked(() => server.send(sheet)), undefined, { class: "main", "aria-disabled": sheet === "" });
        return [paragraph(...server.noteOn(sheet)), html("div", { class: "row hand-in", "data-key": "hand in" }, send, ...controls)];
    }
    return [
        html("div", { class: "row hand-in", "data-key": "hand in" }, ...controls,
            link("Mail", mail, mail.length > LONGEST_SAFE_LINK ? "Some mail programs cut a sheet this long. See that the mail ends with three dots, or attach the download." : "")),
        html("label", { class: "row" }, "The umpire's address",
            html("input", { inputmode: "email", value: address, oninput: ({ target: { value } }) => store.dispatch(() => ({ address: value })) })),
    ];
}

/**
 * @param {Store} store
 * @param {(name: string) => void} open shows the card of those troops
 * @returns {Child[]}
 */
export function sendPane(store, open) {
    const { sheet, problems, receipt } = store.state.verdict;
    const problemNote = (/** @type {(typeof problems)[number]} */ { text, isError, name }) => html("p", { class: isError ? "error" : "warning" },
        name && button(name, () => open(name), `Mend the orders for ${name}`), " ", text);
    return [
        html("div", { class: "checks", "data-key": "checks" },
            sheet ? paragraph("The umpire will accept this sheet.", "good") : paragraph("The umpire would refuse this sheet, so it cannot be sent yet.", "error"),
            ...problems.map(problemNote), ...omissions(store, open),
            paragraph(store.keepsDrafts ? "" : "This browser is not keeping a draft. Download the sheet before you close the page.", "warning")),
        ...handIn(store),
        html("div", { class: "staff-work", "data-key": "staff" }, ...staffWork(store)),
        html("details", { class: "receipt", "data-key": "receipt" }, html("summary", {}, "The receipt"), paragraph("Forecasts suppose that the enemy stands still and holds his fire."),
            ...receipt.map(({ summary, lines }) => html("div", { class: "entry" }, ...[summary, ...lines].map((line) => html("p", {}, line))))),
        html("details", { class: "sheet", "data-key": "sheet" }, html("summary", {}, "The sheet"), html("pre", { id: "built-sheet", tabindex: 0 }, sheet)),
    ];
}
