"""Times reports from `galloper serve` against a file of the same size from Caddy, with `wrk` as the client.

    /usr/bin/python3 -B tests/benchmark/serve.py [--games 100] [--clients 50] [--seconds 5]

It runs build/galloper, or the program that GALLOPER names. It ends with code 1 if a goal is missed."""

import argparse
import contextlib
import json
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "commands"))

from caddy import KEEP_TO_ITSELF, Caddy  # noqa: E402
from web_server import WebServer, path_of  # noqa: E402

PLAYERS = ["ney", "wellington"]
STEPS_OF_A_TURN = ["a sheet", "the last sheet, with its turn", "the new report's first fetch"]
MOST_TIMES_THE_FILE, MOST_MEBIBYTES = 10, 300

STATIC_SITE = """}
http://127.0.0.1:%d {
    bind 127.0.0.1
    root * site
    file_server
}
"""

# wrk asks for each path in turn, and counts any status over 399 as an error.
WRK_SCRIPT = """\
local paths, count = {%s}, 0
function request()
  count = count + 1
  return wrk.format("GET", paths[count %% #paths + 1])
end
function done(summary, latency)
  local errors = summary.errors
  print(string.format("[%%d, %%f, %%f, %%d]", summary.requests, latency:percentile(50) / 1000,
    latency:percentile(99) / 1000, errors.connect + errors.read + errors.write + errors.status + errors.timeout))
end
"""


class Timing(NamedTuple):
    """The times are in milliseconds."""

    requests: int
    median: float
    percentile_99: float
    failures: int


class Stopwatch:
    """Times single requests."""

    def __init__(self):
        self.times, self.failures = [], 0

    def time(self, request, *arguments):
        began = time.perf_counter()
        reply = request(*arguments)
        self.times.append(1000 * (time.perf_counter() - began))
        self.failures += reply.status != 200
        return reply

    def timing(self):
        times = sorted(self.times)
        return Timing(len(times), statistics.median(times), times[len(times) * 99 // 100], self.failures)


def fetch_with_wrk(desk, port, paths, options):
    script = desk / "paths.lua"
    script.write_text(WRK_SCRIPT % ", ".join(map(json.dumps, paths)))
    said = subprocess.run(["wrk", "--threads", "1", "--connections", str(options.clients), "--timeout", "60",
                           "--duration", str(options.seconds), "--script", script, f"http://127.0.0.1:{port}"],
                          capture_output=True, text=True, check=True).stdout
    return Timing(*json.loads(said.splitlines()[-1]))


def make_game(server, name):
    """Returns the players' links. The computer plays a turn, so that the reports have something to replay."""
    server.command("new", server.folder / name, "--scenario", "quatre-bras", "--seed", name)
    server.command("autoplay", "--turns", "1", game=name)
    return [path_of(server.command("player", "link", player, game=name)) for player in PLAYERS]


def play_turns(server, games, is_enough=lambda: False):
    """Sends the pre-filled sheets of one game after another. Returns the timings of each game's first sheet, of its
    last, which waits for the turn, and of the first fetch of a new report."""
    first_sheets, last_sheets, new_reports = Stopwatch(), Stopwatch(), Stopwatch()
    for links in games:
        for link, stopwatch in zip(links, [first_sheets, last_sheets]):
            stopwatch.time(server.post, link + "/sheet", server.get(link + "/sheet").body)
        report = new_reports.time(server.get, links[0])
        new_reports.failures += report.status == 200 and 'data-report="turn-2"' not in report.text
        if is_enough():
            break
    return first_sheets.timing(), last_sheets.timing(), new_reports.timing()


def peak_mebibytes(process):
    return int(re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{process.pid}/status").read_text())[1]) / 1024


def show(name, timing):
    print(f"| {name} | {timing.requests:,} | {timing.median:,.0f} ms | {timing.percentile_99:,.0f} ms "
          f"| {timing.failures} |", flush=True)
    return timing


def measure(desk, options, cleanups):
    """Prints the figures, and returns whether every goal is met."""
    server, caddy = WebServer(desk / "games"), Caddy(desk)
    cleanups.callback(server.stop)
    cleanups.callback(caddy.stop)
    pool = cleanups.enter_context(ThreadPoolExecutor(os.cpu_count()))
    games = list(pool.map(lambda number: make_game(server, f"game-{number}"), range(options.games)))
    links = [link for game in games for link in game]

    print("| Measure | Requests | Median | 99th percentile | Failures |\n|---|---|---|---|---|")
    server.start()
    first = Stopwatch()
    page = max((first.time(server.get, link).body for link in links), key=len)
    timings = [show("Each report once, just after the server starts", first.timing())]

    (desk / "site").mkdir()
    (desk / "site" / "report.html").write_bytes(page)
    caddy.start(KEEP_TO_ITSELF + STATIC_SITE % caddy.port)
    static = show("A static file", fetch_with_wrk(desk, caddy.port, ["/report.html"], options))
    quiet = show("Reports", fetch_with_wrk(desk, server.port, links, options))
    tenth = max(1, len(games) // 10)
    timings += map(show, [f"Alone: {step}" for step in STEPS_OF_A_TURN], play_turns(server, games[:tenth]))
    reading = pool.submit(fetch_with_wrk, desk, server.port, links, options)
    playing = play_turns(server, games[tenth:], reading.done)
    busy = show("Reports, while turns are played", reading.result())
    timings += [static, quiet, busy, *map(show, [f"Meanwhile: {step}" for step in STEPS_OF_A_TURN], playing)]

    ratios = [(run.median / static.median, run.percentile_99 / static.percentile_99) for run in [quiet, busy]]
    memory, failures = peak_mebibytes(server.process), sum(timing.failures for timing in timings)
    print(f"\nThe file is the largest report, of {len(page) // 1000:,} kB.")
    for name, (median, slow) in zip(["Reports", "While turns are played, they"], ratios):
        print(f"{name} take {median:.1f} times the file's median, and {slow:.1f} times its 99th percentile.")
    print(f"There were {failures} failures, and the server's memory peaked at {memory:.0f} MiB.")
    return max(map(max, ratios)) <= MOST_TIMES_THE_FILE and failures == 0 and memory < MOST_MEBIBYTES


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    for name, usual in [("--games", 100), ("--clients", 50), ("--seconds", 5)]:
        parser.add_argument(name, type=int, default=usual)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory(prefix="galloper-") as desk, contextlib.ExitStack() as cleanups:
        is_met = measure(Path(desk), options, cleanups)
    print("Every goal is met." if is_met else "A goal is missed.")
    return 0 if is_met else 1


if __name__ == "__main__":
    sys.exit(main())
