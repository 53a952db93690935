"""Holds the #include lines in src/ to the modules' table, so that what talks to a player cannot reach the truth."""

import re
import unittest
from pathlib import Path

SOURCE = Path(__file__).resolve().parent.parent / "src"

# Each library that is kept behind one folder, or a few.
CONFINED = {
    "boost/": {"ground"},
    "yaml-cpp/": {"formats"},
    "nlohmann/": {"formats"},
    "kainjow/": {"report"},
    "librsvg/": {"report"},
    "png.h": {"report"},
    "csv.h": {"formats"},
    "git2": {"store"},
    "gmime/": {"mail"},
    "curl/": {"mail"},
    "cctz/": {"mail"},
    "libxml/": {"mail"},
    "CLI/": {"cli"},
    "sodium": {"core"},
    "random": set(),
}
IMPURE = ("filesystem", "fstream", "iostream", "cstdio", "ctime", "unistd.h")


def direct_uses():
    uses = {}
    for name, rest in re.findall(r"^module\((\w+)(.*)\)$", (SOURCE / "CMakeLists.txt").read_text(), re.M):
        uses[name] = rest.split("PRIVATE")[0].replace("USES", "").split()
    return uses


def reach(name, uses):
    return {name}.union(*(reach(used, uses) for used in uses[name]))


def includes(bracket):
    for path in sorted(SOURCE.glob("*/*.?pp")):
        for header in re.findall(rf'^#include {bracket}([^">]+)', path.read_text(), re.M):
            yield path.parent.name, header, f"{path.relative_to(SOURCE)} includes {header}"


class Layers(unittest.TestCase):
    uses = direct_uses()

    def test_every_folder_is_a_module(self):
        self.assertEqual({path.name for path in SOURCE.iterdir() if path.is_dir()}, set(self.uses))

    def test_includes_follow_the_arrows(self):
        wrong = [what for own, header, what in includes('"') if header.split("/")[0] not in reach(own, self.uses)]
        self.assertEqual(wrong, [])

    def test_what_speaks_to_a_player_cannot_reach_the_world(self):
        for name in ("view", "orders", "computer", "formats", "report"):
            self.assertNotIn("world", reach(name, self.uses), name)

    def test_libraries_stay_in_their_folders(self):
        wrong = [what for own, header, what in includes("<")
                 for prefix, folders in CONFINED.items() if header.startswith(prefix) and own not in folders]
        self.assertEqual(wrong, [])

    def test_the_turn_touches_no_file_or_clock(self):
        pure = reach("turn", self.uses)
        self.assertFalse(pure & {"formats", "store", "assets"})
        self.assertEqual([what for own, header, what in includes("<") if own in pure and header in IMPURE], [])

    def test_no_source_names_a_rule_set(self):
        names = {path.stem for path in SOURCE.glob("assets/rules/*.yaml")}
        formations = {"skirmish"}
        nouns = {"battalion"}  # which sentences may use, though no string may be that word alone
        forbidden = [f'"{name}"' if name in nouns else name for name in names - formations]
        pattern = re.compile("|".join(forbidden + [r"rules_?(\(\))?(\.|->)name [=!]="]))
        self.assertEqual([str(path) for path in SOURCE.glob("*/*.?pp") if pattern.search(path.read_text())], [])


if __name__ == "__main__":
    unittest.main()
