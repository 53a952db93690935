import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

export const GALLOPER = resolve(process.env.GALLOPER ?? join(ROOT, "build", "galloper"));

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

    static campaign(name, campaign = name) {
        const game = new Game(name);
        succeeded(attempt(["new", game.folder, "--campaign", campaign, "--seed", "demo"]));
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

    /** One of the player's units, as it stands now. */
    unit(player, name) {
        return JSON.parse(this.command("report", player, "--format", "json")).units.find((unit) => unit.name === name);
    }

    /** One of the player's forces on the map of a campaign, as it stands now. */
    force(player, name) {
        return JSON.parse(this.command("report", player, "--format", "json")).forces.find((force) => force.name === name);
    }

    /** Plays the turn. Anyone who has sent no sheet stands by the pre-filled one. */
    play(...sheets) {
        for (const sheet of sheets) this.submit(sheet);
        this.command("run", "--force");
    }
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

/** South is Red, and the two battalions are within a charge of each other. The turn has come to its first pause. */
export function pausedGame(pace) {
    const game = Game.start("wall", newFile("scenario.yaml", `\
format: 1
name: The stone wall
rules: napoleonic
pace: ${pace}
table: {width: 48, depth: 48}
sides:
  - name: North
    players: [{name: north}]
    units:
      - {name: 10th Infantry, type: infantry, at: [24, 16], facing: S}
  - name: South
    players: [{name: south}]
    units:
      - {name: 999th Infantry, type: infantry, at: [24, 10], facing: N}
      - {name: Hussars, type: light cavalry, at: [4, 2], facing: N}
`));
    game.play("game: wall\nturn: 1\nplayer: south\ncheckoff:\n  999th Infantry: a\n  Hussars: a c\ndeclarations:\n  Hussars: advance 2\n...\n");
    return game;
}

export function assertNear(point, wanted, within = 0.3) {
    assert.ok(point && Math.hypot(point[0] - wanted[0], point[1] - wanted[1]) <= within, `(${point}) is not within ${within} of (${wanted})`);
}
