// The dialog that makes a game, from an example or from the umpire's own files.
import { button, html, paragraph } from "../../templates/script/dom.js";
import { field, options, select, showDialog } from "./dialogs.js";
import { ask, uploadOf, wordsFor } from "./requests.js";
import { exampleChoices } from "./solo_form.js";
/** @import { Example } from "./types.js" */

const OWN_FILES = "";
const LARGEST_UPLOAD = 11_000_000;

/**
 * @param {File[]} files
 * @returns {Promise<string[]>} the names of those that could be the game's own file, the likeliest first
 */
async function mainFilesIn(files) {
    const ranked = await Promise.all(files.filter(({ name }) => !/\.(csv|png|jpe?g)$/i.test(name)).map(async (file) => {
        const text = await file.text();
        return { name: file.name, rank: /^(battles|map) *:/im.test(text) ? 0 : /^sides *:/im.test(text) ? 1 : 2 };
    }));
    return ranked.sort((a, b) => a.rank - b.rank).map(({ name }) => name);
}

class NewGameForm {
    /**
     * @param {Example[]} examples
     * @param {string} home
     */
    constructor(examples, home) {
        this.examples = examples;
        this.home = home;
        this.example = select([...exampleChoices(examples), [OWN_FILES, "My own files…"]]);
        this.picker = html("input", { type: "file", multiple: true, class: "always-empty" });
        /** @type {Map<string, {name: string, bytes: string}>} A file that is chosen again takes the place of its namesake. */
        this.files = new Map();
        this.main = select([]);
        this.name = html("input", { autocapitalize: "off" });
        /** @type {Map<string, HTMLSelectElement>} */
        this.seats = new Map();
        this.checks = 0;
        this.fileList = html("p", { class: "note" });
        this.mainField = field("Begin with", this.main);
        this.own = html("div", { hidden: true }, field("Files", this.picker), this.fileList, this.mainField);
        this.verdict = html("div", { "aria-live": "polite" });
        this.picture = html("div");
        this.example.addEventListener("change", () => this.check());
        this.main.addEventListener("change", () => this.check());
        this.picker.addEventListener("change", () => this.takeFiles());
        this.check();
    }

    /** @returns {object} */
    get source() {
        return this.example.value === OWN_FILES ? { files: [...this.files.values()], main: this.main.value } : { example: this.example.value };
    }

    /**
     * @param {string} who
     * @returns {string[]}
     */
    seatsOf(who) {
        return [...this.seats].filter(([, choice]) => choice.value === who).map(([name]) => name);
    }

    async takeFiles() {
        const picked = [...this.picker.files ?? []];
        // The browser says nothing when the same file is chosen twice running, unless the box has been emptied.
        this.picker.value = "";
        try {
            if (picked.reduce((sum, { size }) => sum + size, 0) > LARGEST_UPLOAD) throw new Error("Those files are over 11 MB in all. Check that they are the right ones.");
            for (const file of await uploadOf(picked)) this.files.set(file.name, file);
            const names = await mainFilesIn(picked);
            const known = [...this.main.options].map(({ value }) => value);
            this.main.append(...options(names.filter((name) => !known.includes(name))));
            await this.check();
        } catch (failure) {
            this.verdict.replaceChildren(paragraph(wordsFor(failure), "error") || "");
        }
    }

    async check() {
        const isOwn = this.example.value === OWN_FILES;
        const mine = ++this.checks;
        this.own.hidden = !isOwn;
        this.mainField.hidden = this.main.length < 2;
        this.name.placeholder = "";
        this.fileList.textContent = this.files.size > 0 ? `You have chosen ${[...this.files.keys()].join(", ")}. To add a file or to mend one, choose it.`
            : "Choose the scenario or the campaign, with any spreadsheets, house rules and picture that it names.";
        this.seats.clear();
        this.picture.replaceChildren();
        this.verdict.replaceChildren();
        if (isOwn && !this.main.value) return;
        const about = this.examples.find(({ name }) => name === this.example.value)?.about;
        const children = await ask(`${this.home}/check`, this.source).then(
            (outline) => () => [about ? html("p", {}, about) : paragraph(`${outline.title} has no mistakes.`, "good"), ...this.seatFields(outline)],
            (failure) => () => [paragraph(wordsFor(failure), "error")]);
        if (mine === this.checks) this.verdict.replaceChildren(html("div", {}, ...children()));
    }

    /**
     * @param {{title: string, warnings: string, seats: {name: string, side: string}[]}} outline
     * @returns {(HTMLElement | false)[]}
     */
    seatFields({ title, warnings, seats }) {
        this.name.placeholder = title;
        const fields = seats.map(({ name, side }) => {
            const choice = select([["person", "A player"], ["me", "Me"], ["computer", "The computer"]]);
            choice.addEventListener("change", () => this.picture.replaceChildren());
            this.seats.set(name, choice);
            return field(`${name} (${side})`, choice);
        });
        return [paragraph(warnings, "warning"), html("div", { class: "fields" }, ...fields),
            paragraph("If you take a seat, the console will show you no more than that player sees. If you take none, the preview shows both sides."),
            html("div", { class: "row" }, button("Preview", () => this.preview()))];
    }

    async preview() {
        const [viewer = "umpire"] = this.seatsOf("me");
        this.picture.replaceChildren(paragraph("It is being drawn…") || "");
        this.picture.replaceChildren(await ask(`${this.home}/check`, { ...this.source, viewer }).then(
            ({ picture }) => html("img", { src: picture, alt: `The set-up, as ${viewer === "umpire" ? "the umpire" : viewer} will see it`,
                onload: () => this.picture.scrollIntoView({ block: "center" }) }),
            (failure) => paragraph(wordsFor(failure), "error") || ""));
    }

    async make() {
        if (this.seats.size === 0) throw new Error("Choose an example, or files that have no mistakes.");
        if (this.seatsOf("me").length > 1) throw new Error("You can take only one seat. Once the game is made, you can remove a player and give his commands to another.");
        const { name } = await ask(`${this.home}/games`, {
            ...this.source, name: this.name.value.trim() || this.name.placeholder, computer: this.seatsOf("computer"), plays: this.seatsOf("me")[0] });
        location.assign(`${this.home}/games/${name}`);
    }
}

/**
 * @param {Example[]} examples
 * @param {string} home
 */
export function newGame(examples, home) {
    const form = new NewGameForm(examples, home);
    showDialog("New game", [field("Battle or campaign", form.example), form.own, form.verdict, form.picture, field("A short name for this game", form.name)],
        [{ text: "Make the game", act: () => form.make() }]);
}
