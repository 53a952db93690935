import assert from "node:assert/strict";
import { it } from "node:test";
import { answer, control, inspect, move, newGame, openDialog, playersLinks, reaches, send, Server, shows, troops, viewOn } from "./served.js";
import { assertNear, inBrowser, pixelOf, press, type } from "./support.js";

const PLACES = { Paris: [0, -12], Thuin: [0, 0], Mons: [0, 6], Ghent: [0, 30], Lille: [-8, -12] };

/** The Vanguard is a morning's march from the enemy, and the Reserve is too far off to help it. */
const CAMPAIGN = `\
format: 1
name: The frontier
rules: napoleonic
days: 3
map rules: {battles: {most turns: 2}}
map:
  places:
${Object.entries(PLACES).map(([name, at]) => `    - {name: ${name}, at: [${at}]${{ Paris: ", depot: French", Ghent: ", depot: Allies, points: 5" }[name] ?? ""}}`).join("\n")}
  roads:
    - {kind: highway, through: [Lille, Paris, Thuin, Mons, Ghent]}
sides:
  - name: French
    players: [{name: ney}]
    commands: [{name: Vanguard, at: Thuin}, {name: Reserve, at: Lille}]
    units:
      - {name: 1er Ligne, type: infantry, command: Vanguard, strength: 800}
      - {name: Veterans, type: infantry, command: Reserve, strength: 800}
  - name: Allies
    players: [{name: picton}]
    commands: [{name: Outpost, at: Mons}, {name: Garrison, at: Ghent}]
    units:
      - {name: 42nd Foot, type: infantry, command: Outpost, strength: 800}
      - {name: Militia, type: infantry, command: Garrison, strength: 800}
`;

/** Both players send their sheets for the first day, which brings on a battle at Mons. */
async function marchToBattle(server) {
    const umpire = await newGame(server, CAMPAIGN);
    const links = await playersLinks(umpire);
    const [ney, picton] = [await server.openReport(links.ney), await server.openReport(links.picton)];
    await move(ney, "Reserve", PLACES.Paris);
    await move(ney, "Vanguard", PLACES.Mons);
    await type(ney, "The text of line 1", "attack Mons");
    await send(ney);
    await send(picton);
    await shows(umpire, "Day 1 of 3 is waiting for its battles.");
    return { umpire, ney, picton };
}

inBrowser("a map campaign on the server", () => {
    it("goes from the map to a battle, and back to the map", async (test) => {
        const { umpire, ney, picton } = await marchToBattle(await Server.startFor(test));
        await inspect(umpire, "a day that waits for its battle");
        await reaches(ney, "day-1-mons-turn-0");
        const [east, north] = (await troops(ney, "1er Ligne")).at;
        await move(ney, "1er Ligne", [east + 2, north + 3]);
        await send(ney);
        await reaches(picton, "day-1-mons-turn-0");
        await send(picton);
        for (const page of [ney, picton]) await reaches(page, "day-1-mons-turn-1");
        assertNear((await troops(ney, "1er Ligne")).at, [east + 2, north + 3]);

        // The umpire takes a seat, and can still get past players who are late.
        await openDialog(umpire, "Take a seat yourself");
        await answer(umpire, "Take the seat");
        await openDialog(umpire, "Play a turn of every battle now");
        await answer(umpire, "Play them");

        // The battle's last report comes before the day's, so that nobody misses how it ended.
        await reaches(ney, "day-1-mons-turn-2");
        await control(ney, "Go on to the report: After day 1").click();
        await reaches(ney, "day-1");
        assert.equal((await troops(ney, "Reserve")).place, "Paris");
        await shows(umpire, "Day 2 of 3 is open.");
    });

    it("takes the result of a battle on the club's table, and a ruling that moves a force", async (test) => {
        const { umpire, ney } = await marchToBattle(await Server.startFor(test));
        // A page that had not yet shown the battle would stop at the battle's last report.
        await reaches(ney, "day-1-mons-turn-0");
        await openDialog(umpire, "Change how it is fought");
        await answer(umpire, "Fight it so", { "How is it to be fought?": "On the club's own table" });
        await openDialog(umpire, "Enter the result");
        await answer(umpire, "Enter the result", { "Who won?": "French", "Lost by 1er Ligne": "100", "Lost by 42nd Foot": "300" });
        await shows(umpire, "Day 2 of 3 is open.");
        await reaches(ney, "day-1");
        const { place, strength } = await troops(ney, "Vanguard");
        assert.deepEqual([place, strength], ["Mons", 700]);

        await control(umpire, "See both sides, or make a ruling").click();
        await umpire.locator("body[data-ready]").waitFor();
        await press(umpire, "Show the whole map");
        const reserve = (await viewOn(umpire)).forces.findIndex(({ name }) => name === "Reserve");
        await umpire.locator(`.desk:last-of-type .piece[data-who="U${reserve}"]:not(.past) .body`).hover({ force: true });
        await umpire.mouse.down();
        await umpire.mouse.move(...await pixelOf(umpire, PLACES.Thuin), { steps: 2 });
        await umpire.mouse.up();
        await shows(umpire, "1 force is to be changed.");
        await inspect(umpire, "a force that has been dragged");
        await openDialog(umpire, "Make a ruling");
        await answer(umpire, "Make the ruling", { "Your reason": "They had carts.", "Words for every player": "Carts were found." });
        await shows(ney, "Carts were found.");
        assert.equal((await troops(ney, "Reserve")).place, "Thuin");
    });
});
