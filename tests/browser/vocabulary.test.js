import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { it } from "node:test";
import { builtSheet, Game, inBrowser, labelled, newFile, openOrders, press, ROOT } from "./support.js";

/**
 * Runs in the page, as a trip to the browser for each of some hundreds of choices would be slow.
 * Each wording is tried as it comes, and then with each choice of each of its blanks.
 */
function linesFromEveryMenu(label) {
    const composer = document.querySelector(".composer");
    const set = (control, value) => {
        control.value = value;
        control.dispatchEvent(new Event("input", { bubbles: true }));
    };
    const choices = (menu) => [...menu.options].map((option) => option.value).filter(Boolean);
    const menu = composer.querySelector(`[aria-label="${label}"]`);
    const lines = new Set();
    const note = (isFull) => {
        for (const [i, box] of menu.parentElement.querySelectorAll("input:not([hidden])").entries()) {
            if (box.placeholder) set(box, `${10 + i * 12}, 12`);
            else if (box.value === "" && isFull) set(box, "3");
        }
        lines.add(composer.querySelector(".preview").value);
    };
    set(composer.querySelector('[aria-label="Action"]'), "hold");
    for (const wording of choices(menu)) {
        set(menu, wording);
        note(false);
        note(true);
        for (const blank of menu.parentElement.querySelectorAll(".blank select")) {
            const first = blank.value;
            for (const choice of choices(blank)) {
                set(blank, choice);
                note(true);
            }
            set(blank, first);
        }
    }
    return [...lines];
}

inBrowser("the menus", () => {
    for (const [scenario, player, units] of [["tutorial", "south", ["999th Infantry", "17th Heavy Cavalry"]], ["outpost", "patrol", ["Sergeant", "Left File"]]]) {
        it(`offer only what the umpire understands, in ${scenario}`, async () => {
            const game = Game.start(scenario);
            const page = await openOrders(game.latest(player));
            const heading = (await builtSheet(page)).replace("...\n", "");
            for (const unit of units) {
                for (const menu of ["Action", "Condition"]) {
                    await press(page, unit);
                    const lines = await page.evaluate(linesFromEveryMenu, menu);
                    assert.ok(lines.length > 30, `${menu} gives only ${lines}`);
                    for (let from = 0; from < lines.length; from += 40) {
                        const { status, text } = game.check(`${heading}  ${unit}:\n${lines.slice(from, from + 40).map((line) => `    - ${line}\n`).join("")}`);
                        assert.equal(status, 0, text);
                    }
                }
            }
        });
    }

    it("offer a house rule's formation to the troops that have it", async () => {
        const tutorial = readFileSync(join(ROOT, "examples", "tutorial", "scenario.yaml"), "utf8");
        const scenario = newFile("scenario.yaml", tutorial.replace("rules: napoleonic", "rules: house.yaml"));
        writeFileSync(join(dirname(scenario), "house.yaml"), `\
format: 1
name: House
extends: napoleonic
formations:
  wedge: {front: 50%, depth: 2, arc: 45}
types:
  heavy cavalry: {formations: [line, column, wedge]}
`);
        const game = Game.start("house", scenario);
        const page = await openOrders(game.latest("south"));
        await press(page, "999th Infantry");
        assert.deepEqual(await labelled(page, "Action").getByText(/^form (wedge|square)$/).allTextContents(), ["form square"]);
        await press(page, "17th Heavy Cavalry");
        await labelled(page, "Condition").selectOption("we are not STATE");
        await labelled(page, "state").selectOption("in wedge");
        await labelled(page, "Action").selectOption("form wedge");
        await press(page, "Add line");
        assert.match(game.submit(await builtSheet(page)), /Forecast: .* in wedge/);
    });
});
