// The console's dialogs about turns, deadlines and battles. Each sends the moment at which it was opened, so that it
// can never act on a turn that the umpire has not seen.
import { html, paragraph } from "../../templates/script/dom.js";
import { checkbox, field, options, select, showDialog, tick } from "./dialogs.js";
import { uploadOf } from "./requests.js";
/** @import { GameDesk, Part } from "./types.js" */

const WEEKDAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];
/** @type {[string, string][]} */
const STAND_INS = [["", "Carry on with the last orders"], ["computer", "Have the computer write the sheet"]];

/**
 * @param {GameDesk} desk
 * @param {Part} part
 */
export function playNow({ state, change }, { battle, turn, sheets, is_paused }) {
    const missing = sheets.filter((sheet) => ["sheet awaited", "no sheet yet"].includes(sheet.state)).map(({ player }) => player);
    const standIn = select(STAND_INS);
    const act = async () => void await change("run", { battle, moment: state.moment, force: true, computer: standIn.value !== "" });
    showDialog(`Play ${turn} now`, [html("p", {}, missing.length > 0 ? `Nothing has come from ${missing.join(" or ")}.` : "It is played without waiting for anybody."),
        is_paused ? paragraph("The standing lists are used for anyone who is missing.") : field("For anyone who is missing", standIn)], [{ text: `Play ${turn}`, act }]);
}

/**
 * An umpire who plays is not shown the battles in which he has no part, and this takes him past a late player in one.
 * @param {GameDesk} desk
 */
export function playEveryBattle({ state, change }) {
    const standIn = select(STAND_INS);
    const act = async () => void await change("run", { battle: "", moment: state.moment, force: true, computer: standIn.value !== "" });
    showDialog("Play a turn of every battle now", [html("p", {}, "Each battle goes on without waiting for anybody. That includes your own, and any that you are not shown."),
        field("For anyone who is missing", standIn)], [{ text: "Play them", act }]);
}

/**
 * @param {GameDesk} desk
 * @param {Part} part
 */
export function extend({ change }, { battle, deadline }) {
    const time = html("input", { value: "2 days" });
    showDialog("Extend the deadline", [html("p", {}, deadline), field("By how long, or until when", time), paragraph("Write it like “12 hours”, or like “2027-03-05 20:00”.")],
        [{ text: "Extend", act: async () => void await change("extend", { battle, time: time.value }) }]);
}

/** @param {GameDesk} desk */
export function setDeadlines({ state: { schedule }, change }) {
    if (!schedule.may_change) {
        showDialog("Deadlines", [html("p", {}, "This game has a mail.yaml that was written by hand. The machine's owner can change its deadlines there.")]);
        return;
    }
    const days = WEEKDAYS.map((_, day) => checkbox(schedule.due.some(({ weekday }) => weekday === day || weekday < 0)));
    const minute = schedule.due[0]?.minute ?? 20 * 60;
    const time = html("input", { type: "time", value: [Math.floor(minute / 60), minute % 60].map((figure) => String(figure).padStart(2, "0")).join(":") });
    const ownZone = schedule.due.length > 0 ? schedule.zone : Intl.DateTimeFormat().resolvedOptions().timeZone;
    const zone = select([...new Set([ownZone, "UTC", ...Intl.supportedValuesOf("timeZone")])], ownZone);
    const missed = select([["wait", "Wait, and tell me"], ["pre-filled", "Play his pre-filled sheet"], ["computer", "Have the computer write his sheet"]], schedule.missed);
    const [atOnce, umpire] = [checkbox(schedule.at_once), html("input", { inputmode: "email", value: schedule.umpire })];
    const act = async () => void await change("deadlines", {
        zone: zone.value, due: WEEKDAYS.filter((_, day) => days[day].checked).map((day) => `${day} ${time.value}`), missed: missed.value, at_once: atOnce.checked, umpire: umpire.value });
    showDialog("Deadlines", [html("p", {}, "Tick the days on which sheets are due. With none, each turn is played when the last sheet is in."),
        paragraph("A day that comes too soon after the reports is passed over, so that players have time to write."),
        html("div", { class: "fields" }, ...WEEKDAYS.map((day, i) => tick(day, days[i]))), field("Time", time), field("Time zone", zone),
        field("If a player is late", missed), tick("Play as soon as every sheet is in, without a quarter of an hour for second thoughts", atOnce),
        schedule.sends_mail && field("Mail my notices to", umpire)], [{ text: "Save", act }]);
}

/** @param {GameDesk} desk */
export function rewind({ state, change }) {
    const what = select(state.rewinds.map(({ battle, title }) => [battle, title]));
    const to = select([]);
    const listTurns = () => {
        const { played, turn_word } = state.rewinds[what.selectedIndex];
        const turns = Array.from({ length: Math.max(played, 0) + 1 }, (_, turn) => turn).reverse();
        to.replaceChildren(...options(turns.map((turn) => [String(turn), `The start of ${turn_word} ${turn + 1}`])));
        to.value = String(Math.max(state.parts.some((part) => part.battle === what.value && part.is_paused) ? played : played - 1, 0));
    };
    what.addEventListener("change", listTurns);
    listTurns();
    const [why, announce, replay, withoutRulings] = [html("input"), html("input"), checkbox(), checkbox()];
    const send = (/** @type {boolean} */ dry_run) => change("rewind", {
        battle: what.value, moment: state.moment, to: to.value, why: why.value, announce: announce.value, replay: replay.checked, without_rulings: withoutRulings.checked, dry_run });
    showDialog("Rewind", [state.rewinds.length > 1 && field("What is rewound", what), field("Go back to", to),
        field("Your reason, which the players see once the game is over", why), field("Words for every player now, if any", announce),
        tick("Play that turn again, with the same sheets and dice", replay), tick("Also take back the rulings that were made just before it", withoutRulings)],
    [{ text: "Rewind", act: async () => void await send(false) }, { text: "Try it", act: async () => (await send(true)).news.join("\n") }]);
}

/**
 * @param {GameDesk} desk
 * @param {Part} part
 */
export function chooseFight({ state, change }, { battle, fights }) {
    /** @type {[string, string][]} */
    const ways = [["table", "On the club's own table"], ["computer", "By the computer, for both sides, at once"], ["play", "By the players' sheets"]];
    const how = select([["", "Choose…"], ...ways.filter(([way]) => way !== fights)]);
    const act = async () => {
        if (!how.value) throw new Error("Say how it is to be fought.");
        await change("fight", { battle, moment: state.moment, how: how.value });
    };
    showDialog(battle, [field("How is it to be fought?", how)], [{ text: "Fight it so", act }]);
}

/**
 * @param {GameDesk} desk
 * @param {Part} part
 */
export async function enterResult({ state, change }, { battle }) {
    if (state.is_playing && !confirm("This lists both armies. Has the battle been fought?")) return;
    /** @type {{units: {name: string, side: string, strength: number, counted_in: string}[]}} */
    const { units } = await change("units-on-table", { battle, dry_run: true });
    const winner = select([["", "Choose…"], ...state.sides, ["draw", "A draw"]]);
    const losses = units.map(({ name, side, strength }) => html("input", { type: "number", min: 0, max: strength, placeholder: "0", "aria-label": `Lost by ${name} (${side})` }));
    const file = html("input", { type: "file" });
    const ofSide = (/** @type {string} */ side) => units.flatMap((unit, i) => (unit.side === side ? [{ ...unit, box: losses[i] }] : []));
    const act = async () => {
        const files = await uploadOf(file.files ?? []);
        if (files.length === 0 && !winner.value) throw new Error("Say who won.");
        if (losses.some(({ validity }) => validity.badInput)) throw new Error("Give each loss as a whole number.");
        if (files.length > 0 && losses.some(({ value }) => value !== "")) throw new Error("Give the losses either here or in a file, but not in both.");
        const sheet = ["sides:", ...state.sides.flatMap((side) => [`  - name: ${JSON.stringify(side)}`, "    units:",
            ...ofSide(side).map(({ name, box }) => `      - {name: ${JSON.stringify(name)}, lost: ${box.value || 0}}`)])].join("\n");
        await change("result", { battle, moment: state.moment, winner: winner.value, sheet, files });
    };
    showDialog(`The result of ${battle}`, [field("Who won?", winner),
        ...state.sides.map((side) => html("table", { class: "losses" }, html("thead", {}, html("tr", {}, ...[side, "Began with", "Lost"].map((words) => html("th", {}, words)))),
            html("tbody", {}, ...ofSide(side).map(({ name, strength, counted_in, box }) => html("tr", {}, html("td", {}, name),
                html("td", {}, `${strength.toLocaleString("en")} ${counted_in}`), html("td", {}, box)))))),
        field("Or a result sheet, as YAML or CSV", file)], [{ text: "Enter the result", act }]);
}
