// The console's dialogs about who plays.
import { html, paragraph } from "../../templates/script/dom.js";
import { checkbox, field, options, secretLink, select, showDialog, tick } from "./dialogs.js";
/** @import { GameDesk, Seat } from "./types.js" */

const ADDRESS = "Address for reports, if any: mail, discord:ID or discourse:NAME";

/**
 * @param {GameDesk} desk
 * @param {string[]} players
 * @param {boolean} [renew] revokes the old links
 */
export async function showLinks({ state, change }, players, renew = false) {
    const links = [];
    for (const player of players) links.push(secretLink(`${player}'s link`, (await change("link", { player, renew })).link));
    showDialog(players.length === 1 ? `The link for ${players[0]}` : "The players' links", [...links,
        html("p", {}, "Send each link to its own player alone. It opens that player's reports, and gives that player's orders."),
        state.is_private && paragraph("These links work only on this machine. For players elsewhere, its owner must start Galloper with an address: see “The server” in the manual.", "warning")]);
}

/**
 * @param {GameDesk} desk
 * @param {() => string} side
 * @returns {{element: HTMLElement, redraw: () => void, chosen: () => string[]}}
 */
function commandTicks({ state }, side) {
    const element = html("div", { role: "group", "aria-label": "Commands" });
    /** @type {[string, HTMLInputElement][]} */
    let boxes = [];
    const redraw = () => {
        boxes = state.commands.filter((command) => command.side === side()).map(({ name }) => [name, checkbox()]);
        element.replaceChildren(...boxes.length === 0 ? [] : [html("div", { class: "field" }, html("span", {}, "Commands to take over")),
            html("div", { class: "fields" }, ...boxes.map(([name, box]) => tick(name, box)))]);
    };
    redraw();
    return { element, redraw, chosen: () => boxes.filter(([, box]) => box.checked).map(([name]) => name) };
}

/** @param {GameDesk} desk */
export function addPlayer(desk) {
    const [name, address, side] = [html("input", { autocapitalize: "off" }), html("input", { inputmode: "email" }), select(desk.state.sides)];
    const commands = commandTicks(desk, () => side.value);
    side.addEventListener("change", commands.redraw);
    const act = async () => {
        const { player } = await desk.change("player", { action: "add", player: name.value, address: address.value, side: side.value, commands: commands.chosen() });
        await showLinks(desk, [player]);
    };
    showDialog("Add a player", [field("Name", name), field("Side", side), commands.element, field(ADDRESS, address)], [{ text: "Add", act }]);
}

/**
 * @param {GameDesk} desk
 * @param {Seat} seat
 */
export function changeSeat(desk, { name, side, address: oldAddress, is_computer }) {
    const allies = desk.state.seats.filter((seat) => seat.side === side && seat.name !== name).map((seat) => seat.name);
    const [address, newAddress, heir] = [html("input", { inputmode: "email" }), html("input", { inputmode: "email", value: oldAddress }), select(allies)];
    const commands = commandTicks(desk, () => side);
    const voided = "The old link stops working, and any sheet for the open turn is void.";
    /** @type {[string, string, boolean, (HTMLElement | false)[]][]} each has its action, its words, whether it can be done, and its fields */
    const all = [
        ["replace", "Give the seat to a new player", true, [field(ADDRESS, address), paragraph(`The seat keeps the name “${name}”. ${is_computer ? "" : voided}`)]],
        ["renew", "Revoke the link, and make a new one", !is_computer, [paragraph(voided)]],
        ["computer", "Give the seat to the computer", !is_computer, [paragraph(voided)]],
        ["address", "Change the address", !is_computer, [field("Address: mail, discord:ID or discourse:NAME", newAddress)]],
        ["command", "Give the player more commands", allies.length > 0 && commands.element.childElementCount > 0, [commands.element]],
        ["remove", "Take the seat out of the game", allies.length > 0, [field("Its commands go to", heir)]]];
    const choices = all.filter(([, , isPossible]) => isPossible);
    const action = html("select", {}, ...options(choices.map(([value, words]) => [value, words])));
    const fields = html("div");
    const redraw = () => fields.replaceChildren(html("div", {}, ...choices[action.selectedIndex][3]));
    action.addEventListener("change", redraw);
    redraw();
    const act = async () => {
        if (action.value === "command" && commands.chosen().length === 0) throw new Error("Tick at least one command.");
        if (action.value !== "renew") {
            await desk.change("player", { action: action.value, player: name, address: (action.value === "address" ? newAddress : address).value, heir: heir.value, commands: commands.chosen() });
        }
        if (action.value === "renew" || action.value === "replace") await showLinks(desk, [name], action.value === "renew");
    };
    showDialog(`Change ${name}'s seat`, [field("What is to be done", action), fields], [{ text: "Change the seat", act }]);
}

/** @param {GameDesk} desk */
export function chooseOwnSeat({ state, change }) {
    const seat = select(state.seats.filter(({ is_computer }) => !is_computer).map(({ name, side }) => [name, `${name} (${side})`]));
    const act = async () => void await change("plays", { player: state.plays ? "" : seat.value });
    if (state.plays) {
        showDialog("Stop playing yourself", [html("p", {}, `The console will then show you both sides, and let you make rulings. ${state.plays}'s seat and link stay as they are.`)],
            [{ text: "Show me both sides", act }]);
    } else {
        showDialog("Take a seat yourself", [field("Your seat", seat), html("p", {}, "The console will then show you no more than that player sees.")], [{ text: "Take the seat", act }]);
    }
}
