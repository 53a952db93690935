import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { after, afterEach, before, describe } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import axe from "axe-core";
import { chromium } from "playwright-core";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const WIDE = { width: 1400, height: 900 };
export const PHONE = { width: 390, height: 844 };

const GALLOPER = resolve(process.env.GALLOPER ?? join(ROOT, "build", "galloper"));

let scratch;

export function newFolder() {
    if (!scratch) {
        scratch = mkdtempSync(join(tmpdir(), "galloper-browser-"));
        process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));
    }
    return mkdtempSync(join(scratch, "f"));
}

export function newFile(name, content) {
    const path = join(newFolder(), name);
    writeFileSync(path, content);
    return path;
}

function attempt(args, input) {
    const { error, status, stdout, stderr } = spawnSync(GALLOPER, args, { input, encoding: "utf8", maxBuffer: 2 ** 28 });
    if (error) throw new Error(`cannot run ${GALLOPER}: build it, or set GALLOPER`, { cause: error });
    return { status, text: stdout + stderr };
}

function succeeded({ status, text }) {
    assert.equal(status, 0, text);
    return text;
}

/** A real game, in a folder that is removed when the process ends. */
export class Game {
    constructor(name) {
        this.folder = join(newFolder(), name);
    }

    /** The scenario is a built-in one's name, or a file. */
    static start(name, scenario = name) {
        const game = new Game(name);
        succeeded(attempt(["new", game.folder, "--scenario", scenario, "--seed", "demo"]));
        return game;
    }

    static campaign(name) {
        const game = new Game(name);
        succeeded(attempt(["new", game.folder, "--campaign", name, "--seed", "demo"]));
        return game;
    }

    static demo() {
        const game = new Game("quatre-bras");
        succeeded(attempt(["demo", game.folder]));
        return game;
    }

    command(...args) {
        return succeeded(attempt(["-g", this.folder, ...args]));
    }

    /** Gives the exit status with the receipt, since a refusal may be what is wanted. */
    check(sheet) {
        return attempt(["-g", this.folder, "check", "-"], sheet);
    }

    submit(sheet) {
        return succeeded(attempt(["-g", this.folder, "submit", "-"], sheet));
    }

    /** The file that the umpire sends, which each turn overwrites. */
    latest(player) {
        return join(this.folder, "reports", `${player}.html`);
    }

    report(player, ...options) {
        const path = join(newFolder(), "report.html");
        this.command("report", player, ...options.map(String), "-o", path);
        return path;
    }

    view(player, turn) {
        return JSON.parse(this.command("report", player, "--turn", String(turn), "--format", "json"));
    }
}

export function launch(...args) {
    const executablePath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium")).find(existsSync);
    assert.ok(executablePath, "there is no `chromium` on the PATH");
    return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic", ...args] });
}

let browser;
const faults = [];

/** A `describe` with a browser. Any test in it fails if a page logs an error or reaches for the network. */
export function inBrowser(subject, tests) {
    describe(subject, () => {
        before(async () => {
            browser = await launch();
        });
        afterEach(async () => {
            await Promise.all(browser.contexts().map((context) => context.close()));
            assert.deepEqual(faults.splice(0), []);
        });
        after(() => browser?.close());
        tests();
    });
}

/** Each call has storage of its own. */
export async function open(path, options = {}) {
    const context = await browser.newContext({ viewport: WIDE, reducedMotion: "reduce", ...options });
    context.setDefaultTimeout(10000);
    const page = await context.newPage();
    page.on("pageerror", (error) => faults.push(`page error: ${error.stack}`));
    page.on("console", (message) => message.type() === "error" && faults.push(`console error: ${message.text()}`));
    context.on("request", (request) => /^(file|data):/.test(request.url()) || faults.push(`request: ${request.url()}`));
    await visit(page, path);
    return page;
}

export function visit(page, path) {
    return page.goto(pathToFileURL(path).href);
}

export async function openOrders(path, options) {
    const page = await open(path, options);
    await showOrders(page);
    return page;
}

export function showOrders(page) {
    return page.locator(".tabs button").last().click();
}

export function labelled(page, label) {
    return page.locator(`[aria-label=${JSON.stringify(label)}]`);
}

export function press(page, name) {
    return page.getByRole("button", { name, exact: true }).click();
}

export async function tabTo(page, name, key = "Tab") {
    for (let presses = 0; presses < 80; presses += 1) {
        await page.keyboard.press(key);
        if (name === await page.evaluate(() => document.activeElement.getAttribute("aria-label") ?? document.activeElement.textContent)) return;
    }
    assert.fail(`${key} never reaches “${name}”`);
}

export async function operate(page, name, key) {
    await tabTo(page, name, key);
    await page.keyboard.press("Enter");
}

export async function arrowTo(page, value) {
    for (let presses = 0; presses < 40; presses += 1) {
        if (value === await page.evaluate(() => document.activeElement.value)) return;
        await page.keyboard.press("ArrowDown");
    }
    assert.fail(`the arrows never reach “${value}”`);
}

/** Fails on anything that axe finds serious, and on a page that is wider than its window. */
export async function audit(page, state = "the page") {
    if (!await page.evaluate(() => "axe" in window)) await page.evaluate(axe.source);
    const serious = await page.evaluate(async () => {
        const { violations } = await window.axe.run({ resultTypes: ["violations"] });
        return violations.filter(({ impact }) => impact === "serious" || impact === "critical")
            .map(({ id, nodes }) => `${id} (${nodes.length}): ${nodes[0].html} ${nodes[0].failureSummary}`);
    });
    assert.deepEqual(serious, [], state);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth), 0, `${state} overflows sideways`);
}

export function builtSheet(page) {
    return page.locator("#built-sheet").textContent();
}

/** `start` is whatever sets the download off. */
export async function downloaded(page, start = () => page.locator("a[download]").click()) {
    const [download] = await Promise.all([page.waitForEvent("download"), start()]);
    return { name: download.suggestedFilename(), text: readFileSync(await download.path(), "utf8") };
}

/** Goes by the browser's own transform, so that it does not share the script's arithmetic. */
export function pixelOf(page, inches) {
    return page.evaluate(([east, north]) => {
        const depth = document.querySelector("#ground .paper").height.baseVal.value;
        const { x, y } = new DOMPoint(east * 100, depth - north * 100).matrixTransform(document.querySelector(".desk:not(.put-away) .map").getScreenCTM());
        return [x, y];
    }, inches);
}

export async function clickMap(page, inches) {
    await page.mouse.click(...await pixelOf(page, inches));
}

/** Gives the page's verdict on a sheet that is loaded from a file. */
export async function load(page, content) {
    const verdict = page.locator(".hand-over details .news");
    await verdict.evaluate((element) => element.replaceChildren());
    await page.locator("input[type=file]").setInputFiles({ name: "sheet.yaml", mimeType: "text/yaml", buffer: Buffer.from(content) });
    return verdict.and(page.locator(":not(:empty)")).textContent();
}

/** The tutorial's ground, with a command and more troops for South. */
export function brigadeGame() {
    const scenario = readFileSync(join(ROOT, "examples", "tutorial", "scenario.yaml"), "utf8").replace(/ {4}units:\n(?: {6}.*\n)+/, `\
    commands: [{name: 5th Division}]
    units:
      - {name: 42nd Foot, type: infantry, command: 5th Division, at: [24, 15]}
      - {name: 44th Foot, type: infantry, command: 5th Division, at: [30, 9]}
      - {name: "Battery #2", type: artillery, at: [36, 6]}
      - {name: King's Légion, type: heavy cavalry, at: [16, 5]}
      - {name: Hussars, type: light cavalry, at: [8, 5]}
`).replace("{name: Hussars, type: light cavalry, at: [42", "{name: Lancers, type: light cavalry, at: [42");
    return Game.start("brigade", newFile("scenario.yaml", scenario));
}
