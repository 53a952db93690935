"""Checks the #include lines in src/ against the layers, so that code that speaks to a player sees no secret."""

import functools
import graphlib
import re
import unittest
from pathlib import Path

SOURCE = Path(__file__).resolve().parent.parent / "src"
FILES = sorted(path.relative_to(SOURCE).as_posix() for path in SOURCE.rglob("*.?pp"))

# Each of these libraries may be included only in the folders beside it.
CONFINED = {
    "boost/": ("base/",),
    "yaml-cpp/": ("io/yaml/",),
    "nlohmann/": ("io/",),
    "kainjow/": ("report/",),
    "librsvg/": ("report/map/",),
    "png.h": ("report/map/",),
    "unicode/": ("io/files/",),
    "csv.h": ("io/scenario/",),
    "git2": ("store/git/",),
    "isa-l/": ("store/git/",),
    "nettle/": ("store/git/",),
    "gmime/": ("channels/mail/protocol/",),
    "curl/": ("channels/late_curl",),
    "cctz/": ("io/yaml/", "hosting/"),
    "libxml/": ("channels/mail/protocol/",),
    "microhttpd.h": ("channels/web/http/",),
    "CLI/": ("apps/cli/",),
    "sodium": ("base/",),
    "random": (),
}
IMPURE = ("filesystem", "fstream", "iostream", "cstdio", "ctime", "unistd.h")
SPEAKS_TO_A_PLAYER = ("model/", "orders/", "ai/", "report/", "io/sheet/", "io/repair/", "io/yaml/",
                      "io/json/view_json")
# The names in these layers are used everywhere, so they need no prefix.
INLINE = ("base", "model")


def direct_uses():
    uses = {}
    for name, rest in re.findall(r"^layer\((\w+)(.*)\)$", (SOURCE / "CMakeLists.txt").read_text(), re.M):
        uses[name] = rest.split("PRIVATE")[0].replace("USES", "").split()
    return uses


def reach(name, uses):
    return {name}.union(*(reach(used, uses) for used in uses[name]))


def layer_of(file):
    return file.split("/")[0]


@functools.cache
def included_by(file, bracket='"'):
    return re.findall(rf'^#include {bracket}([^">]+)', (SOURCE / file).read_text(), re.M)


def includes(bracket):
    return [(file, header) for file in FILES for header in included_by(file, bracket)]


@functools.cache
def headers_reached(file):
    return set(included_by(file)).union(*(headers_reached(header) for header in included_by(file)))


class Layers(unittest.TestCase):
    uses = direct_uses()

    def test_every_folder_is_a_layer(self):
        self.assertEqual({path.name for path in SOURCE.iterdir() if path.is_dir()}, set(self.uses))

    def test_a_layer_uses_only_those_that_are_listed_before_it(self):
        order = list(self.uses)
        self.assertEqual([(name, used) for name in order for used in self.uses[name]
                          if order.index(used) >= order.index(name)], [])

    def test_includes_follow_the_arrows(self):
        self.assertEqual([(file, header) for file, header in includes('"')
                          if layer_of(header) not in reach(layer_of(file), self.uses)], [])

    def test_each_file_is_in_the_namespace_of_its_layer(self):
        def is_in_own_namespace(file):
            name = f"inline {layer_of(file)}" if layer_of(file) in INLINE else layer_of(file)
            return f"namespace galloper::{name} {{" in (SOURCE / file).read_text()

        # The page's engine supplies what the browser's toolchain lacks, under the names that others declare.
        ours = [file for file in FILES if not file.startswith("apps/page_engine/browser/")]
        self.assertEqual([file for file in ours if not is_in_own_namespace(file)],
                         ["base/geometry/boost_point.hpp"])

    def test_no_headers_include_each_other(self):
        in_order = graphlib.TopologicalSorter({file: included_by(file) for file in FILES}).static_order()
        self.assertEqual(sorted(in_order), FILES)

    def test_what_speaks_to_a_player_cannot_reach_the_true_state(self):
        self.assertEqual([(file, header) for file in FILES if file.startswith(SPEAKS_TO_A_PLAYER)
                          for header in headers_reached(file) if layer_of(header) == "battle"], [])

    def test_libraries_stay_in_their_folders(self):
        self.assertEqual([(file, header) for file, header in includes("<") for prefix, folders in CONFINED.items()
                          if header.startswith(prefix) and not file.startswith(folders)], [])

    def test_the_turn_touches_no_file_or_clock(self):
        pure = reach("battle", self.uses)
        self.assertEqual(pure, {"base", "model", "orders", "battle"})
        self.assertEqual([(file, header) for file, header in includes("<")
                          if (layer_of(file) in pure or file.startswith(("campaign/day/", "campaign/field/")))
                          and header in IMPURE], [])

    def test_no_source_names_a_rule_set(self):
        names = {path.stem for path in SOURCE.parent.glob("rules/*.yaml")}
        self.assertIn("napoleonic", names)
        formations = {"skirmish"}
        nouns = {"battalion", "brigade"}  # Sentences may use these, though no string may be that word alone.
        forbidden = [f'"{name}"' if name in nouns else name for name in names - formations]
        pattern = re.compile("|".join(forbidden + [r"rules_?(\(\))?(\.|->)name [=!]="]))
        self.assertEqual([file for file in FILES if pattern.search((SOURCE / file).read_text())], [])


if __name__ == "__main__":
    unittest.main()
