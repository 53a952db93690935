import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { it } from "node:test";
import { HANDS } from "./hands.js";
import {
    answer, control, dialog, fill, inspect, linksShown, move, newGame, openDialog, playersLinks, reaches, send, Server, shows, troops, upload,
} from "./served.js";
import { assertNear, inBrowser, lines, newFolder, pick, press, turnTo, type } from "./support.js";

const MARKUP = "<u>Ware</u> & <img src=x>";

/** The two sides are too far apart to fight. The Lurkers are out of sight behind the wood. */
const SCENARIO = `\
format: 1
name: The <u>ford</u>
rules: napoleonic
fog: sight
turns: 3
table: {width: 48, depth: 48}
terrain:
  - {name: Wood, kind: woods, area: [[34, 38], [48, 38], [48, 42], [34, 42]]}
sides:
  - name: South
    players: [{name: ann}, {name: bob, commands: [Horse]}]
    commands: [{name: Foot}, {name: Horse}]
    units:
      - {name: Guards, type: infantry, command: Foot, at: [20, 6], facing: N}
      - {name: Hussars, type: light cavalry, command: Horse, at: [8, 6], facing: N}
  - name: North
    players: [{name: cat}, {name: dan, commands: [Ambush]}]
    commands: [{name: Line}, {name: Ambush}]
    units:
      - {name: Militia, type: infantry, command: Line, at: [20, 42], facing: S}
      - {name: Lurkers, type: infantry, command: Ambush, at: [42, 46], facing: S}
`;

const [MONDAY, NEXT_MONDAY, NEXT_THURSDAY] = ["2027-03-01", "2027-03-08", "2027-03-11"].map((day) => `${day}T12:00:00Z`);

function sheetOf(umpire, player) {
    return umpire.getByRole("table", { name: "Sheets" }).getByRole("row", { name: player });
}

async function makeGameWithDeadlines(umpire) {
    await shows(umpire, "There are none yet.");
    await control(umpire, "New game").click();
    await upload(umpire, { "ford.yaml": SCENARIO.replace("light cavalry", "light cavlry") });
    assert.match(await dialog(umpire).locator(".error").textContent(), /ford\.yaml.*15[^]*light cavalry/);
    await inspect(umpire, "a mistake in an upload");
    await upload(umpire, { "ford.yaml": SCENARIO });
    await shows(umpire, "The <u>ford</u> has no mistakes.");
    await control(umpire, "Preview").click();
    await dialog(umpire).locator("img").evaluate((picture) => picture.decode());
    await inspect(umpire, "the preview");
    await answer(umpire, "Make the game", { "A short name": "ford" });
    await shows(umpire, "Turn 1 of 3 is open.");
    await openDialog(umpire, "Set deadlines");
    await answer(umpire, "Save", { Sunday: true, "Play as soon as": true });
}

async function ruleByDragAndByForm(umpire) {
    await control(umpire, "See both sides, or make a ruling").click();
    await umpire.locator("body[data-ready]").waitFor();
    await press(umpire, "Show the whole table");
    await new HANDS.mouse(umpire).drag([20, 41.8], [26, 39.8]);
    await shows(umpire, "1 unit is to be changed.");
    await inspect(umpire, "a unit that has been dragged");
    await control(umpire, "Make a ruling").click();
    await fill(umpire, { Unit: "Guards (South)", Strength: "555", "Your reason": MARKUP, "Words for every player": `Ruled: ${MARKUP}`,
        "Words for one player": "A peasant has seen horse.", "That player": "cat" });
    await control(umpire, "Try it").click();
    await shows(umpire, "This was a trial");
    await inspect(umpire, "a ruling");
    await answer(umpire, "Make the ruling");
    await Promise.all([umpire.waitForEvent("load"), answer(umpire, "Close")]);
    await control(umpire, "← The game").click();
}

function unitInBundle(path, unit) {
    const folder = newFolder();
    execFileSync("git", ["clone", "--quiet", path, folder]);
    return JSON.parse(readFileSync(join(folder, "reports", "umpire.json"), "utf8")).units.find(({ name }) => name === unit);
}

inBrowser("the umpire's console", () => {
    it("runs a game for four to its end, with a late player, a replacement, rulings, a pause and a rewind", async (test) => {
        const server = await Server.startFor(test, MONDAY);
        const umpire = await server.open(server.umpiresLink);
        await makeGameWithDeadlines(umpire);
        await openDialog(umpire, "Everyone's links");
        const links = await linksShown(umpire);
        const [ann, bob, cat, dan] = await Promise.all(["ann", "bob", "cat", "dan"].map((name) => server.openReport(links[name])));

        // In turn 1, dan is late, and late again once he has been given more time.
        await move(ann, "Guards", [20, 10]);
        await turnTo(ann, "Send");
        await ann.locator(".staff-work summary", { hasText: "Messages" }).click();
        await press(ann, "Add a message");
        await type(ann, "Message 1, text", MARKUP);
        await send(ann);
        await move(bob, "Hussars", [8, 12]);
        await send(bob);
        await send(cat);
        await shows(cat.locator(".bar"), "nothing has come from dan");
        await server.stop();
        await server.start(NEXT_MONDAY);
        await shows(sheetOf(umpire, "dan"), "LATE");
        await umpire.getByText("Notices and messages").click();
        await inspect(umpire, "a game with a late player");
        await openDialog(umpire, "Extend the deadline");
        await answer(umpire, "Extend");
        await shows(sheetOf(umpire, "dan"), "no sheet yet");
        await server.stop();
        await server.start(NEXT_THURSDAY);
        await shows(sheetOf(umpire, "dan"), "LATE");
        await openDialog(umpire, "Play now");
        await shows(dialog(umpire), "Nothing has come from dan.");
        await answer(umpire, "Play turn 1");
        for (const page of [ann, bob, cat, dan]) await reaches(page, "turn-1");
        assertNear((await troops(ann, "Guards")).at, [20, 10]);
        assertNear((await troops(bob, "Hussars")).at, [8, 12]);
        await shows(bob, MARKUP);

        // Somebody else takes his seat.
        await openDialog(umpire, "Change dan's seat");
        await answer(umpire, "Change the seat");
        const newLink = (await linksShown(umpire)).dan;
        await shows(dan, "This link no longer works.");
        assert.equal((await dan.reload()).status(), 404);
        await shows(dan, "ask your umpire for a new one");
        await dan.goto(newLink);
        await reaches(dan, "turn-1");
        await dan.getByLabel("Reports", { exact: true }).selectOption("Before turn 1");
        await shows(dan, "This is an earlier report.");
        await dan.locator(".bar .main").click();
        await reaches(dan, "turn-1");

        await ruleByDragAndByForm(umpire);
        await shows(cat, `Ruled: ${MARKUP}`);
        assertNear((await troops(cat, "Militia")).at, [26, 40]);
        await shows(cat, "A peasant has seen horse.");
        await shows(ann, `Ruled: ${MARKUP}`);
        assert.doesNotMatch(await ann.content(), /peasant has seen/);
        assert.equal((await troops(ann, "Guards")).strength, 555);

        // Turn 2 waits while the game is paused, though every sheet is in.
        await control(umpire, "Pause the game").click();
        await shows(umpire, "The game is paused.");
        for (const page of [ann, bob, cat, dan]) await reaches(page, "turn-1");
        await move(bob, "Hussars", [4, 16]);
        for (const page of [ann, bob, cat, dan]) await send(page);
        await shows(sheetOf(umpire, "dan"), "sheet sent");
        await inspect(umpire, "a paused game");
        assert.equal(await umpire.locator(".headline").textContent(), "Turn 2 of 3 is open.");
        await control(umpire, "Go on with the game").click();
        await reaches(bob, "turn-2");
        assertNear((await troops(bob, "Hussars")).at, [4, 16]);

        await shows(umpire, "Turn 3 of 3 is open.");
        await openDialog(umpire, "Rewind");
        await answer(umpire, "Rewind", { "Go back to": "The start of turn 2", "Your reason": MARKUP, "Words for every player": "Once more." });
        for (const page of [ann, bob, cat, dan]) await shows(page, "Once more.");
        await reaches(bob, "turn-1");
        assertNear((await troops(bob, "Hussars")).at, [8, 12]);
        await shows(bob, "These are the orders that you sent before.");
        await pick(bob, "Hussars");
        assert.match((await lines(bob))[0], /^move to \([34]/);
        await move(bob, "Hussars", [12, 16]);
        for (const turn of [1, 2]) {
            for (const page of [ann, bob, cat, dan]) {
                await reaches(page, `turn-${turn}`);
                await send(page);
            }
        }
        await reaches(bob, "turn-3");
        assertNear((await troops(bob, "Hussars")).at, [12, 16]);

        await control(umpire, "Show it on a public page").click();
        const spectator = await server.open(server.url);
        await spectator.getByRole("link", { name: "The <u>ford</u>" }).click();
        await reaches(spectator, "turn-3");
        assert.doesNotMatch(await spectator.content(), /Lurkers/);
        await inspect(spectator, "the public page");
        await openDialog(umpire, "Lift the fog");
        await answer(umpire, "Lift the fog");
        await control(spectator, "Lift the fog").click();
        await reaches(spectator, "after-action");
        assertNear((await troops(spectator, "Lurkers")).at, [42, 46]);
        assertNear((await troops(spectator, "Militia")).at, [26, 40]);
        await inspect(spectator, "the whole story");
        await umpire.getByText("The latest entries in the log").click();
        await shows(umpire.locator(".log"), MARKUP);
        await inspect(umpire, "a game that has ended");
        for (const [name, file] of [["Download a backup", "ford-backup.bundle"], ["Download the export", "ford.bundle"]]) {
            const [download] = await Promise.all([umpire.waitForEvent("download"), control(umpire, name).click()]);
            assert.equal(download.suggestedFilename(), file);
            assertNear(unitInBundle(await download.path(), "Hussars").at, [12, 16]);
        }
    });

    it("shows an umpire who plays nothing of a hidden enemy", async (test) => {
        const server = await Server.startFor(test);
        const umpire = await newGame(server, SCENARIO, { "ann (": "Me", "bob (": "The computer", "dan (": "The computer" });
        const answers = [];
        await umpire.route("**/*", async (route) => {
            const response = await route.fetch();
            answers.push(await response.text());
            await route.fulfill({ response });
        });
        await shows(umpire, "You play ann");
        await inspect(umpire, "the game of an umpire who plays");
        assert.equal(await umpire.getByText("See both sides").count(), 0);
        await openDialog(umpire, "Add a player");
        await fill(umpire, { Side: "North" });
        assert.equal(await dialog(umpire).getByRole("checkbox").count(), 0);
        await answer(umpire, "Cancel");
        await control(umpire, "Play now").click();
        await answer(umpire, "Play turn 1");
        await shows(umpire, "Turn 2 of 3 is open.");
        await control(umpire, "Rewind").click();
        await fill(umpire, { "Your reason": "A trial" });
        await control(umpire, "Try it").click();
        await shows(umpire, "This was a trial");
        await answer(umpire, "Cancel");
        await control(umpire, "Open your own report").click();
        await reaches(umpire, "turn-1");
        await umpire.unrouteAll({ behavior: "wait" });
        assert.match(answers.join(), /Guards/);
        assert.doesNotMatch(answers.join(), /Lurkers|Ambush/);

        await umpire.goto(server.umpiresLink);
        await openDialog(umpire, "Add an umpire");
        await answer(umpire, "Add", { Name: "eve" });
        const { eve } = await linksShown(umpire);
        await inspect(umpire, "the umpire's own page");
        await shows(await server.open(eve), "There are none yet.");
    });

    it("tells a player which of his orders stand, in two browsers and while the server is down", async (test) => {
        const server = await Server.startFor(test);
        const umpire = await newGame(server, SCENARIO);
        const links = await playersLinks(umpire);
        const home = await server.openReport(links.ann);
        await move(home, "Guards", [20, 10]);
        await send(home);
        await shows(home, "You have sent this sheet, and it stands.");
        const work = await server.openReport(links.ann);
        await pick(work, "Guards");
        await work.waitForFunction(() => document.querySelector(".lists textarea")?.value.startsWith("move to"));
        await pick(home, "Guards");
        assert.deepEqual(await lines(work), await lines(home));

        await move(work, "Guards", [23, 9]);
        await shows(work, "not those that you sent");
        await inspect(work, "orders that have not been sent");
        await server.stop();
        await turnTo(work, "Send");
        await control(work, "Send your sheet").click();
        await shows(dialog(work), "The server cannot be reached.");
        await inspect(work, "a sheet that could not be sent");
        await answer(work, "Close");
        await server.start();
        await work.reload();
        await shows(work, "not those that you sent");
        await send(work);

        // A page follows the sheet that stands, unless it has changes of its own.
        await shows(home, /move to \(2[23]/);
        await move(home, "Guards", [16, 9]);
        await move(work, "Guards", [20, 9]);
        await send(work);
        await shows(home, "not those that you sent");
        await home.reload();
        await reaches(home, "turn-0");
        await pick(home, "Guards");
        await shows(home, "not those that you sent");
        assert.match((await lines(home))[0], /^move to \(1[56]/);
        await control(home, "Game").click();
        await inspect(home, "how the game stands");
        await control(home, "Send this sheet").click();
        await shows(home, "You have typed nothing new.");
        const [report] = await Promise.all([home.waitForEvent("download"), control(home, "Download this report").click()]);
        assert.match(readFileSync(await report.path(), "utf8"), /Report for ann/);
        await answer(home, "Load the sheet that stands");
        await home.locator(".bar.is-sent").waitFor();

        await move(home, "Guards", [16, 9]);
        const table = await server.openReport(`${umpire.url()}/table`);
        await control(umpire, "Play now").click();
        await answer(umpire, "Play turn 1");
        await shows(home, "Your last changes were not sent");
        await answer(home, "Read the report");
        await reaches(home, "turn-1");
        assertNear((await troops(home, "Guards")).at, [20, 9]);

        await control(table, "Reload").click();
        await control(table, "Make a ruling").click();
        await answer(table, "Make the ruling", { "Your reason": "Night fell.", "end the fighting": "draw" });
        await shows(home, "The battle is drawn.");
    });
});
