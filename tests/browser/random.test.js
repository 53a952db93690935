// Makes seeded random clicks and edits, and holds everything that the page offers to what the real program says.
import assert from "node:assert/strict";
import { it } from "node:test";
import { assertNear, brigadeGame, builtSheet, Game, IN_FULL, inBrowser, open, pausedGame, settled, turnTo, visit } from "./support.js";

const STEPS_A_TURN = IN_FULL ? 30 : 15;
const TYPED = ["", "advance 3", "mvoe to the hill", "move to 400, 14", "fire then charge", "if shaken: fall back", "attack the enemy", "hold # now", "“hold”",
    "- hold", "form square: now", "move to [8, 12]", "if enemy within 4, fire, otherwise advance", "é\u00a0…", "null", "*a", "3", "wheel left 90"];

function seeded(seed) {
    let state = seed;
    return () => {
        state = state * 48271 % 2147483647;
        return state / 2147483647;
    };
}

/** Runs in the page. Works one control of the pane that is shown, other than those that hand the sheet in. */
function workControl([selector, which, how, text]) {
    const controls = [...document.querySelectorAll(selector)].filter((control) => control.offsetParent && !control.disabled && control.ariaLabel !== "Terms");
    const control = controls[Math.floor(which * controls.length)];
    if (control?.matches("select")) control.selectedIndex = Math.floor(how * control.options.length);
    else if (control?.matches("textarea, input:not([type=checkbox], [type=radio])")) control.value = text;
    else return control?.click();
    return ["input", "change"].forEach((type) => control.dispatchEvent(new Event(type, { bubbles: true })));
}

async function act(page, random) {
    const work = (selector) => page.evaluate(workControl, [selector, random(), random(), TYPED[Math.floor(random() * TYPED.length)]]);
    const box = await page.locator(".window").boundingBox();
    const spot = () => [box.x + box.width * random(), box.y + box.height * random()];
    const kind = random();
    if (kind < 0.15 || await page.locator(".card h3").count() === 0) await work(".troop-list button");
    else if (kind < 0.4) await page.mouse.click(...spot());
    else if (kind < 0.45) await dragFront(page, spot(), spot());
    else if (kind < 0.52) await work(".troop-list input, .tools [aria-label$=do]");
    else if (kind < 0.6) await work(".card textarea");
    else if (kind < 0.8) await work(".card select");
    else await work(".card :is(button, input)");
    await settled(page);
}

async function dragFront(page, from, to) {
    await page.keyboard.down("Shift");
    await page.mouse.move(...from);
    await page.mouse.down();
    await page.mouse.move(...to, { steps: 2 });
    await page.mouse.up();
    await page.keyboard.up("Shift");
}

/** Runs in the page. */
function readPage() {
    const depth = document.querySelector("#ground .paper").height.baseVal.value;
    const texts = (selector) => [...document.querySelectorAll(selector)].map((element) => element.textContent.trim());
    const ends = [...document.querySelectorAll(".map .forecast [data-tag] > g")].map((end) => {
        const { e, f } = end.transform.baseVal.consolidate().matrix;
        return [document.querySelector(`#roster [data-tags~="${end.parentElement.dataset.tag}"] th`)?.textContent, [e / 100, (depth - f) / 100]];
    });
    return { receipt: texts(".receipt .entry p"), warnings: texts(".checks p.warning"), ends };
}

/** Returns how many of the drawn ends it has compared with the receipt's forecasts. */
async function assertAsTheUmpireSays(page, game, sheet) {
    const { status, text } = game.check(sheet);
    assert.equal(status, 0, `${sheet}\n${text}`);
    const [entries, slips = ""] = text.slice(text.indexOf("\n\n"), text.indexOf("This was only a check")).split("These are legal, but may be slips:");
    const rowsOf = (block) => block.split("\n").map((row) => row.trim()).filter(Boolean);
    const { receipt, warnings, ends } = await page.evaluate(readPage);
    assert.deepEqual(receipt, rowsOf(entries), sheet);
    const plain = (warning) => warning.toLowerCase().slice(-40);
    assert.deepEqual(warnings.map(plain), rowsOf(slips).map(plain), sheet);
    return [...new Set(ends.map(([name]) => name))].filter((name) => {
        const entry = receipt.slice(receipt.findIndex((row) => row.startsWith(`${name} acts in`) || row.startsWith(`${name} is `)));
        const forecast = name && /^Forecast: (?:it|its leading block) (?:ends|stays) at \((.*?), (.*?)\)/.exec(entry.find((row) => row.startsWith("Forecast")));
        // A serial has an outline for each of its blocks, and the receipt gives the place of the first.
        if (forecast) assertNear(ends.find(([each]) => each === name)[1], forecast.slice(1).map(Number), 0.08);
        return forecast;
    }).length;
}

const GAMES = {
    "a brigade": [brigadeGame, "south", 4],
    "Quatre Bras": [() => Game.start("quatre-bras"), "wellington", 3],
    Maida: [() => Game.start("maida"), "reynier", 2],
    "a set-up and its serials": [() => Game.start("dawn-march"), "south", 4],
    "a turn of dialogues": [() => pausedGame("dialogue"), "south", 4],
};

inBrowser("random clicks and edits", () => {
    for (const [name, [start, player, turns]] of Object.entries(GAMES)) {
        it(`offer only sheets that are accepted, with the receipt's own forecast, in ${name}`, async () => {
            const random = seeded(Number(process.env.SEED ?? 1815));
            const game = start();
            const page = await open(game.latest(player));
            const offered = new Set();
            let compared = 0;
            for (let turn = 1; turn <= turns; turn += 1) {
                while (!JSON.parse(game.command("status", "--json")).waiting.includes(player)) game.play();
                await visit(page, game.latest(player));
                await turnTo(page, "Orders");
                let sheet = await builtSheet(page);
                for (let step = 0; step < STEPS_A_TURN; step += 1) {
                    await act(page, random);
                    const now = await builtSheet(page);
                    assert.doesNotMatch(await page.locator(".caption p").textContent(), /could not be done/);
                    assert.equal(await page.locator("a[download]").count(), now === "" ? 0 : 1);
                    if (now === "") await page.keyboard.press("Control+z");
                    else if (!offered.has(now)) compared += await assertAsTheUmpireSays(page, game, sheet = now);
                    offered.add(now);
                }
                game.play(sheet);
            }
            assert.ok(offered.size > turns * 3, `only ${offered.size} sheets were offered`);
            assert.ok(compared > 0, "no forecast was drawn");
        });
    }
});
