// Compares the frame time of dragging a 1,000-unit map with that of dragging the tutorial's.
import assert from "node:assert/strict";
import { Game, launch, newFile, visit, WIDE } from "./support.js";

const STEPS = 360;
const PIXELS_AN_INCH = 40;
const STEP_PIXELS = 20;
const STEPS_A_SWEEP = 30;

function greatBattle() {
    const kinds = ["infantry", "infantry", "infantry", "light infantry", "light cavalry"];
    const side = (name, front, back, facing) => ({
        name, players: [{ name: name.toLowerCase() }],
        units: Array.from({ length: 500 }, (_, i) => (
            { name: `${name} ${i + 1}`, type: kinds[i % 5], at: [5 + (i % 25) * 5.5, front + back * Math.floor(i / 25)], facing })),
    });
    const terrain = Array.from({ length: 48 }, (_, i) => {
        const [x, y] = [4 + (i % 8) * 17, 4 + Math.floor(i / 8) * 21];
        return { name: `Place ${i + 1}`, kind: ["woods", "village", "rough"][i % 3], area: [[x, y], [x + 7, y + 1], [x + 8, y + 6], [x + 1, y + 7]] };
    });
    return newFile("scenario.yaml", JSON.stringify({
        format: 1, name: "A thousand units", rules: "napoleonic", fog: "table", turns: 4, table: { width: 144, depth: 120 },
        terrain: [...terrain, { name: "High road", kind: "road", line: [[72, 0], [72, 120]] }],
        sides: [side("South", 57, -2.7, "N"), side("North", 63, 2.7, "S")],
    }));
}

async function zoomTo(page, pixelsAnInch) {
    const reached = await page.evaluate((wanted) => {
        const [box, map] = [".window", ".map"].map((selector) => document.querySelector(selector));
        const { left, top, width, height } = box.getBoundingClientRect();
        for (let turn = 0; turn < 12; turn += 1) {
            const deltaY = 300 * Math.log2(map.getScreenCTM().a * 100 / wanted);
            box.dispatchEvent(new WheelEvent("wheel", { deltaY, clientX: left + width / 2, clientY: top + height / 2 }));
        }
        box.scrollTo((box.scrollWidth - width) / 2 - 300, (box.scrollHeight - height) / 2 - 150);
        return map.getScreenCTM().a * 100;
    }, pixelsAnInch);
    assert.ok(Math.abs(reached - pixelsAnInch) < 0.5, `the zoom is ${reached} pixels an inch`);
}

/**
 * Drags with the real mouse. The browser sends one scroll event for each frame in which the map has moved, so those are the
 * frames that are counted. Processor time is that of all the browser's processes, so painting counts too.
 */
async function drag(browser, report) {
    const page = await browser.newPage({ viewport: WIDE });
    await visit(page, report);
    await zoomTo(page, PIXELS_AN_INCH);
    const session = await browser.newBrowserCDPSession();
    const processorTime = async () => (await session.send("SystemInfo.getProcessInfo")).processInfo.reduce((sum, { cpuTime }) => sum + cpuTime * 1000, 0);
    const box = await page.locator(".window").boundingBox();
    const [x, y] = [box.x + box.width - 60, box.y + box.height - 60];
    await page.mouse.move(x, y);
    await page.mouse.down();
    // Loading and the first painting are not panning.
    await page.waitForTimeout(1000);
    const record = await page.locator(".window").evaluateHandle((scroller) => {
        const lefts = [scroller.scrollLeft];
        scroller.addEventListener("scroll", () => lefts.push(scroller.scrollLeft));
        return lefts;
    });
    const [spent, started] = [await processorTime(), performance.now()];
    for (let step = 1; step <= STEPS; step += 1) {
        const out = STEPS_A_SWEEP - Math.abs(step % (2 * STEPS_A_SWEEP) - STEPS_A_SWEEP);
        await page.mouse.move(x - out * STEP_PIXELS, y - out * STEP_PIXELS / 2);
    }
    const [elapsed, used] = [performance.now() - started, await processorTime() - spent];
    const lefts = await record.jsonValue();
    const moves = lefts.slice(1).map((left, i) => Math.abs(left - lefts[i]));
    assert.ok(moves.reduce((sum, move) => sum + move, 0) > 0.95 * STEPS * STEP_PIXELS, "the map did not follow the mouse");
    await page.close();
    return { frame: elapsed / moves.length, processor: used / moves.length };
}

const reports = [Game.start("tutorial"), Game.start("thousand", greatBattle())].map((game) => game.latest("south"));
console.log(`Mean milliseconds a frame, over a drag of ${STEPS} steps at ${PIXELS_AN_INCH} pixels an inch.`);
const browser = await launch();
try {
    const [small, great] = [await drag(browser, reports[0]), await drag(browser, reports[1])];
    // The display's 60 Hz puts a floor under the time between frames, but not under the processor's time.
    for (const measure of ["frame", "processor"]) {
        const figures = `tutorial ${small[measure].toFixed(1)}, 1,000 units ${great[measure].toFixed(1)}`;
        console.log(`${measure} time: ${figures}, ratio ${(great[measure] / small[measure]).toFixed(2)}`);
    }
} finally {
    await browser.close();
}
