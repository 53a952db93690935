"""Plays seeded computer games of a scenario through the real program, and checks every turn of each.

The geometry here is worked out afresh from the reports, and shares no code with the program.
"""

import argparse
import collections
import concurrent.futures
import itertools
import json
import math
import os
import subprocess
import sys
import tempfile

# Units in contact share an edge, give or take the program's rounding.
TOUCHING = 0.03


def run(*command):
    done = subprocess.run(command, capture_output=True, text=True)
    if done.returncode != 0:
        raise RuntimeError(f"{' '.join(command)} exited {done.returncode}: {done.stderr}")
    return done.stdout + done.stderr


def type_field(rules, name, key, otherwise=None):
    row = rules["types"][name]
    if key not in row and "like" in row:
        return type_field(rules, row["like"], key, otherwise)
    return row.get(key, otherwise)


def own_base(rules, name, formation):
    row = rules["types"][name]
    return row.get("bases", {}).get(formation) or ("like" in row and own_base(rules, row["like"], formation))


def is_block(unit):
    return unit["type"] in ("foot block", "mounted block")


def who(party):
    return party["side"], party["name"]


def base_in_formation(rules, unit):
    """Of the whole unit, or of one stand if its type has a `per stand`."""
    if own := own_base(rules, unit["type"], unit["formation"]):
        return own
    base = type_field(rules, unit["type"], "base")
    if base is None:
        step = type_field(rules, unit["type"], "seen to nearest", 1)
        line = max(1, (unit["strength"] + step // 2) // step) * step / type_field(rules, unit["type"], "per inch")
        base = line, line
    extents = (rules["formations"][unit["formation"]][key] for key in ("front", "depth"))
    return [max(0.5, whole * float(e[:-1]) / 100 if isinstance(e, str) else e) for whole, e in zip(base, extents)]


def front_and_depth(rules, unit):
    if is_block(unit):
        return rules["blocks"]["width"], rules["blocks"]["length"]
    front, depth = base_in_formation(rules, unit)
    if type_field(rules, unit["type"], "per stand") is None:
        return front, depth
    stands = len(unit["stands"])
    files = min(stands, rules["formations"][unit["formation"]].get("files", stands))
    return front * files, depth * math.ceil(stands / files)


def corners(rules, unit):
    """Of a unit, or of a frame's record of one, which has its size in it."""
    front, depth = (unit["front"], unit["depth"]) if "front" in unit else front_and_depth(rules, unit)
    sin, cos = math.sin(math.radians(unit["facing"])), math.cos(math.radians(unit["facing"]))
    x, y = unit["at"]
    return [(x + right * cos - back * sin, y - right * sin - back * cos)
            for right, back in ((-front / 2, 0), (front / 2, 0), (front / 2, depth), (-front / 2, depth))]


def overlap(a, b):
    """How deeply two rectangles overlap. It is negative if they are apart."""
    depths = []
    for (x1, y1), (x2, y2) in (a[:2], a[1:3], b[:2], b[1:3]):
        length = math.hypot(x2 - x1, y2 - y1)
        along = [[(x * (x2 - x1) + y * (y2 - y1)) / length for x, y in shape] for shape in (a, b)]
        depths += [max(along[0]) - min(along[1]), max(along[1]) - min(along[0])]
    return min(depths)


def inside(point, ring):
    x, y = point
    edges = zip(ring, ring[1:])
    return sum((y1 > y) != (y2 > y) and x < x1 + (y - y1) * (x2 - x1) / (y2 - y1)
               for (x1, y1), (x2, y2) in edges) % 2 == 1


def moments(report):
    """Each phase, latest first, with the corners of everything that was on the table as it ended."""
    rules = report["rules"]
    shapes = {who(unit): corners(rules, unit) for unit in report["units"] if unit["presence"] == "on table"}
    for frame in reversed(report["frames"]):
        yield frame["phase"], dict(shapes)
        for change in frame["changed"]:
            shapes.pop(who(change["unit"]), None)
            if change.get("was"):
                shapes[who(change["unit"])] = corners(rules, change["was"])


def block_faults_in(report):
    blocks = {who(unit) for unit in report["units"] if is_block(unit)}
    for phase, shapes in moments(report):
        for (side, block), (other_side, other) in itertools.product(sorted(blocks & shapes.keys()), shapes):
            if side != other_side and overlap(shapes[side, block], shapes[other_side, other]) >= -TOUCHING:
                yield f"{block} touches {other} after phase {phase}"
    for event in report["events"]:
        for party in (event.get("unit"), event.get("other")):
            if event["kind"] in ("fire", "melee") and party and who(party) in blocks:
                yield f"{party['name']} is party to a {event['kind']} event in phase {event['phase']}"


def faults_in(report):
    placed = [(unit, corners(report["rules"], unit)) for unit in report["units"] if unit["presence"] == "on table"]
    ponds = [feature["points"] for feature in report["terrain"] if feature["kind"] == "water"]
    for unit, _ in placed:
        x, y = unit["at"]
        on_table = 0 <= x <= report["table"]["width"] and 0 <= y <= report["table"]["depth"]
        if not on_table or unit["strength"] < 1 or any(inside(unit["at"], pond) for pond in ponds):
            yield f"{unit['name']} is astray at {unit['at']}"
    for unit in report["units"]:
        if unit["presence"] == "with its battalion" and (unit["strength"] > 0 or unit["at"]):
            yield f"{unit['name']} are both with their battalion and apart from it"
    troops = [(unit, shape) for unit, shape in placed if not is_block(unit)]
    for (one, a), (other, b) in itertools.combinations(troops, 2):
        if math.dist(one["at"], other["at"]) < 20 and overlap(a, b) > TOUCHING:
            yield f"{one['name']} overlaps {other['name']}"
    yield from block_faults_in(report)


def losses_by_side(report):
    """Skirmishers are drawn from their battalion's strength, so sending them out is no loss."""
    losses = collections.Counter()
    for unit in report["units"]:
        if not is_block(unit):
            losses[unit["side"]] += (0 if "parent" in unit else unit["full_strength"]) - unit["strength"]
    return losses


def play(program, scenario, seed):
    with tempfile.TemporaryDirectory() as folder:
        game = os.path.join(folder, "soak")
        run(program, "new", game, "--scenario", scenario, "--seed", str(seed))
        run(program, "-g", game, "autoplay", "--turns", "10000")
        status = json.loads(run(program, "-g", game, "status", "--json"))
        faults = [] if status["result"] else ["there is no result"]
        melees = 0
        for turn in range(status["played"] + 1):
            report = json.loads(run("git", "-C", game, "show", f"turn/{turn}:reports/umpire.json"))
            faults += [f"turn {turn}: {fault}" for fault in faults_in(report)]
            melees += sum(event["kind"] == "melee" for event in report["events"])
        run(program, "-g", game, "verify")
        if complaint := run("git", "-C", game, "fsck", "--strict", "--no-progress"):
            faults.append(complaint)
    bloodied = [side for side, lost in losses_by_side(report).items() if lost > 0]
    winner = (status["result"] or {}).get("winner") or "draw"
    fought = melees > 0 and len(bloodied) == 2
    return [f"seed {seed}: {fault}" for fault in faults], fought, winner, status["played"]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program")
    parser.add_argument("--scenario", default="quatre-bras", metavar="NAME|FILE",
                        help="a built-in scenario, or a scenario file (default: %(default)s)")
    parser.add_argument("--games", type=int, default=200)
    options = parser.parse_args()
    seeds = range(1, options.games + 1)
    with concurrent.futures.ProcessPoolExecutor() as pool:
        games = list(pool.map(play, itertools.repeat(options.program), itertools.repeat(options.scenario), seeds))
    faults, fights, winners, turns = zip(*games)
    for fault in itertools.chain(*faults):
        print(fault)
    print(f"{len(games)} games, {sum(map(bool, faults))} with a fault, "
          f"{sum(fights)} with melees and losses on both sides, {sum(turns) / len(games):.1f} turns on average")
    print(", ".join(f"{winner} {count}" for winner, count in collections.Counter(winners).most_common()))
    return 1 if any(faults) or sum(fights) * 10 < len(games) * 9 else 0


if __name__ == "__main__":
    sys.exit(main())
