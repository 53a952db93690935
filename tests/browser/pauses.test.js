import assert from "node:assert/strict";
import { it } from "node:test";
import { arrowTo, audit, builtSheet, clickMap, downloaded, Game, inBrowser, labelled, load, newFile, open, openOrders, operate, PHONE, press, showOrders, visit } from "./support.js";

/** South is Red, and the two battalions are within a charge of each other. */
function pausedGame(pace) {
    const game = Game.start("wall", newFile("scenario.yaml", `\
format: 1
name: The stone wall
rules: napoleonic
pace: ${pace}
table: {width: 48, depth: 48}
sides:
  - name: North
    players: [{name: north}]
    units:
      - {name: 10th Infantry, type: infantry, at: [24, 16], facing: S}
  - name: South
    players: [{name: south}]
    units:
      - {name: 999th Infantry, type: infantry, at: [24, 10], facing: N}
      - {name: Hussars, type: light cavalry, at: [4, 2], facing: N}
`));
    game.submit("game: wall\nturn: 1\nplayer: south\ncheckoff:\n  999th Infantry: a\n  Hussars: a c\ndeclarations:\n  Hussars: advance 2\n...\n");
    game.command("run", "--force");
    return game;
}

async function nextStep(page, game, player) {
    game.command("run", "--force");
    await visit(page, game.latest(player));
    await showOrders(page);
    assert.equal(await load(page, game.command("sheet", player)), "Loaded.");
}

inBrowser("pauses", () => {
    it("locks the check-off at a phase's pause, and takes new lists", async () => {
        const game = pausedGame("phase");
        const page = await openOrders(game.latest("south"));
        await page.getByText("Waive pauses").click();
        await page.getByLabel("Phase c", { exact: true }).check();
        const earlier = await builtSheet(page);

        game.command("run", "--force");
        await visit(page, game.latest("south"));
        assert.deepEqual(await page.locator(".replay button").allTextContents(), ["◀", "Before", "a", "So far", "▶"]);
        const hussars = () => page.locator('.piece[data-who="U1"]:not(.past)').getAttribute("transform");
        const now = await hussars();
        await press(page, "Before");
        assert.notEqual(await hussars(), now);
        await press(page, "Step on");
        assert.equal(await hussars(), now);

        await showOrders(page);
        assert.doesNotMatch(await builtSheet(page), /waive/, "the draft of phase a is not that of phase b");
        assert.equal(await load(page, earlier), "Loaded your orders from turn 1, phase a, as a sheet for turn 1, phase b.");
        assert.match(await load(page, "game: wall\nturn: 1\ncheckoff:\n  Hussars: b\n"), /Left out: “checkoff”/);
        assert.match(await load(page, "turn: 1\nphase: b\ncheckoff:\n  Hussars: b\n"), /^Line 3: .*no place/);
        assert.equal(await load(page, game.command("sheet", "south")), "Loaded.");
        const ticks = await page.locator(".checkoff input:checked").evaluateAll((boxes) => boxes.map((box) => box.ariaLabel));
        assert.deepEqual(ticks, ["999th Infantry, phase a", "Hussars, phase a", "Hussars, phase c"]);
        assert.equal(await page.locator(".checkoff input:enabled").count(), 0);
        assert.equal(await page.getByLabel("Salt for the dice").count(), 0);

        await press(page, "999th Infantry");
        assert.match(await page.locator(".selection .warning").textContent(), /^No phase left in this turn/);
        await press(page, "Hussars");
        assert.equal(await page.locator(".selection .warning").textContent(), "");
        await press(page, "Remove line 1");
        await clickMap(page, [8, 8]);
        await page.getByLabel("Phase c", { exact: true }).check();
        await audit(page);
        const { name, text } = await downloaded(page);
        assert.equal(name, "south-turn-1-phase-b.yaml");
        assert.match(text, /^game: wall\nturn: 1\nphase: b\nplayer: south\nkey: .*\nwaive: c\ndeclarations:\n {2}Hussars:\n {4}- move to \(.*\)\n\.\.\.\n$/);
        assert.match(game.submit(text), /will not pause for you in phase c/);
    });

    it("takes a dialogue's options by mouse, its answers by keyboard, and a pick", async () => {
        const game = pausedGame("dialogue");
        const page = await open(game.latest("south"));
        await nextStep(page, game, "south");
        await press(page, "Add an option");
        assert.deepEqual((await page.locator(".composer :is(option, button)").allTextContents()).filter((words) => /then|deploy|phase/.test(words)), []);
        await labelled(page, "Action").selectOption("charge [TARGET]");
        await press(page, "Add option");
        await press(page, "Remove line 2");
        await audit(page, "the options");
        const options = await downloaded(page);
        assert.equal(options.name, "south-turn-1-phase-a-options.yaml");
        assert.match(options.text, /\nstep: options\n.*\noptions:\n {2}999th Infantry:\n {4}- fire\n {4}- charge\n\.\.\.\n$/s);
        game.submit(options.text);

        await page.setViewportSize(PHONE);
        await nextStep(page, game, "north");
        assert.equal(await load(page, "answers:\n  10th infantry:\n    charge: fire\n    otherwise: hold\n"), "Loaded.");
        assert.match(await builtSheet(page), /E2 fire:\n {6}- hold\n {4}E2 charge:\n {6}- fire\n/);
        assert.match(await load(page, "answers:\n  10th Infantry:\n    E2 dance: fire\n"), /^Line 3: .*not one of Red's options/);
        await operate(page, "Change the answer");
        await arrowTo(page, "fall back [INCHES]");
        await operate(page, "Use this answer");
        await audit(page, "the answers");
        await page.reload();
        await showOrders(page);
        const answers = await builtSheet(page);
        assert.match(answers, /\nanswers:\n {2}10th Infantry:\n {4}E2 fire:\n {6}- fall back\n {4}E2 charge:\n {6}- fire\n\.\.\.\n$/);
        game.submit(answers);

        await nextStep(page, game, "south");
        game.submit(await builtSheet(page));
        assert.match(await load(page, options.text), /is for turn 1, phase a, options, and this report asks for turn 1, phase a, pick/);
        assert.match(await load(page, "picks:\n  999th Infantry: hold\n"), /^Line 2: /);
        assert.equal(await load(page, "picks:\n  999th Infantry: fire\n"), "Loaded.");
        assert.ok(await page.getByRole("radio", { name: /1\. fire.*E1.* would fall back/ }).isChecked());
        await page.getByRole("radio", { name: /2\. charge.*E1.* would fire/ }).check();
        await audit(page, "the pick");
        assert.match(decodeURIComponent(await page.getByRole("link", { name: "Mail" }).getAttribute("href")), /subject=wall, turn 1, phase a, pick: south&/);
        assert.match(await builtSheet(page), /\npicks:\n {2}999th Infantry: 2\n\.\.\.\n$/);
        game.submit(await builtSheet(page));
        game.command("run");
        await visit(page, game.latest("south"));
        assert.match(await page.locator(".picked").textContent(), /^charge/);
    });

    it("marks a campaign's sheet with its battle", async () => {
        const game = Game.campaign("june-1815");
        const page = await openOrders(game.latest("wellington"));
        assert.equal(await load(page, game.command("sheet", "wellington")), "Loaded.");
        const { name, text } = await downloaded(page);
        assert.equal(name, "wellington-battle-1-turn-1.yaml");
        assert.match(text, /^game: june-1815\nbattle: 1\nturn: 1\n/);
        game.submit(text);
    });
});
