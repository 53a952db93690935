import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after, afterEach, before, describe } from "node:test";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { chromium } from "playwright-core";

export * from "./game.js";

export const WIDE = { width: 1280, height: 800 };
export const PHONE = { width: 390, height: 844 };
export const TOUCH = { viewport: PHONE, hasTouch: true, isMobile: true };

export const IN_FULL = Boolean(process.env.GALLOPER_FULL_TESTS);

function findProgram(name) {
    return process.env.PATH.split(delimiter).map((folder) => join(folder, name)).find(existsSync);
}

export function program(name) {
    const path = findProgram(name);
    assert.ok(path, `there is no \`${name}\` on the PATH`);
    return path;
}

const OPTIONS = ["--disable-gpu", "--disable-quic"];

export function launch(...args) {
    return chromium.launch({ executablePath: program("chromium"), args: [...OPTIONS, ...args] });
}

/** The headless shell is Chromium without its windows and toolbars, which cost about as much as a short test does. */
function launchForTests() {
    const shell = IN_FULL ? undefined : findProgram("chromium-headless-shell");
    return shell ? chromium.launch({ executablePath: shell, args: OPTIONS }) : launch();
}

let browser;
const faults = [];

/** A `describe` with a browser. Any test in it fails if a page logs an error or reaches for the network. */
export function inBrowser(subject, tests) {
    describe(subject, () => {
        before(async () => {
            browser = await launchForTests();
        });
        afterEach(async () => {
            await Promise.all(browser.contexts().map((context) => context.close()));
            assert.deepEqual(faults.splice(0), []);
        });
        after(() => browser?.close());
        tests();
    });
}

/** Each call has storage of its own. The page may ask for nothing but files, and what is on the test's own server. */
export async function newPage(options = {}, server = undefined) {
    const context = await browser.newContext({ viewport: WIDE, reducedMotion: "reduce", ...options });
    context.setDefaultTimeout(Number(process.env.PATIENCE ?? 30000));
    const page = await context.newPage();
    const isServed = (url) => server !== undefined && url.startsWith(`${server}/`);
    // The browser logs it as an error when the server refuses a form or a link, or has been stopped.
    const isRefusal = (message) => isServed(message.location().url) && /^Failed to load resource: .*(\b(404|422)\b|ERR_(CONNECTION|EMPTY))/.test(message.text());
    page.on("pageerror", (error) => faults.push(`page error: ${error.stack}`));
    page.on("console", (message) => message.type() === "error" && !isRefusal(message) && faults.push(`console error: ${message.text()}`));
    context.on("request", (request) => /^(file|data|blob):/.test(request.url()) || isServed(request.url()) || faults.push(`request: ${request.url()}`));
    return page;
}

export async function open(path, options = {}) {
    const page = await newPage(options);
    await (options.javaScriptEnabled === false ? page.goto(pathToFileURL(path).href) : visit(page, path));
    return page;
}

/** Waits until the engine has started, or the page has said that it cannot. */
export async function visit(page, path) {
    await page.goto(path.startsWith("file:") ? path : pathToFileURL(path).href);
    await page.locator("body[data-ready]").waitFor();
}

/** Waits until the last edit has been checked and drawn. */
export function settled(page) {
    return page.evaluate(async () => {
        while (document.body.ariaBusy) await new Promise((resolve) => setTimeout(resolve, 4));
    });
}

export async function openOrders(path, options) {
    const page = await open(path, options);
    await turnTo(page, "Orders");
    return page;
}

export function tab(page, name) {
    return page.locator(".tabs:visible").getByText(name, { exact: true });
}

export function turnTo(page, name) {
    return tab(page, name).click();
}

export function labelled(page, label) {
    return page.locator(`[aria-label=${JSON.stringify(label)}]:visible`);
}

export function listRow(page, name) {
    return page.locator(`.troop-list [data-name=${JSON.stringify(name)}]`);
}

export function buttonCalled(page, name) {
    return page.locator("button:visible").filter({ hasText: new RegExp(`^${name.replace(/[^\w ]/g, "\\$&")}$`) }).or(labelled(page, name)).first();
}

export async function press(page, name) {
    await buttonCalled(page, name).click();
    await settled(page);
}

export async function choose(page, label, value) {
    await labelled(page, label).first().selectOption(value);
    await settled(page);
}

export async function type(page, label, text) {
    await labelled(page, label).or(page.getByLabel(label, { exact: true })).first().fill(text);
    await settled(page);
}

/** Opens the card of a unit, a command or a serial. */
export async function pick(page, name) {
    await turnTo(page, "Orders");
    if (!await page.locator(".troop-list").isVisible()) await press(page, "Done");
    await listRow(page, name).click();
    await settled(page);
}

/** Gives an order from the menus. Each blank is a label and its choice, or a point to click on the map. */
export async function order(page, action, ...blanks) {
    await choose(page, "Action", action);
    for (const blank of blanks) await (typeof blank[0] === "string" ? choose(page, ...blank) : clickMap(page, blank));
    if (await page.locator(".composer .main[aria-disabled=false]").count() > 0) await page.locator(".composer .main").click();
    await settled(page);
}

/** The lines on the card that is open. */
export function lines(page) {
    return page.locator(".lists textarea").evaluateAll((boxes) => boxes.map((box) => box.value));
}

export function caption(page) {
    return page.locator(".desk:not(.put-away) .caption p").textContent();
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

export async function builtSheet(page) {
    await settled(page);
    return page.locator("#built-sheet").textContent();
}

/** `activate` presses a control. */
export async function downloaded(page, activate = (control) => control.click()) {
    await activate(tab(page, "Send"));
    const [download] = await Promise.all([page.waitForEvent("download"), activate(page.locator("a[download]"))]);
    await settled(page);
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
    await settled(page);
}

/** Gives what the page says of a sheet that is loaded from a file. */
export async function load(page, content) {
    await page.locator("input[type=file]").setInputFiles({ name: "sheet.yaml", mimeType: "text/yaml", buffer: Buffer.from(content) });
    await settled(page);
    return caption(page);
}
