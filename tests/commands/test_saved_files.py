"""Every kind of file, saved and typed in the ways that people do, must give what the clean one gives."""

import collections
import csv
import io
import itertools
import re
import resource
import subprocess

import yaml

from umpire import ENVIRONMENT, GALLOPER, IN_FULL, REFUSED, ROOT, UmpireTest

SCENARIO = """\
format: 1
name: The ford
rules: house.yaml
about: |
  Season: summer.
  Cross by noon.
table: {width: 48.5, depth: 36}
terrain:
  - name: Black Wood
    kind: woods
    area: [[36, 24], [48, 24],
           [48, 36], [36.5, 36]]
sides:
  - name: French
    briefing: "Take the ford"
    commands:
      - name: Légion
    players:
      - name: ney
    units:
      - name: Légion d'Hanovre
        type: infantry
        command: Légion
        at: [10.5, 10]
        facing: 90
        morale: 80
      - {name: No, type: light cavalry, at: [24, 4], facing: E}
      - {name: 1, type: infantry, at: [40, 4], strength: 1200}
  - name: Allies
    players: [{name: picton}]
    units: allies.csv
"""
RULES = """\
format: 1
name: Our house
extends: napoleonic
types:
  infantry:
    move: 6.5
  light cavalry:
    morale: 80
    move: 9
doctrine:
  infantry:
    - if enemy within 6: fire
    - hold
"""
UNITS = """\
name,type,x,y,facing,strength,morale,status
Jägers,infantry,10.5,30,90,1200,80,"down, disordered"
No,light cavalry,20,30,S,,,
1,infantry,30,30,S,,,
"""
SHEET = """\
game: ford
turn: 1
player: ney
checkoff:
  Légion d'Hanovre: a
  No: a c
  1: b
declarations:
  Légion d'Hanovre:
    - if morale below 80: hold
    - if enemy within 6.5: fire
    - face 90
  No:
    a: [advance 2.5]
    c: "move to (30.5, 12)"
  1: if strength below 1,300: advance
"""
RULING = """\
why: "A slip"
visibility: 24.5
units:
  Jägers:
    at: [12.5, 30]
    facing: 90
    morale: 80
  French/No: {strength: 300}
remove:
  - Allies/1
"""
CLEAN = {"scenario.yaml": SCENARIO, "house.yaml": RULES, "allies.csv": UNITS, "ney.yaml": SHEET,
         "ruling.yaml": RULING}


def unindented(text):
    return re.sub(r"(?m)^ +", "", text)


def with_keys(change):
    keys = "format|name|type|at|facing|morale|kind|move|units|sides|why|game|turn|checkoff|declarations|types|rules"
    return lambda text: re.sub(rf"\b({keys})(?=:)", lambda key: change(key[0]), text)


def in_inches(mark):
    return lambda text: re.sub(r"(48\.5|6\.5|2\.5|24\.5|10\.5)\b", rf"\1{mark}", text)


ENCODINGS = {
    "a BOM": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16 with no BOM": lambda text: text.encode("utf-16-be"),
    "Windows-1252": lambda text: text.encode("cp1252"),
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "no last newline": lambda text: text.rstrip("\n"),
    "no-break spaces": lambda text: text.replace(" ", "\xa0"),
    "090": lambda text: re.sub(r"\b90\b", "090", text),
    "80%": lambda text: re.sub(r"\b80\b", "80%", text),
    "6 in": in_inches(" in"),
    "a title": lambda text: "The ford, 16 June 1815\n" + text,
    "an underlined title": lambda text: "Orders of the day\n=================\n\n" + text,
    "a title with a colon": lambda text: "Waterloo campaign: the ford\n\n" + text,
}
YAML_WAYS = ENCODINGS | {
    "tabs": lambda text: re.sub(r"(?m)^(  )+", lambda spaces: "\t" * (len(spaces[0]) // 2), text),
    "one tab among the spaces": lambda text: re.sub(r"(?m)^    (?=\S)", "\t", text, count=1),
    "curly quotes": lambda text: re.sub(r'"([^"]*)"', r"“\1”", text),
    "capitals": with_keys(str.upper),
    "title case": with_keys(str.title),
    '6"': in_inches('"'),
    "a decimal comma": lambda text: re.sub(r"(\d)\.5", r"\1,5", text),
    "a code fence": lambda text: f"```yaml\n{text}```\n",
    "a post": lambda text: f"Here it is, at last:\n\n[code]\n{text}[/code]\n\nCheers, and good luck\n",
    "tags in line": lambda text: f"[code]{text.rstrip()}[/code]\n",
    "all indented": lambda text: re.sub(r"(?m)^(?=.)", "    ", text),
    "no indentation": unindented,
    "no indentation, in a fence": lambda text: f"A title\n```\n{unindented(text)}```\n",
    "bullets": lambda text: re.sub(r"(?m)^( *)- ", r"\1• ", text),
    "Word's bullets": lambda text: re.sub(r"(?m)^( *)- ", "\\1\uf0b7 ", text),
}


def resaved(change=lambda rows: rows, **dialect):
    def save(text):
        file = io.StringIO()
        csv.writer(file, **dialect).writerows(change(list(csv.reader(io.StringIO(text)))))
        return file.getvalue()
    return save


def with_decimal_commas(rows):
    return [[cell.replace(".", ",") for cell in row] for row in rows]


CSV_WAYS = ENCODINGS | {
    "semicolons": resaved(with_decimal_commas, delimiter=";"),
    "a line that names the separator": lambda text: "sep=;\n" + resaved(delimiter=";")(text),
    "Excel's Unicode text": lambda text: resaved(delimiter="\t")(text).encode("utf-16"),
    "quoted decimal commas": resaved(with_decimal_commas),
    "everything quoted": resaved(quoting=csv.QUOTE_ALL),
    '6"': resaved(lambda rows: [[cell.replace("10.5", '10.5"') for cell in row] for row in rows]),
    "thousands": resaved(lambda rows: [[cell.replace("1200", "1,200") for cell in row] for row in rows]),
    "a point for thousands": lambda text: text.replace("1200", "1.200"),
    "a second block, with its own headings": lambda text: text.replace(
        "No,light cavalry,20,30,S,,,\n1,infantry,30,30,S,,,\n",
        "\ntype,name,y,x,facing\nlight cavalry,No,30,20,S\ninfantry,1,30,30,S\n"),
    "capitals": resaved(lambda rows: [[cell.upper() for cell in rows[0]], *rows[1:]]),
    "columns in another order": resaved(lambda rows: [row[::-1] for row in rows]),
    "empty rows and columns": resaved(lambda rows: [["", *row, ""] for each in rows for row in [[""] * 8, each]]),
    "spaces after the commas": lambda text: text.replace(",", ", "),
    "notes": resaved(lambda rows: [[*row, "Notes" if row is rows[0] else "one\ntwo, three"] for row in rows]),
    "exponents": lambda text: text.replace("10.5", "1.05E+01").replace("1200", "1.2E+03"),
    "a code fence": lambda text: f"```csv\n{text}```\n",
    "totals": lambda text: text + "Grand total:,,,,,2200,,\n,,,,,2200\n# Old,infantry,5,5\n",
    "one column for the place": resaved(lambda rows: [
        [*row[:2], "at" if row is rows[0] else f"{row[2]}, {row[3]}", *row[4:]] for row in rows]),
}


def in_block_style(text):
    class Dumper(yaml.SafeDumper):
        pass
    Dumper.add_representer(str, lambda dumper, words: dumper.represent_scalar(
        "tag:yaml.org,2002:str", words, "|" if "\n" in words else None))
    Dumper.add_representer(list, lambda dumper, items: dumper.represent_sequence(
        "tag:yaml.org,2002:seq", items, not any(isinstance(item, dict) for item in items)))
    return yaml.dump(yaml.load(text, yaml.BaseLoader), Dumper=Dumper, sort_keys=False, width=9999,
                     allow_unicode=True, default_flow_style=False)


class Files(UmpireTest):
    def setUp(self):
        super().setUp()
        self.numbers = itertools.count()

    def begin(self, changed, code=0):
        self.game = self.desk / str(next(self.numbers)) / "ford"
        for name, text in (CLEAN | changed).items():
            self.write(name, text if isinstance(text, bytes) else text.encode())
        return self.galloper("new", self.game, "--scenario", "scenario.yaml", "--seed", "tests", code=code)


class SavedWays(Files):
    def outcome(self, changed):
        self.begin(changed)
        self.play("amend", "ruling.yaml")
        self.play("run", "--force", "ney.yaml")
        view = self.report("umpire")
        for unit in view["units"]:
            unit.pop("memos", None)
        return (view["units"], view["terrain"], view["table"], view["about"], self.report("ney")["briefing"],
                [(event["kind"], event.get("action"), len(event.get("passed", []))) for event in view["events"]])

    def assert_all_alike(self, ways_by_file):
        """The files that can be saved in one way share a game, except in the full tests."""
        clean = self.outcome({})
        units = {(unit["side"], unit["name"]): unit for unit in clean[0]}
        self.assertEqual([units["Allies", "Jägers"][key] for key in ["at", "facing", "strength"]],
                         [[12.5, 30], 90, 1200])
        self.assertEqual([units["French", "No"][key] for key in ["at", "full_morale"]], [[30.5, 12], 80])
        self.assertEqual(units["French", "1"]["at"], [40, 10.5])
        games = collections.defaultdict(dict)
        for name, ways in ways_by_file.items():
            saved = [(way, save(CLEAN[name])) for way, save in ways.items() if save(CLEAN[name]) != CLEAN[name]]
            self.assertGreater(len(saved), 20, name)
            for way, text in saved:
                games[way, name if IN_FULL else None][name] = text
        for (way, _), changed in games.items():
            with self.subTest(way, files=list(changed)):
                self.assertEqual(self.outcome(changed), clean)
                self.play("verify")

    def test_a_scenario_a_rule_set_a_sheet_a_ruling_and_an_order_of_battle(self):
        sheet_ways = dict(YAML_WAYS)
        stray = self.write("tab.yaml", sheet_ways.pop("one tab among the spaces")(SHEET))
        self.assert_all_alike({"scenario.yaml": YAML_WAYS, "house.yaml": YAML_WAYS, "ney.yaml": sheet_ways,
                               "ruling.yaml": YAML_WAYS, "allies.csv": CSV_WAYS})
        self.assertIn("tab.yaml:10:1: error: this line is indented with a tab",
                      self.play("check", stray, code=REFUSED).stderr)

    def test_each_example_with_no_indentation_is_read_the_same_or_the_doubtful_line_is_named(self):
        read = 0
        for file in sorted(ROOT.glob("examples/*/scenario.yaml")):
            for text in [file.read_text(), in_block_style(file.read_text())]:
                with self.subTest(file.parent.name):
                    pages = [subprocess.run([GALLOPER, "preview", "-"], input=each.encode(), capture_output=True)
                             for each in [text, unindented(text)]]
                    if pages[1].returncode == REFUSED:
                        self.assertRegex(pages[1].stderr.decode(),
                                         r":\d+:1: error: the file has lost its indentation")
                    else:
                        self.assertTrue(pages[0].stdout == pages[1].stdout != b"")
                        read += 1
        self.assertGreater(read, 6)


class Doubts(Files):
    def assert_refused(self, name, text, *words):
        said = self.begin({name: text}, code=REFUSED).stderr
        for each in words:
            self.assertIn(each, said)
        self.assertFalse(self.game.exists())

    def test_a_line_that_could_belong_to_two_others(self):
        text = SCENARIO.replace('    briefing: "Take the ford"\n', "").replace("ney\n", "ney\nbriefing: Whose?\n")
        self.assert_refused("scenario.yaml", unindented(text), "scenario.yaml:19:1", "could belong to more")

    def test_a_slip_in_the_first_line_is_no_title(self):
        for line, words in [("fgo: table", "Did you mean `fog`?"), ("fog table", "no colon"),
                            ("Game length: 8", "If it is a title")]:
            with self.subTest(line):
                self.assert_refused("scenario.yaml", f"{line}\n\n{SCENARIO}", "scenario.yaml:1:1", words)

    def test_prose_that_could_be_a_key(self):
        text = unindented(SCENARIO.replace("Cross by noon.", "Fog: table"))
        self.assert_refused("scenario.yaml", text, "scenario.yaml:6:1", "could belong to more")

    def test_a_new_type_has_its_models_phases_and_a_range_may_have_its_inch_mark(self):
        self.begin({"house.yaml": RULES.replace("types:", 'weapons: {musket: {4": 100}}\ntypes:\n'
                                                "  lancers: {like: light cavalry}"),
                    "scenario.yaml": SCENARIO.replace("light cavalry", "lancers")})
        self.play("check", self.sheet("ney", "checkoff: {No: a b c}"))
        self.assertIn("musket: 4 is 100", self.galloper("rules", "house.yaml").stdout)

    def test_a_key_outside_the_code_block(self):
        self.assert_refused("scenario.yaml", f"```\n{SCENARIO}```\nFog of war: table\n", "outside the code block")

    def test_two_code_blocks(self):
        self.assert_refused("house.yaml", f"[code]\n{RULES}[/code]\nAlso:\n[code]\nsight: {{range: 30}}\n[/code]\n",
                            "house.yaml:17:1", "a second code block")

    def test_a_figure_that_looks_like_a_change_or_is_in_another_measure(self):
        for line, words in [
                ("sight: {range: +2}", "`+2` would replace `range`"),
                ("morale: {shaken below: +10}", "would replace"),
                ("melee: {modifiers: {charging: {add: 20%}}}", "`add` is not a percentage"),
                ("weapons: {musket: {4: 6%}}", "not a percentage"),
                ("formations: {line: {arc: 50%}}", "not a percentage"),
                ("movement: {fall back: 3}", "looks like inches"),
                ("terrain: {woods: {speed: {infantry: 1}}}", "looks like inches")]:
            with self.subTest(line):
                self.assert_refused("house.yaml", f"{RULES}{line}\n", "house.yaml:14:", words)
        self.assert_refused("scenario.yaml", SCENARIO.replace("1200", "80%"), "`strength` is not a percentage")
        self.assert_refused("scenario.yaml", SCENARIO.replace("{width: 48.5, depth: 36}", "48 x 36"), "width and")

    def test_a_bonus_may_have_its_plus_and_a_percentage_its_sign(self):
        self.begin({"house.yaml": RULES + "movement: {charge bonus: +3, fall back: 75}\n"
                    "fire: {modifiers: {enfilade: {add: +20%}}}\nmelee: {modifiers: {uphill: {add: +2}}}\n"})
        self.assertIn("charge bonus is +3", self.galloper("rules", "house.yaml").stdout)

    def test_a_slip_in_the_name_of_a_row_is_no_new_row(self):
        for line, meant in [("melee: {modifiers: {up hill: {unit: uphill, add: 2}}}", "uphill"),
                            ("terrain: {wood: {speed: {infantry: 75%}}}", "woods")]:
            self.assert_refused("house.yaml", f"{RULES}{line}\n", f"Did you mean `{meant}`?")

    def test_a_comma_that_may_mark_thousands(self):
        self.assert_refused("scenario.yaml", SCENARIO.replace("48.5", "1,500"), "thousands or decimals")

    def test_mistakes_in_a_spreadsheet_have_its_row_and_column(self):
        for text, *words in [
                (UNITS.replace("strength", "strenght"), "allies.csv:1:6", "Did you mean `strength`?"),
                (UNITS.replace("light cavalry", "light cavalery"), "allies.csv:3:2", "`light cavalry`"),
                (UNITS.replace("10.5", "10,5"), "allies.csv:2:9", "under no heading"),
                (UNITS.replace("1200", "6.000"), "allies.csv:2:6", "thousands or decimals"),
                (UNITS.replace("1200", "75%"), "allies.csv:2:6", "not a percentage"),
                (UNITS + ",,20,20\n", "allies.csv:5:1", "no `type`"),
                (UNITS.replace('disordered"', "disordered"), "allies.csv:2:1", "quotation"),
                (UNITS.replace("20,30", "20,"), "allies.csv:3:3", "not a position"),
                (UNITS.replace("morale", "x"), "two columns"),
                (UNITS.split("\n", 1)[1], "no row has the headings"),
                (UNITS.replace("No,", "#REF!,"), "allies.csv:3:1", "a name or a remark"),
                ("A,infantry,9,9\n" + UNITS, "allies.csv:1:1", "above the headings"),
                (UNITS + "Reserve\n", "allies.csv:5:1", "no `type`"),
                (UNITS.replace("10.5", '"10,125"'), "thousands or decimals"),
                ('name,type,x,y,notes\nA,infantry,9,9,"Old\nB,infantry,19,9,has 6"\n', ".csv:2:1", "quotation"),
                ("name,type,x,y,strength,notes\nA,infantry,9,9,1,200\n", "the rest of the strength"),
                (b"PK\3\4", "Save it as CSV")]:
            with self.subTest(words):
                self.assert_refused("allies.csv", text, *words)
        self.assert_refused("scenario.yaml", SCENARIO.replace("allies.csv", "allies.xlsx"), "Save it as CSV")
        self.assert_refused("scenario.yaml", SCENARIO.replace("allies.csv", "alies.csv"),
                            "no file called `alies.csv`")

    def test_a_campaign_keeps_its_spreadsheets(self):
        self.begin({"allies.csv": "name;type;enters turn;enters at\nLate;infantry;2;Gate\n",
                    "scenario.yaml": SCENARIO.replace(
                        "terrain:\n", "terrain:\n  - {name: Gate, kind: entry, at: [0, 9]}\n")})
        self.game = self.desk / "days"
        self.galloper("new", "days", "--campaign", self.write("days.yaml", (
            "Two days\nformat: 1\nname: Days\nbattles:\n"
            "- name: One\nscenario: scenario.yaml\n- name: Two\nscenario: scenario.yaml\n")))
        (self.desk / "allies.csv").unlink()
        self.play("amend", self.write("end.yaml", "why: Night\nend: draw"))
        self.play("run")
        self.assertEqual(self.unit("Late")["enters"], {"turn": 2, "at": "Gate", "chance": 100})
        self.play("verify")


def many(line, count):
    return "".join(line.format(number) for number in range(count))


BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}, *a{n}]\n" for n in range(40))
EXCESSES = {
    "over 4 MB": SCENARIO + "#" * 2 ** 22,
    "aliases are not read": SCENARIO + BOMB,
    "YAML aliases": SCENARIO + "objectives: &a [*a]\n",
    "nested more than 32 deep": SCENARIO + "objectives: " + "[" * 40 + "]" * 40,
    "nested more than 32": SCENARIO + "objectives:\n" + " [\n" * 1_000_000,
    "is nested more": SCENARIO + "objectives:\n" + "- " * 40_000,
    "over 100,000 characters": SCENARIO + "objectives: [" + "1," * 1_000_000,
    "more than 400,000 values": SCENARIO + "objectives: [\n" + " 1,\n" * 1_000_000,
    "more than 20,000 entries": SCENARIO + "objectives:\n" + "  - x\n" * 20_001,
    "at most 12,000 units": SCENARIO.replace(
        "allies.csv", "\n" + many("      - {{name: U{}, type: infantry, at: [9, 9]}}\n", 12_000)),
    "the most is 5,000": SCENARIO.replace(
        "terrain:\n", "terrain:\n" + "  - {kind: wall, line: [[1, 1], [2, 2]]}\n" * 5000),
    "1,001 points": SCENARIO.replace("[[36, 24], ", "[" + many("[36, 24.{}], ", 998)),
    "1,001 objectives": SCENARIO + "objectives:\n" + many("  - {{name: P{}, at: [1, 1]}}\n", 1001),
    "from 0 to 4000": SCENARIO.replace("48.5", "4001"),
}


class Limits(Files):
    def capped(self, *arguments):
        """With 1 GB of memory, and far more time than a refusal takes."""
        def cap():
            resource.setrlimit(resource.RLIMIT_AS, (2 ** 30, 2 ** 30))
            resource.setrlimit(resource.RLIMIT_CPU, (20, 20))
        done = subprocess.run([GALLOPER, *arguments], cwd=self.desk, env=ENVIRONMENT, capture_output=True,
                              text=True, preexec_fn=cap)
        self.assertEqual(done.returncode, REFUSED, done.stderr[:500])
        return done.stderr

    def test_a_scenario_past_each_limit(self):
        self.begin({})
        for words, text in EXCESSES.items():
            with self.subTest(words):
                self.assertIn(words, self.capped("preview", self.write("large.yaml", text.encode())))

    def test_the_other_files(self):
        self.begin({})
        for words, text in [("aliases", BOMB), ("values", "- 1\n" * 1_000_000), ("nested", "[" * 99_000),
                            ("4 MB", " " * 2 ** 23)]:
            self.write("large.yaml", text.encode())
            for command in ["submit", "amend", "rules"]:
                with self.subTest(words=words, command=command):
                    self.assertIn(words, self.capped("-g", self.game, command, "large.yaml"))
        self.assertIn("the most is 200", self.capped("-g", self.game, "submit", self.write(
            "long.yaml", SHEET.replace("    - face 90\n", "    - face 90\n" * 199))))
        self.write("allies.csv", UNITS + many("U{},infantry,9,9\n", 100_000))
        self.assertIn("at most 12,000 units", self.capped("preview", "scenario.yaml"))
        self.write("house.yaml", RULES.replace("napoleonic", "house.yaml"))
        self.assertIn("in a circle", self.capped("rules", "house.yaml"))

    def test_a_flood_of_mistakes_is_cut_short(self):
        said = self.begin({"allies.csv": UNITS + many("U{},tank,9,9\n", 300)}, code=REFUSED).stderr
        self.assertEqual(said.splitlines()[200:], ["There are 100 more errors."])
