import { fold, Unreadable } from "./outline.js";
import { entriesOf, hasKeyedLists, keyAndValue, linesOf } from "./sheet_values.js";
/** @import { Branch } from "./outline.js" */
/** @import { Declaration, Desk, Pairing, Question } from "./types.js" */

/**
 * @template Entry
 * @param {Desk} desk
 * @param {Branch} section
 * @param {(branch: Branch, value: string, asked: Question[]) => Entry} read
 * @returns {(Entry & {name: string})[]}
 */
function repliesIn(desk, section, read) {
    const questions = desk.pause?.questions ?? [];
    return entriesOf(section, questions.map(({ unit }) => unit), "this dialogue has no unit",
        (branch, value, name) => read(branch, value, questions.filter(({ unit }) => unit === name)));
}

/**
 * @param {Desk} desk
 * @param {Branch} section
 * @returns {Declaration[]}
 */
export function readOptions(desk, section) {
    return repliesIn(desk, section, (branch, value) => {
        if (hasKeyedLists(branch, value)) throw new Unreadable(branch.children[0], "put each option on a line of its own, after a dash.");
        return { lists: [{ phases: "", lines: linesOf(branch, value) }] };
    });
}

/**
 * @param {Desk} desk
 * @param {Branch} section
 * @returns {Declaration[]} with a list for each cue, so that `otherwise` is spelt out
 */
export function readAnswers(desk, section) {
    return repliesIn(desk, section, (branch, value, asked) => {
        const options = asked.flatMap((question) => question.options);
        const written = !hasKeyedLists(branch, value) ? [{ cue: "otherwise", lines: linesOf(branch, value) }] : branch.children.map((row) => {
            const [typed, lines] = keyAndValue(row);
            const meant = options.find(({ cue = "", action }) => fold(typed) === fold(cue) || (asked.length === 1 && fold(typed) === fold(action)));
            if (!meant && fold(typed) !== "otherwise") throw new Unreadable(row, `“${typed}” is not one of Red's options.`);
            return { cue: meant?.cue ?? "otherwise", lines: linesOf(row, lines) };
        });
        const linesFor = (/** @type {string} */ cue) => written.flatMap((each) => (each.cue === cue ? each.lines : []));
        return { lists: options.map(({ cue = "" }) => ({ phases: cue, lines: linesFor(linesFor(cue).length > 0 ? cue : "otherwise") })) };
    });
}

/**
 * @param {Desk} desk
 * @param {Branch} section
 * @returns {Pairing[]} by number, whether the sheet gave that, the line or its action
 */
export function readPicks(desk, section) {
    return repliesIn(desk, section, (branch, value, [{ options }]) => {
        const [typed, ...others] = linesOf(branch, value);
        if (typed === undefined) return { value: "" };
        const numbersOf = (/** @type {string[][]} */ spellings) => spellings.flatMap((each, i) => (each.map(fold).includes(fold(typed)) ? [i + 1] : []));
        const byLine = numbersOf(options.map(({ line }, i) => [line, String(i + 1)]));
        const meant = byLine.length > 0 ? byLine : numbersOf(options.map(({ line, action }) => [action, line.slice(line.lastIndexOf(":") + 1)]));
        if (meant.length !== 1 || others.length > 0) throw new Unreadable(branch, `pick one of the options that you listed, by a number from 1 to ${options.length}.`);
        return { value: String(meant[0]) };
    });
}
