// Runs above a report that has been opened by a player's link or on a public page. It says how the game stands, sends
// the sheet, and goes on to the next report when that comes.
import { button, html, menu, paragraph, patch } from "../../templates/script/dom.js";
import { keep, recall } from "../../templates/script/draft.js";
import { field, showDialog } from "./dialogs.js";
import { ask, askText, keepLooking, Refusal, wordsFor } from "./requests.js";

/**
 * @typedef {object} Listed Only a report that is still in play has more than an id and a title.
 * @property {string} id
 * @property {string} title
 * @property {string} [version]
 * @property {string} [status]
 * @property {boolean} [takes_sheet]
 * @property {boolean} [awaited]
 * @property {string} [sent] It is empty until a sheet is in, and changes with that sheet.
 * @property {string} [earlier_sheet] one that was sent for this turn, and that a rewind or a ruling has set aside
 */
/** @typedef {{viewer: string, latest: string, reports: Listed[]}} Standing */

class Reader {
    /** @param {DOMStringMap} shown says which report this is */
    constructor({ report = "", version = "" }) {
        this.id = report;
        this.version = version;
        this.link = location.pathname.split("/").slice(0, 3).join("/");
        /** @type {Standing | undefined} */
        this.standing = undefined;
        /** @type {Listed[]} the list as it was while this report was the one in play */
        this.known = [];
        this.trouble = "";
        /** The sheet that stands, and what the builder makes of it. */
        this.sent = { mark: "", text: "", built: "" };
        this.onScreen = "";
        /** @type {LinkedBuilder | undefined} */
        this.builder = undefined;
        this.isSending = false;
        /** The orders that were put back on the map after a rewind or a ruling. */
        this.restored = "";
        /** Whether the player has yet to be told that the game went on without his last changes. */
        this.hasLostChanges = false;
        this.title = document.title;
        this.bar = html("aside", { class: "bar", "aria-label": "How the game stands" });
        document.body.prepend(this.bar);
        this.draw();
        this.lookNow = keepLooking(() => this.look());
    }

    /** @returns {Listed | undefined} this report, unless it has been replaced */
    get own() {
        return this.standing?.reports.find(({ id, version = "" }) => id === this.id && version === this.version);
    }

    /** @returns {boolean} whether the game has left this report behind */
    get isOvertaken() {
        return this.version !== "" && this.standing !== undefined && !this.own;
    }

    /** @returns {Listed | undefined} the first report that has come since this one, or else the latest */
    get next() {
        const { reports = [], latest } = this.standing ?? {};
        const isNew = (/** @type {Listed} */ { id, version }) => !this.known.some((old) => old.id === id && (!version || old.version === version));
        const after = reports[reports.findIndex(({ id }) => id === this.id) + 1];
        const fresh = this.version && !this.own && this.known.length > 0 ? reports.find(isNew) : !this.version && after;
        return fresh || reports.find(({ id }) => id === latest && (id !== this.id || !this.own));
    }

    async look() {
        const before = JSON.stringify([this.own, this.trouble]);
        try {
            this.standing = await ask(`${this.link}/state`);
            if (this.own) this.known = this.standing?.reports ?? [];
            if (this.isOvertaken && this.hasUnsentChanges && !this.isSending) this.hasLostChanges = true;
            const mark = this.own?.sent ?? "";
            if (mark !== this.sent.mark) {
                const text = mark && await askText(`${this.link}/sheet/${this.id}`);
                this.sent = { mark, text, built: text };
                await this.followSent();
            }
            this.trouble = "";
        } catch (failure) {
            this.trouble = failure instanceof Refusal && failure.status === 404 ? "This link no longer works. Ask the umpire for a new one." : wordsFor(failure);
        }
        this.draw();
        if (before !== JSON.stringify([this.own, this.trouble])) this.builder?.redraw();
        this.moveOn();
    }

    /** @returns {string} the key under which this browser keeps the last sheet that it showed as the one that stands */
    get shownKey() {
        return `sheet shown to ${this.standing?.viewer}`;
    }

    /** A sheet that was sent from another browser, or by mail, is put on the map, unless that would undo changes that were never sent. */
    async followSent() {
        const { sent, builder } = this;
        if (!sent.text || !builder) return;
        // A sheet that was typed has the same orders as the one on the screen if the builder would write it the same.
        sent.built = (await builder.rewritten(sent.text)).trimEnd() || sent.text;
        const isUntouched = await builder.isUntouched();
        this.onScreen = (await builder.sheet()).trimEnd();
        if (this.hasUnsentChanges && (isUntouched || this.onScreen === recall(this.shownKey))) await this.loadSent(builder);
    }

    /** A hidden page only says in its title that a report has come, so that its player finds what he left. */
    moveOn() {
        const next = this.isOvertaken && !this.trouble ? this.next : undefined;
        document.title = next ? `New report: ${this.title}` : this.title;
        if (!next || document.hidden || this.isSending || document.querySelector("dialog")) return;
        if (!this.hasLostChanges) return this.open(next.id);
        this.hasLostChanges = false;
        showDialog("Your last changes were not sent", [html("p", {}, "You changed your orders on this page after you had sent them. The game has gone on without those changes.")],
            [], "Read the report").then(() => this.moveOn());
    }

    /** @param {string} id */
    open(id) {
        location.assign(id === this.standing?.latest ? this.link : `${this.link}/report/${id}`);
    }

    /** @returns {boolean} whether the orders on the screen are not those that were sent */
    get hasUnsentChanges() {
        const { mark, text, built } = this.sent;
        return mark !== "" && this.builder !== undefined && this.onScreen !== text && this.onScreen !== built;
    }

    /** @returns {[string, string]} the words for the bar, and its look */
    get news() {
        const { own } = this;
        if (this.trouble) return [this.trouble, "is-lost"];
        if (!this.standing) return ["", ""];
        if (!own) return ["A new report has come.", "is-wanted"];
        if (!own.version && this.id.endsWith("after-action")) return ["The fog has been lifted.", ""];
        if (!own.version && this.standing.reports.some(({ awaited }) => awaited)) return ["This is an earlier report. A later one needs your sheet.", "is-wanted"];
        if (!own.version) return ["This is an earlier report.", ""];
        if (this.hasUnsentChanges) return ["The orders on this page are not those that you sent. Send them, if you want them played.", "is-wanted"];
        if (!own.sent && this.restored && this.onScreen === this.restored) return ["These are the orders that you sent before. They count only once you send them again.", "is-wanted"];
        return [own.status?.replace("\n", " ") ?? "", own.awaited ? "is-wanted" : own.sent ? "is-sent" : ""];
    }

    /** @returns {HTMLElement} */
    reportMenu() {
        return menu("Reports", this.id, (this.standing?.reports ?? []).map(({ id, title }) => [id, title]), (id) => this.open(id));
    }

    draw() {
        const [words, look] = this.news;
        const story = this.own?.version ? this.standing?.reports.find(({ id }) => id.endsWith("after-action")) : undefined;
        const next = this.id.endsWith("after-action") ? undefined : this.next;
        this.bar.className = `bar ${look}`;
        patch(this.bar, [html("p", { role: "status", onclick: () => this.showMore() }, words),
            next ? button(next.title, () => this.open(next.id), `Go on to the report: ${next.title}`, { class: "main", "data-key": "next" })
                : story && button("Lift the fog", () => this.open(story.id), undefined, { class: "main", "data-key": "story" }),
            this.standing && this.reportMenu(), button("Game", () => this.showMore())]);
    }

    async showMore() {
        const { own, builder, sent } = this;
        const begun = own?.takes_sheet ? this.onScreen || await askText(`${this.link}/sheet/${this.id}`).catch(() => "") : "";
        const isPlayers = this.link.startsWith("/play/");
        const typed = html("textarea", { value: begun, rows: 8, spellcheck: "false", autocapitalize: "off", autocorrect: "off" });
        const file = html("input", { type: "file" });
        const sendTyped = async () => {
            if (!file.files?.length && typed.value.trim() === begun.trim()) throw new Error("You have typed nothing new. To send the orders on the map, use the tab “Send”.");
            await this.post(file.files?.[0] ?? typed.value);
        };
        const answers = [{ text: "Send this sheet", act: sendTyped }];
        if (sent.text && builder) answers.push({ text: "Load the sheet that stands", act: () => this.loadSent(builder) });
        await showDialog("How the game stands", [html("p", {}, this.news[0]), this.hasUnsentChanges && paragraph(own?.status ?? ""), field("Reports", this.reportMenu()),
            isPlayers && html("div", { class: "row" }, html("a", { class: "button", href: `${this.link}/file/${this.id}`, download: "" }, "Download this report")),
            sent.text && html("details", {}, html("summary", {}, "The sheet that stands"), html("pre", {}, sent.text)),
            ...own?.takes_sheet ? [field("Type your sheet here, or paste another over it", typed), field("Or choose its file", file)] : [],
            isPlayers && paragraph("Keep this page's address to yourself. Whoever has it can read your reports and give your orders.")],
        own?.takes_sheet ? answers : [], "Close");
        this.moveOn();
    }

    /** @param {LinkedBuilder} builder */
    async loadSent(builder) {
        builder.load(this.sent.text);
        this.onScreen = (await builder.sheet()).trimEnd();
        builder.redraw();
    }

    /**
     * Sends a sheet and shows its receipt, or throws.
     * @param {string | File} sheet
     * @param {boolean} [isTyped] It did not come from the builder, and so is to be put on the map.
     */
    async post(sheet, isTyped = true) {
        if (this.isSending) return;
        this.isSending = true;
        try {
            const receipt = await askText(`${this.link}/sheet`, sheet);
            await this.lookNow();
            if (isTyped && this.builder && this.own && this.hasUnsentChanges) await this.loadSent(this.builder);
            const isPlayed = this.isOvertaken;
            showDialog("Your sheet is in", [html("pre", { id: "receipt", tabindex: 0 }, isPlayed ? receipt.replace(/\n+Stored\..*$/, "") : receipt),
                paragraph(isPlayed ? "Yours was the last, and your next report is ready." : this.news[0], "good")], [], isPlayed ? "Read the report" : "Close")
                .then(() => this.moveOn());
        } finally {
            this.isSending = false;
        }
    }

    /** @param {string} sheet */
    send(sheet) {
        this.bar.firstElementChild?.replaceChildren("Sending…");
        this.post(sheet, false).catch((failure) => {
            this.draw();
            const isKnown = failure instanceof Refusal && failure.status !== 0 && failure.status !== 500;
            return showDialog(isKnown ? "Your sheet is NOT in" : "Your sheet may not be in", [paragraph(wordsFor(failure), "error"),
                paragraph("Your orders are still on this page, and you can send them again.")]).then(() => this.moveOn());
        });
    }

    /**
     * @param {string} sheet
     * @returns {[string, string]}
     */
    noteOn(sheet) {
        this.onScreen = sheet.trimEnd();
        if (this.sent.mark && this.builder && !this.hasUnsentChanges) keep(this.shownKey, this.onScreen);
        this.draw();
        if (this.standing && !this.own?.takes_sheet) return ["No sheet is wanted for this report now.", "warning"];
        if (!this.sent.mark) return ["You have not sent a sheet yet.", "warning"];
        return this.hasUnsentChanges ? ["Another sheet stands, until you send this one.", "warning"] : ["You have sent this sheet, and it stands.", "good"];
    }

    /** @param {LinkedBuilder} builder */
    async join(builder) {
        await this.lookNow();
        this.onScreen = (await builder.sheet()).trimEnd();
        this.builder = builder;
        await this.followSent();
        if (this.own?.earlier_sheet && await builder.isUntouched()) {
            builder.load(this.own.earlier_sheet);
            if (!await builder.isUntouched()) this.restored = this.onScreen = (await builder.sheet()).trimEnd();
        }
        builder.redraw();
    }
}

window.galloperLink = new Reader(document.currentScript?.dataset ?? {});
