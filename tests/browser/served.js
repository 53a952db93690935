// A real `galloper serve` on a loopback port, and the clicks that the tests of its pages share.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { audit, clickMap, GALLOPER, IN_FULL, newFolder, newPage, PHONE, pick, settled, tab, WIDE } from "./support.js";

export class Server {
    folder = newFolder();
    port = 0;

    /** It is stopped when the test ends. Its clock stands still at `now`, if that is given. */
    static async startFor(test, now) {
        const server = new Server();
        test.after(() => server.stop());
        await server.start(now);
        return server;
    }

    /** A second start is on the same port, so that open pages find it again. */
    async start(now) {
        this.process = spawn(GALLOPER, ["-g", this.folder, "serve", "--port", String(this.port), ...now ? ["--now", now] : []], { stdio: ["ignore", "pipe", "inherit"] });
        this.exited = once(this.process, "exit");
        let greeting = "";
        [this.umpiresLink, this.url, this.port] = await new Promise((resolve, reject) => {
            this.process.stdout.on("data", (text) => {
                greeting += text;
                const link = greeting.match(/(http:\/\/127\.0\.0\.1:(\d+))\/umpire\/\S+(?=\n)/);
                if (link) resolve(link);
            });
            this.exited.then(() => reject(new Error(`the server did not start: ${greeting}`)), reject);
        });
    }

    async stop() {
        this.process.kill();
        await this.exited;
    }

    /** Each call is another person's browser. */
    async open(link, options = {}) {
        const page = await newPage({ locale: "en-GB", timezoneId: "UTC", ...options }, this.url);
        await page.goto(link);
        return page;
    }

    async openReport(link, options) {
        const page = await this.open(link, options);
        await page.locator("body[data-ready]").waitFor();
        return page;
    }
}

export function dialog(page) {
    return page.locator("dialog").last();
}

/** Finds a button or a link by its words. */
export function control(within, name) {
    return within.getByRole("button", { name, exact: true }).or(within.getByRole("link", { name, exact: true }));
}

/** Waits until those words can be seen. */
export function shows(within, words) {
    return within.getByText(words).filter({ visible: true }).first().waitFor();
}

/** Each key is the label of a field in the open dialog. */
export async function fill(page, fields) {
    for (const [label, value] of Object.entries(fields)) {
        const field = dialog(page).getByLabel(label).first();
        if (typeof value === "boolean") await field.setChecked(value);
        else if (await field.evaluate((element) => element.matches("select"))) await field.selectOption(value);
        else await field.fill(value);
    }
}

/** Fills in the open dialog, presses one of its buttons, and waits until it has closed. */
export async function answer(page, name, fields = {}) {
    await fill(page, fields);
    const title = await dialog(page).getAttribute("aria-label");
    await control(dialog(page), name).click();
    await page.getByRole("dialog", { name: title, exact: true }).waitFor({ state: "detached" });
}

/** Gives files to the dialog for a new game. Each key is a file's name. */
export async function upload(page, files) {
    await fill(page, { "Battle or campaign": "My own files…" });
    await dialog(page).getByLabel("Files", { exact: true }).setInputFiles(
        Object.entries(files).map(([name, text]) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) })));
}

/** Opens the console, and makes a game from one file. `seats` says who takes any seat that is not a player's. */
export async function newGame(server, text, seats = {}) {
    const page = await server.open(server.umpiresLink);
    await control(page, "New game").click();
    await upload(page, { "game.yaml": text });
    await shows(page, "has no mistakes.");
    await answer(page, "Make the game", seats);
    await shows(page, " is open.");
    return page;
}

/** Reads the links in the open dialog, and closes it. */
export async function linksShown(page) {
    await page.locator(".secret").first().waitFor();
    const links = await page.locator(".secret input").evaluateAll((boxes) => boxes.map((box) => [box.ariaLabel.replace("'s link", ""), box.value]));
    await answer(page, "Close");
    return Object.fromEntries(links);
}

export async function playersLinks(page) {
    await control(page, "Everyone's links").click();
    return linksShown(page);
}

export async function move(page, unit, to) {
    await pick(page, unit);
    await page.locator(".tools:visible").getByRole("button", { name: "Show the whole" }).click();
    await clickMap(page, to);
}

/** Waits until the page has that report, without doing anything to bring it. */
export async function reaches(page, id) {
    await page.locator(`html:has(script[data-report="${id}"]) body[data-ready]`).waitFor().catch(async () => {
        assert.fail(`the page has not reached ${id}, and says: ${await page.locator("header, .bar p").allTextContents()}`);
    });
    await page.locator(".bar option").first().waitFor({ state: "attached" });
    await settled(page);
}

/** Sends the orders on the screen, and gives the receipt once it has been closed. `activate` presses a control. */
export async function send(page, activate = (button) => button.click()) {
    await activate(tab(page, "Send"));
    await activate(control(page, "Send your sheet"));
    const receipt = await page.locator("#receipt").textContent();
    await activate(dialog(page).locator(".main"));
    return receipt;
}

/** What the report on the page was drawn from. */
export async function viewOn(page) {
    return JSON.parse(await page.locator("#galloper-view").textContent());
}

/** Finds a unit or a force in the report on the page. */
export async function troops(page, name) {
    const view = await viewOn(page);
    return (view.forces ?? view.units).find((each) => each.name === name);
}

/**
 * Audits the page as it is on a phone, and with GALLOPER_FULL_TESTS on a wide screen too. Any markup that a test types
 * has a <u> in it, which must have stayed text. If SCREENSHOTS names a folder, a picture of each audit is left there.
 */
export async function inspect(page, state) {
    const own = page.viewportSize();
    assert.equal(await page.locator("u").count(), 0, `${state} has made markup of somebody's words`);
    for (const size of own.width === WIDE.width && IN_FULL ? [PHONE, WIDE] : [PHONE]) {
        await page.setViewportSize(size);
        if (process.env.SCREENSHOTS) {
            await page.screenshot({ path: join(process.env.SCREENSHOTS, `${state}, ${size.width}.png`), fullPage: await page.locator("dialog").count() === 0 });
        }
        await audit(page, `${state}, ${size.width} wide`);
        assert.deepEqual(await page.locator("dialog").evaluateAll((all) => all.filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.ariaLabel)), []);
    }
    await page.setViewportSize(own);
}

/** Presses the button that opens a dialog, and audits that. */
export async function openDialog(page, name) {
    await control(page, name).click();
    await dialog(page).waitFor();
    await inspect(page, name);
}
