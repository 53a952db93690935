import assert from "node:assert/strict";
import { before, it } from "node:test";
import { arrowTo, audit, downloaded, Game, inBrowser, labelled, open, operate, PHONE, press, showOrders, tabTo, WIDE } from "./support.js";

inBrowser("access", () => {
    let game;
    // The tutorial has every part of a report by its third turn, and axe is slow on a long page.
    before(() => {
        game = Game.start("tutorial");
        for (let turn = 1; turn <= 3; turn += 1) game.command("autoplay");
    });

    it("writes a turn's orders by keyboard alone", async () => {
        const fresh = Game.start("tutorial");
        const page = await open(fresh.latest("south"));
        await operate(page, "Your orders for turn 1");
        await tabTo(page, "999th Infantry, phase c");
        await page.keyboard.press("Space");
        await operate(page, "999th Infantry", "Shift+Tab");

        await tabTo(page, "place, typed");
        await page.keyboard.type("22 14");
        await operate(page, "Add line");
        await tabTo(page, "Action", "Shift+Tab");
        await arrowTo(page, "move off");
        await operate(page, "Add line");
        await tabTo(page, "Condition", "Shift+Tab");
        await arrowTo(page, "ENEMY within INCHES");
        await tabTo(page, "inches");
        await page.keyboard.type("4");
        await tabTo(page, "Action");
        await arrowTo(page, "fire [at TARGET]");
        await operate(page, "Add line");
        await operate(page, "Move line 3 up", "Shift+Tab");
        await operate(page, "Remove line 2");

        const receipt = fresh.submit((await downloaded(page, () => operate(page, "Download"))).text);
        assert.match(receipt, /999th Infantry acts in phase c.*\s+1\. If .*within 4.*: fire.*\s+2\. Move to \(22, 14\)\.\s+Forecast/);
    });

    for (const viewport of [WIDE, PHONE]) {
        it(`passes axe in a player's report, ${viewport.width} pixels wide`, async () => {
            const page = await open(game.latest("south"), { viewport });
            await page.locator(".story details").evaluateAll((folds) => folds.forEach((fold) => fold.setAttribute("open", "")));
            await audit(page, "the account");
            await page.locator(".phase > .account .show").first().click();
            await press(page, "Step on");
            await audit(page, "the replay");
            await showOrders(page);
            await audit(page, "the orders");
            await press(page, "999th Infantry");
            await labelled(page, "Condition").selectOption("our FRIEND is not STATE");
            await page.getByText("Load a sheet, or start again").click();
            await page.getByText("What you can write").click();
            await audit(page, "a selected unit");
        });

        it(`passes axe in the history, and the spectator's and umpire's reports, ${viewport.width} pixels wide`, async () => {
            const history = await open(game.report("south", "--history"), { viewport });
            await press(history, "Earlier turn");
            await audit(history, "the history");
            for (const viewer of ["spectator", "umpire"]) await audit(await open(game.report(viewer), { viewport }), viewer);
        });
    }

    it("shows the map, the account, the roster and the sheet with scripts off", async () => {
        const page = await open(game.latest("south"), { javaScriptEnabled: false });
        assert.equal(await page.locator("button").count(), 0);
        assert.ok((await page.locator(".map").boundingBox()).height > 400);
        for (const part of [".map .piece:not(.past)", ".map .label:not(.past)", ".phase > .account li", "#roster td", "#plain-sheet pre"]) {
            assert.ok(await page.locator(part).first().isVisible(), part);
        }
        assert.equal(await page.locator(".map .past:visible").count(), 0);
        assert.match(game.submit(await page.locator("#plain-sheet pre").textContent()), /turn 4: the sheet from south is understood/);
    });
});
