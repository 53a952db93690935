import assert from "node:assert/strict";
import { it } from "node:test";
import { HANDS } from "./hands.js";
import { control, dialog, inspect, move, newGame, playersLinks, reaches, send, Server, shows, troops, viewOn } from "./served.js";
import { assertNear, inBrowser, pick, tab, TOUCH } from "./support.js";

/** The Hussars are far from both battalions, and can move as they like. */
const SKIRMISH = `\
format: 1
name: The skirmish
rules: napoleonic
pace: phase
turns: 2
table: {width: 48, depth: 24}
sides:
  - name: North
    players: [{name: north}]
    units:
      - {name: 10th Infantry, type: infantry, at: [34, 16], facing: S}
  - name: South
    players: [{name: south}]
    units:
      - {name: 999th Infantry, type: infantry, at: [34, 10], facing: N}
      - {name: Hussars, type: light cavalry, at: [4, 2], facing: N}
`;

inBrowser("play at one sitting", () => {
    it("plays the tutorial from the first page to its end, by taps on a phone", async (test) => {
        const server = await Server.startFor(test);
        const page = await server.open(server.url, TOUCH);
        const finger = new HANDS.touch(page);
        const tap = (button) => button.tap();
        await shows(page, "Play as South");
        await inspect(page, "the first page");
        await tap(control(page, "Play as South"));
        await reaches(page, "turn-0");
        await inspect(page, "the first report");

        await finger.press(tab(page, "Orders"));
        await finger.press(control(page, "Show the whole table"));
        for (const [unit, to] of [["999th Infantry", [24, 15]], ["17th Heavy Cavalry", [16, 15]]]) {
            await finger.pick(unit);
            await finger.point(to);
        }
        await finger.press(tab(page, "Send"));
        await inspect(page, "a sheet that is ready");
        await tap(control(page, "Send your sheet"));
        await shows(dialog(page), "Yours was the last");
        await inspect(page, "a receipt");
        await tap(control(page, "Read the report"));
        await reaches(page, "turn-1");
        assertNear((await troops(page, "999th Infantry")).at, [24, 15], 0.5);
        assertNear((await troops(page, "17th Heavy Cavalry")).at, [16, 15], 0.5);

        await page.goto(server.url);
        await tap(control(page, "The stone wall, as South"));
        await reaches(page, "turn-1");
        for (let turn = 2; !(await viewOn(page)).result; turn += 1) {
            await send(page, tap);
            await reaches(page, `turn-${turn}`);
        }
        await inspect(page, "the last report");
        assert.equal(await troops(page, "Hussars"), undefined);
        await tap(control(page, "Lift the fog"));
        await reaches(page, "after-action");
        assert.equal((await troops(page, "Hussars")).side, "North");
    });

    it("takes two players through the pauses of a turn", async (test) => {
        const server = await Server.startFor(test);
        const umpire = await newGame(server, SKIRMISH);
        const links = await playersLinks(umpire);
        const [north, south] = [await server.openReport(links.north), await server.openReport(links.south)];
        await pick(south, "Hussars");
        for (const [phase, isTicked] of [["a", true], ["b", false], ["c", true]]) await south.getByLabel(`Hussars, phase ${phase}`).setChecked(isTicked);
        await move(south, "Hussars", [4, 8]);
        await send(south);
        await send(north);

        for (const page of [north, south]) await reaches(page, "turn-1-phase-a");
        await shows(umpire, "Turn 1 of 2 has paused in phase a.");
        await inspect(south, "a pause");
        await send(north);
        await send(south);

        await reaches(south, "turn-1-phase-b");
        assertNear((await troops(south, "Hussars")).at, [4, 8]);
        await move(south, "Hussars", [7, 12]);
        for (const phase of ["b", "c"]) {
            for (const page of [south, north]) {
                await reaches(page, `turn-1-phase-${phase}`);
                await send(page);
            }
        }
        for (const page of [north, south]) await reaches(page, "turn-1");
        assertNear((await troops(south, "Hussars")).at, [7, 12]);
    });
});
