"""The schemas describe the files that people write and the files that the program writes."""

import copy
import json
import re
import unittest
from urllib.parse import unquote

import jsonschema
import yaml

from umpire import ALLIED_SCENARIO, REFUSED, ROOT, SCENARIO, SET_UP_ORDERS, SET_UP_SCENARIO, UmpireTest

SCHEMAS = {path.name: json.loads(path.read_text()) for path in (ROOT / "schemas").glob("*.schema.json")}


class EditorLoader(yaml.SafeLoader):
    """Reads as an editor's YAML 1.2 does: keys are text, and so are dates, `no` and `on`."""

    yaml_implicit_resolvers = {
        first: [(tag, form) for tag, form in resolvers if not tag.endswith((":timestamp", ":bool"))]
        for first, resolvers in yaml.SafeLoader.yaml_implicit_resolvers.items()}

    def construct_mapping(self, node, deep=False):
        return {str(key): value for key, value in super().construct_mapping(node, deep).items()}


def load(text):
    return yaml.load(text, EditorLoader)


def faults(kind, document):
    folder, schema = (ROOT / "schemas").as_uri() + "/", SCHEMAS[f"{kind}.schema.json"]
    resolver = jsonschema.RefResolver(f"{folder}{kind}.schema.json", schema,
                                      store={folder + name: other for name, other in SCHEMAS.items()})
    validator = jsonschema.Draft7Validator(schema, resolver=resolver)
    errors = (jsonschema.exceptions.best_match([error]) for error in validator.iter_errors(document))
    return [f"{'/'.join(map(str, error.absolute_path))}: {error.message[:200]}" for error in errors]


def parts_of(schema):
    if isinstance(schema, dict):
        yield schema
    for part in schema.values() if isinstance(schema, dict) else schema if isinstance(schema, list) else []:
        yield from parts_of(part)


def changed(document, path, value):
    """A copy with that value at a path like `sides/0/name`. An ellipsis removes the key."""
    document = copy.deepcopy(document)
    *way, last = [int(step) if step.isdigit() else step for step in path.split("/")]
    parent = document
    for step in way:
        parent = parent[step]
    if value is ...:
        del parent[last]
    else:
        parent[last] = value
    return document


class Schemas(unittest.TestCase):
    def test_there_is_a_valid_draft_7_schema_for_each_format(self):
        self.assertEqual(sorted(name.split(".")[0] for name in SCHEMAS),
                         ["campaign", "case", "mail", "report", "rules", "ruling", "scenario", "sheet"])
        for schema in SCHEMAS.values():
            jsonschema.Draft7Validator.check_schema(schema)
            self.assertEqual(schema["$schema"], "http://json-schema.org/draft-07/schema#")
            self.assertNotIn("$id", schema)

    def test_every_property_has_a_description(self):
        self.assertEqual([(name, key) for name, schema in SCHEMAS.items() for part in parts_of(schema)
                          for key, value in part.get("properties", {}).items() if "description" not in value], [])

    def test_every_reference_is_to_a_file_in_the_same_folder(self):
        for name, schema in SCHEMAS.items():
            for reference in {part["$ref"] for part in parts_of(schema) if "$ref" in part}:
                file, *way = re.split("#?/", unquote(reference))
                part = SCHEMAS[file or name]
                for step in way:
                    self.assertIn(step, list(part), reference)
                    part = part[step]

    def test_a_ruling_may_change_each_table_of_the_rules(self):
        self.assertEqual(set(SCHEMAS["ruling.schema.json"]["properties"]["rules"]["properties"]),
                         set(SCHEMAS["rules.schema.json"]["properties"]) - {"format", "extends", "changed"})


def plain_file(path):
    return load(path.read_text(encoding="utf-8"))


def examples_in(page):
    return re.findall(r"(?s)```yaml\n(.*?)```", (ROOT / "docs" / page).read_text(encoding="utf-8"))


def case_without_meant_slips(path):
    """Leaves out the sheets of a turn that expects them to be `refused`. A case named `trap-*` may also have
    sheets that YAML cannot parse: then they are left out too, and the rest of it must still conform."""
    try:
        case = plain_file(path)
    except yaml.YAMLError:
        if not path.name.startswith("trap-"):
            raise
        case = load(re.sub(r"(?m)^sheets:\n( .*\n)+", "", path.read_text(encoding="utf-8")))
    for turn in [case, *case.get("then", [])]:
        if "refused" in turn:
            turn.pop("sheets", None)
    return case


class WrittenByPeople(unittest.TestCase):
    def conform(self, kind, *patterns, read=plain_file):
        paths = sorted(path for pattern in patterns for path in ROOT.glob(pattern))
        self.assertNotEqual(paths, [])
        for path in paths:
            with self.subTest(str(path.relative_to(ROOT))):
                self.assertEqual(faults(kind, read(path)), [])

    def test_example_scenarios(self):
        self.conform("scenario", "examples/*/scenario.yaml")

    def test_example_campaigns_and_their_scenarios(self):
        self.conform("campaign", "examples/*/campaign.yaml")
        for path in ROOT.glob("examples/*/campaign.yaml"):
            self.conform("scenario", *(str(other.relative_to(ROOT)) for other in path.parent.glob("*.yaml")
                                       if other != path))

    def test_example_sheets(self):
        self.conform("sheet", "examples/*/turn-*/*.yaml")

    def test_rule_sets(self):
        self.conform("rules", "src/assets/rules/*.yaml", "tests/cases/*/house/*.yaml")

    def test_cases(self):
        self.conform("case", "tests/cases/*/*.yaml", read=case_without_meant_slips)

    def test_the_mail_settings_in_the_manual(self):
        [example] = examples_in("mail.md")
        self.assertEqual(faults("mail", load(example)), [])

    def test_the_manual_on_teams_paces_corrections_and_campaigns(self):
        for page, kinds in [("teams.md", ["scenario", "sheet", "sheet"]),
                            ("paces.md", ["sheet", "scenario", "sheet", "sheet", "sheet"]),
                            ("corrections.md", ["ruling"]), ("campaigns.md", ["campaign"])]:
            for kind, example in zip(kinds, examples_in(page), strict=True):
                with self.subTest(page=page, kind=kind):
                    self.assertEqual(faults(kind, load(example)), [])

    def test_every_way_of_writing_a_sheet(self):
        self.assertEqual(faults("sheet", load("""
            game: wall
            turn: 1
            player: ney
            salt:
            until: 4
            checkoff: {A: a c, B: "a, c", C: ac, D: [a, c], E: all, F: none, G: }
            declarations:
              A: fire
              B: [fire, {if enemy charges: form square}, "if disordered, rally"]
              C: {a: advance, b c: [{if enemy in square: move off}, charge]}
              D: |
                if enemy within 12: form line
                advance
              E:
                if enemy charges: fire
              F: {all: advance, on detection: [reveal all], on displacement: fall back}
            """)), [])


class WrittenByTheProgram(UmpireTest):
    def conforms_to_the_end(self, turns):
        players = [player["name"] for player in self.status()["players"]]
        for _ in range(turns):
            if self.status()["result"]:
                break
            for player in players:
                self.assertEqual(faults("sheet", load(self.play("sheet", player).stdout)), [])
            self.play("autoplay")
            for sheet in (self.game / "sheets").iterdir():
                self.assertEqual(faults("sheet", load(sheet.read_text(encoding="utf-8"))), [])
        status = self.status()
        for turn in range(status["played"] + 1):
            for viewer in [*players, "umpire", "spectator"]:
                with self.subTest(turn=turn, viewer=viewer):
                    self.assertEqual(faults("report", self.report(viewer, "--turn", turn)), [])
        return status

    def test_the_tutorial_from_set_up_to_result(self):
        self.galloper("new", "ford", "--scenario", "tutorial", "--seed", "tests")
        self.assertIsNotNone(self.conforms_to_the_end(6)["result"])

    def test_allies_and_reinforcements_from_set_up_to_result(self):
        self.new(ALLIED_SCENARIO)
        self.assertIsNotNone(self.conforms_to_the_end(3)["result"])

    def test_rules_that_extend_others(self):
        self.new(re.sub(r", strength: \d+", "", SCENARIO).replace("napoleonic", "skirmish"))
        self.assertIsNotNone(self.conforms_to_the_end(3)["result"])

    def test_a_standing_sheet_with_a_sequence_for_a_command_and_a_withdrawal(self):
        self.new(ALLIED_SCENARIO.replace("enters: {turn: 2", "enters: {turn: 3"))
        self.play("submit", self.sheet("picton", """
            until: 3
            checkoff: {Kempt: a}
            declarations:
              Kempt: advance 9 then deploy from (4, 20) to (16, 20) facing S
            """))
        self.play("run", "--force", self.sheet("ney", """
            until: 3
            checkoff: {Lancers: all}
            declarations:
              Lancers: exit by Brussels
            """))
        self.assertEqual(self.conforms_to_the_end(2)["result"]["ending"], "withdrawal")
        self.assertEqual(self.unit("Lancers")["presence"], "exited")

    def test_an_open_table_and_the_reports_of_a_whole_game(self):
        self.new(SCENARIO + "fog: table\n")
        self.assertIsNotNone(self.conforms_to_the_end(3)["result"])
        for turn in self.report("after-action") + self.report("spectator", "--history"):
            self.assertEqual(faults("report", turn), [])

    def test_serials_from_their_set_up_to_a_fight(self):
        self.new(SET_UP_SCENARIO)
        for viewer in ["ney", "picton", "umpire", "spectator"]:
            report = self.report(viewer)
            self.assertEqual((report["turn"], faults("report", report)), (-1, []))
        self.assertEqual(faults("sheet", load(self.play("sheet", "ney").stdout)), [])
        self.play("run", self.sheet("ney", SET_UP_ORDERS, turn=0))
        self.play("run", "--force", self.sheet("ney", """
            declarations:
              Serial A:
                all: [send 1 blocks to Brussels, "double up then move to (60, 45) then form field"]
                on detection: reveal all
            """))
        self.conforms_to_the_end(5)
        history = self.report("umpire", "--history")
        self.assertLessEqual({"move", "reveal", "fire", "melee", "tie"},
                             {event["kind"] for turn in history for event in turn["events"]})
        self.assertLessEqual({"in serial", "lifted"},
                             {unit["presence"] for turn in history for unit in turn["units"]})

    def played_out(self, scenario):
        """Checks every report of a whole game, and gives the kinds of event that the umpire saw."""
        self.galloper("new", "ford", "--scenario", scenario, "--seed", "tests")
        self.play("autoplay", "--turns", 99)
        status = self.status()
        self.assertIsNotNone(status["result"])
        for viewer in [*(player["name"] for player in status["players"]), "spectator", "umpire"]:
            history = self.report(viewer, "--history")
            self.assertEqual(len(history), status["played"] + 1)
            for report in history:
                with self.subTest(turn=report["turn"], viewer=viewer):
                    self.assertEqual(faults("report", report), [])
        return {event["kind"] for report in history for event in report["events"]}

    def test_mollwitz_from_set_up_to_result(self):
        self.assertIn("fire", self.played_out("mollwitz"))

    def test_maida_from_set_up_to_result(self):
        self.assertIn("fire", self.played_out("maida"))

    def test_the_demonstration(self):
        self.galloper("demo", "ford")
        for viewer in [player["name"] for player in self.status()["players"]] + ["umpire"]:
            self.assertEqual(faults("report", self.report(viewer)), [])


class TheUmpiresGame(UmpireTest):
    """Plays the manual's own examples."""

    def conforming(self, *viewers):
        """The latest reports, which conform, as do the pre-filled sheets of those who are awaited."""
        for player in self.status()["waiting"]:
            self.assertEqual(faults("sheet", load(self.play("sheet", player).stdout)), [])
        reports = [self.report(viewer) for viewer in viewers]
        for report in reports:
            self.assertEqual(faults("report", report), [])
        return reports

    def test_couriers_a_deputy_a_ruling_and_a_rewind(self):
        scenario, messages, absence = examples_in("teams.md")
        self.new(scenario, "wavre")
        self.play("run", "--force", self.write("grouchy.yaml", messages))
        thielmann, umpire = self.conforming("thielmann", "umpire")
        self.assertEqual([message["from"] for message in thielmann["messages"]], ["grouchy"])
        self.assertEqual({dispatch["state"] for dispatch in umpire["dispatches"]}, {"on the road", "arrived"})

        self.play("run", "--force", self.write("gerard.yaml", absence))
        [gerard] = self.conforming("gerard")
        self.assertEqual(gerard["orders"]["deputy"], "grouchy")
        self.assertTrue(gerard["messages"][0]["sketch"])
        self.assertEqual({(unit["presence"], unit["morale"], "last_seen_at" in unit) for unit in gerard["units"]},
                         {("out of sight", None, True)})
        for path, value in [("units/0/morale", 80), ("units/0/seen", ...), ("messages/0/turn", ...),
                            ("couriers/held", "no"), ("pace", ...)]:
            self.assertNotEqual(faults("report", changed(gerard, path, value)), [], path)

        [ruling] = examples_in("corrections.md")
        self.play("rewind", "--to", 0, "--replay", "--why", "a slip", "--amend", self.write("ruling.yaml", ruling))
        [grouchy] = self.conforming("grouchy")
        self.assertIn("The umpire has stepped in.", grouchy["notices"])

    def test_a_dispatch_that_is_captured_and_held(self):
        scenario, messages, _ = examples_in("teams.md")
        self.new(scenario.replace("within: 3", "within: 3, chance: 100, held: yes").replace("[70, 40]", "[38, 9]"),
                 "wavre")
        self.play("run", "--force", self.write("grouchy.yaml", messages))
        self.play("dispatches", "stop", 2)
        thielmann, umpire = self.conforming("thielmann", "umpire")
        self.assertTrue(thielmann["messages"][0]["captured"])
        self.assertLessEqual({("captured", True), ("stopped", False)},
                             {(each["state"], each.get("held", False)) for each in umpire["dispatches"]})

    def test_each_kind_of_pause(self):
        lists, scenario, options, answers, pick = examples_in("paces.md")
        self.new(scenario, "yard", seed="3")
        self.play("run", "--force")
        for step, player, sheet in [("lists", "south", lists), ("options", "south", options),
                                    ("answers", "north", answers), ("pick", "south", pick)]:
            own, umpire = self.conforming(player, "umpire")
            self.assertEqual((own["pause"]["step"], umpire["pause"]["step"]), (step, step))
            self.play("run", "--force", self.write("sheet.yaml", sheet))
        self.assertNotEqual(faults("report", changed(own, "pause/questions/0/enemies", ...)), [])
        self.play("autoplay")
        south, _ = self.conforming("south", "spectator")
        self.assertEqual(south["orders"]["waive"], "b c")
        [exchange] = [event for event in south["events"] if event["kind"] == "exchange" and event["phase"] == "a"]
        self.assertEqual([option["action"] for option in exchange["options"] if option["picked"]], ["take cover"])

    def test_a_campaigns_second_battle(self):
        [campaign] = examples_in("campaigns.md")
        self.write("campaign.yaml", campaign)
        for name in ["genappe.yaml", "the-dyle.yaml", "mont-saint-jean.yaml"]:
            self.write(name, (ROOT / "examples/june-1815" / name).read_bytes())
        self.galloper("new", "ford", "--campaign", "campaign.yaml", "--seed", "tests")
        self.play("amend", self.write("ruling.yaml", "{why: to get on, end: French}"))
        [ney] = self.conforming("ney")
        self.assertEqual((ney["result"]["ending"], ney["result"]["leads_to"]), ("ruling", "The Dyle"))
        self.play("run")
        ney, _, _ = self.conforming("ney", "umpire", "spectator")
        self.assertEqual((ney["battle"], ney["earlier_battles"][0]["name"]), (2, "Quatre Bras"))
        self.assertEqual(load(self.play("sheet", "ney").stdout)["battle"], 2)


class BadFiles(UmpireTest):
    """The program is asked too, so that a schema is no stricter than it is."""

    def both_refuse(self, kind, good, command, changes, file="file.yaml"):
        self.assertEqual(faults(kind, good), [])
        for path, value in changes:
            with self.subTest(path=path, value=value):
                bad = changed(good, path, value)
                self.assertNotEqual(faults(kind, bad), [])
                self.write(file, yaml.safe_dump(bad, allow_unicode=True, sort_keys=False, width=1000))
                self.galloper(*command, code=REFUSED)
        self.write(file, yaml.safe_dump(good, allow_unicode=True, sort_keys=False, width=1000))
        self.galloper(*command)

    def test_sheets(self):
        self.new()
        self.both_refuse("sheet", load(self.play("sheet", "ney").stdout), ["-g", "ford", "check", "file.yaml"], [
            ("player", ...), ("turn", ...), ("game", ...), ("turn", "soon"), ("orders", "fire"), ("until", 0),
            ("until", "soon"), ("checkoff", ["Lancers"]), ("checkoff/Lancers", 12),
            ("declarations", {"Lancers": [{"enemy charges": "charge"}]}),
            ("declarations", {"Lancers": {"on reflection": "hold"}})])

    def test_sheets_with_messages(self):
        scenario, messages, _ = examples_in("teams.md")
        self.new(scenario, "wavre")
        good = changed(load(messages), "messages/0/text", "March to the guns.")
        self.both_refuse("sheet", good, ["-g", "wavre", "check", "file.yaml"], [
            ("battle", 0), ("step", "options"), ("picks", {"Dragoons": 1}), ("waive", 3), ("deputy", ["gerard"]),
            ("messages/0/to", ...), ("messages/0/sketch", "perhaps"), ("messages/0/by", "pigeon"),
            ("messages/0/text", "x" * 4001), ("messages/1", "Yield!"), ("hand over", ["Cavalry"])])

    def test_rulings(self):
        self.new(examples_in("teams.md")[0])
        good = load(examples_in("corrections.md")[0]) | load("""
            format: 1
            units:
              Dragoons: {at: [26, 10], formation: column, strength: 300, morale: 60, status: none, quality: raw}
            add: {French: [{name: Hussars, type: light cavalry, enters: {turn: 2, at: Gembloux}}]}
            remove: [Landwehr]
            hand over: {Cavalry: gerard}
            terrain: [{name: Gembloux, kind: entry, at: [20, 0]}]
            remove terrain: Limale wood
            rules: {types: {infantry: {move: 4}}}
            end: by the score
            """)
        self.both_refuse("ruling", good, ["-g", "ford", "amend", "file.yaml"], [
            ("format", 2), ("weather", "rain"), ("visibility", "poor"), ("units/Dragoons/type", "infantry"),
            ("units/Dragoons/strength", -1), ("units/Dragoons/status", "in melee"), ("add/French/0/enters", ...),
            ("terrain/0/kind", ...), ("reveal", ["Uhlans"]), ("rules", "skirmish"), ("rules/typs", {}),
            ("rules/types/infantry/move", "far"), ("end", ["French"])])
        self.assertNotEqual(faults("ruling", {"why": "nothing follows"}), [])

    def test_campaigns(self):
        self.write("ford.yaml", SCENARIO)
        good = load("""
            format: 1
            name: Two fords
            stragglers: 40%
            experience: {winners: 5, promotions: {raw: green}}
            battles:
              - {name: First, scenario: ford.yaml, next: {French: Second, Allies: none, draw: Second}}
              - {name: Second, scenario: ford.yaml}
            """)
        self.both_refuse("campaign", good, ["new", "ford", "--campaign", "file.yaml"], [
            ("format", ...), ("name", ...), ("battles", []), ("stragglers", 101), ("disbanded below", -1),
            ("experience/winners", "many"), ("experience/draw", 1), ("battles/0/scenario", ...),
            ("battles/0/next/draw", ...), ("battles/0/next", ["Second"])])

    def test_set_up_sheets(self):
        self.new(SET_UP_SCENARIO)
        good = {"game": "ford", "turn": 0, "player": "ney", **load(SET_UP_ORDERS)}
        self.both_refuse("sheet", good, ["-g", "ford", "check", "file.yaml"], [
            ("turn", -1), ("serials/0/name", ...), ("serials/0/units", ...), ("serials/0/at", ...),
            ("serials/1/at", [30, 30]), ("serials/0/blocks", 0), ("serials/0/formation", "square"),
            ("serials/0/dummies", 1), ("serials/1/enters/turn", 0)])

    def test_scenarios_with_a_set_up(self):
        self.both_refuse("scenario", load(SET_UP_SCENARIO), ["new", "ford", "--scenario", "file.yaml"], [
            ("sides/0/set up", ...), ("sides/0/set up", {"dummies": 1}), ("sides/0/set up/dummies", -1),
            ("sides/0/set up/zone", [[0, 0], [9, 9]]), ("sides/0/set up/entries/0/turn", ...),
            ("sides/0/march rates/foot/road", ...), ("sides/0/commands/0/exhaustion", 0),
            ("sides/1/units/0/enters", {"turn": 1, "at": "Brussels"}),
            ("sides/1/units/0/status", "out of command")])

    def test_scenarios(self):
        self.both_refuse("scenario", load(SCENARIO), ["new", "ford", "--scenario", "file.yaml"], [
            ("format", 2), ("rules", ...), ("fog", "thick"), ("turns", 0), ("weather", "rain"),
            ("pace", "slow"), ("couriers", {"pace": 0}), ("couriers", {"chance": 101}),
            ("couriers", {"held": "maybe"}), ("couriers", {"speed": 12}),
            ("table/width", 5000), ("terrain/0/area", [[0, 0], [1, 1]]), ("terrain/0/line", [[0, 0], [1, 1]]),
            ("sides/1", ...), ("sides/0/serials", [{"name": "A"}]), ("sides/0/players/0/name", "umpire"),
            ("sides/0/units/0/at", ...), ("sides/0/units/0/at", [1, 2, 3]), ("sides/0/units/0/facing", "up"),
            ("sides/0/units/0/morale", 101), ("sides/0/units/0/status", ["in melee"])])

    def refused_as_rules(self, good, changes, scenario=SCENARIO):
        scenario = self.write("scenario.yaml", re.sub("(?m)^rules: .*", "rules: file.yaml", scenario))
        self.both_refuse("rules", good, ["new", "ford", "--scenario", scenario], changes)

    def test_rule_sets_that_stand_alone(self):
        self.refused_as_rules(load((ROOT / "src/assets/rules/napoleonic.yaml").read_text()), [
            ("melee", ...), ("sight/range", ...), ("melee/losses/won", ...), ("types/infantry/arm", ...),
            ("victory/abandoned", ...), ("victory/abandoned", 101),
            ("formations/square", "none"), ("turn/source", "mine"), ("types/infantry/arm", "navy"),
            ("chart/fires/moves", ["safe"] * 4), ("chart/charges/holds", ["stands"] * 3)])

    def test_rule_sets_with_hit_dice_and_blocks(self):
        self.refused_as_rules(load((ROOT / "src/assets/rules/brigade.yaml").read_text()), [
            ("hit dice", ...), ("morale grades", ...), ("fire", {"die": [100], "least": 0}),
            ("hit dice/melee/needs", ...), ("hit dice/fire/saves/hard cover/add", 1), ("exhaustion/at", 0),
            ("limits/once a turn", ["rally"]), ("types/linear infantry/base", ...), ("stationary/unit", ...),
            ("types/linear infantry/dice", "2 a man"), ("movement/chains/0/form", ...), ("blocks/bubble", ...),
            ("blocks/needs/foot artillery", 0.3), ("blocks/foot/a road admits", ...)], SET_UP_SCENARIO)

    def test_rule_sets_with_stands_and_army_points(self):
        good = plain_file(ROOT / "src/assets/rules/seven-years-war.yaml")
        self.both_refuse("rules", good, ["rules", "file.yaml"], [
            ("stands/last stand", "stays"), ("penetration/add", 1), ("retiring/die", 21), ("routing/veer", 91),
            ("leaders/ratings/prussian/0", 3), ("army points/wavering", 1), ("captured guns/hauled", "far"),
            ("poor drill/wheel", 0), ("poor drill/better/Prussian foot/oblique", 90),
            ("morale grades/routers", "stop"), ("weapons/musket/4", "2 on 4"), ("formations/column/files", 0),
            ("types/infantry/per stand", 0)])

    def test_rule_sets_with_a_clock(self):
        self.both_refuse("rules", plain_file(ROOT / "src/assets/rules/battalion.yaml"), ["rules", "file.yaml"], [
            ("morale clock/starts at", 25), ("sniping/hits on", 0), ("melee by stands/destroys at", 100),
            ("melee by stands/dispersed/by", "cavalry"), ("supports/within", "near"), ("derived morale/rout", 4),
            ("formations/square/lost stands", "return"), ("formations/regimental square/closes", "behind")])

    def test_rule_sets_that_extend_another(self):
        good = {"format": 1, "name": "house", "extends": "napoleonic", "sight": {"range": 30},
                "types": {"infantry": {"move": 4}}, "fire": {"modifiers": {"enfilade": "none"}}, "blocks": "none"}
        self.refused_as_rules(good, [
            ("name", ...), ("sight/rang", 30), ("sight/range", "none"), ("types/infantry/move", "far")])

    def test_cases(self):
        good = {"scenario": load(SCENARIO), "sheets": {"ney": {"checkoff": {"Lancers": "a"}}},
                "expect": {"units": {"Lancers": {"strength": "above 0"}}}, "then": [{"red": "French"}]}
        self.both_refuse("case", good, ["try", "file.yaml"], [
            ("scenario", ...), ("scenario/table", ...), ("sheets/ney/checks", "a"), ("expect/weather", "rain"),
            ("dice", {"luck": {"Lancers": 1}}), ("expect/units/Lancers/strength", "plenty"),
            ("then/0/scenario", "tutorial")])

    def refused_as_mail(self, good, changes):
        """With no game in the folder and no `fetch` in what is accepted, no server is asked."""
        self.both_refuse("mail", load(good), ["tick"], changes, file="mail.yaml")

    def test_mailboxes(self):
        self.refused_as_mail("""
            format: 1
            address: games@example.org
            umpire: you@example.org
            send: {server: "smtp://127.0.0.1:1", login: me, token: {environment: TOKEN}, tls: none, timeout: 5 s}
            login: games
            password: {command: cat password}
            certificate: own.pem
            backup: none
            """, [
            ("format", 2), ("address", ...), ("umpire", ...), ("umpire", "You <you@example.org>"), ("port", 25),
            ("password", "swordfish"), ("password", {}), ("password/environment", "PASSWORD"),
            ("token", {"command": "cat token"}), ("fetch", "pop3://127.0.0.1:1"), ("fetch", {"sendmail": "true"}),
            ("send", "smtp://me:swordfish@127.0.0.1:1"), ("send/server", ...), ("send/sendmail", "true"),
            ("send/tls", "perhaps"), ("send/timeout", 5)])

    def test_deadlines(self):
        self.refused_as_mail("""
            deadlines: {zone: Europe/London, due: [Wednesday 20:00, Sun 8pm, "07:30"], at least: 1 day and 12 hours,
                        grace: 0, remind: an hour, early: never, extension: 2d, missed: computer}
            """, [
            ("deadlines/zone", ...), ("deadlines/zone", "localtime"), ("deadlines/due", ...),
            ("deadlines/due", "Sunday"), ("deadlines/due/0", "25:00"), ("deadlines/grace", "never"),
            ("deadlines/remind", "2 fortnights"), ("deadlines/missed", "forfeit"), ("deadlines/every", "week"),
            ("login", "games")])

    def test_reports(self):
        self.new()
        self.play("run", "--force")
        good = self.report("ney")
        for path, value in [("result", ...), ("units/0/morale", ...), ("units/0/status", "down"),
                            ("contacts/0/morale", 80), ("events/0/kind", "rumour"), ("dice/0/next", "abc"),
                            ("rules/melee", ...), ("secret", "0" * 64), ("frames", ...), ("salt", 7),
                            ("frames", [{"phase": "a", "changed": [{"unit": {}, "was": {"at": [1, 1]}}]}])]:
            with self.subTest(path):
                self.assertNotEqual(faults("report", changed(good, path, value)), [])
