"""Games that are made from uploaded files, which can reach nothing but each other."""

import base64
import io
import json
import unicodedata

from PIL import Image

from campaign_game import CAMPAIGN
from house_rules import house
from page_readers import Page, picture_in, text_of
from team_game import message
from umpire import SCENARIO, files_under
from web_server import ServedTest, upload

HEADING = SCENARIO[:SCENARIO.index("    units:\n      - {name: 42nd")]
OWN_FILES = HEADING.replace("napoleonic", "club.yaml") + "    units: allies.csv\n"
UNITS = "name;type;x;y;facing;strength\nJägers;infantry;42;30,5;S;450\n"
RULES = house("napoleonic", "types: {light cavalry: {move: 3}}")
LINKED = "format: 1\nname: The summer\nbattles:\n  - {name: Border, scenario: %s}\n"
FIELD = "table: {width: 60, depth: 48}\nterrain: [{kind: hill, area: [[1, 1], [9, 1], [5, 9]]}]\n"
PICTURED = CAMPAIGN.replace("map:\n", "map:\n  picture: %s\n")
MARKUP = "</script><img src=x onerror=alert(1)>"


def picture():
    file = io.BytesIO()
    Image.new("RGB", (30, 20), "wheat").save(file, "PNG")
    return file.getvalue()


def form_of(main, beside=None, name="ford"):
    return {"name": name, "main": "main.yaml", "files": upload({"main.yaml": main} | (beside or {}))}


class Uploads(ServedTest):
    def make(self, main, beside=None, name="ford"):
        made = self.server.post(f"{self.server.umpire}/games", form_of(main, beside, name)).json()["name"]
        self.game = self.server.folder / made
        return made

    def mistakes(self, main, beside=None):
        """The check and the making of the game must refuse the files in the same words."""
        checked, made = (self.refused(f"{self.server.umpire}/{route}", form_of(main, beside))
                         for route in ["check", "games"])
        self.assertEqual(checked, made)
        return made

    def test_a_scenario_with_its_spreadsheet_and_house_rules_is_previewed_and_played(self):
        beside = {"allies.csv": UNITS.encode("cp1252"), "club.yaml": RULES}
        self.assertRegex(self.mistakes(OWN_FILES, {"club.yaml": RULES}), r"main.yaml, line 18: .*allies.csv")
        self.assertRegex(self.mistakes(OWN_FILES, beside | {"allies.csv": UNITS.replace("infantry", "infntry")}),
                         r"allies.csv, line 2: .*Did you mean `infantry`")
        self.assertRegex(self.mistakes(OWN_FILES, beside | {"club.yaml": RULES.replace("move", "mvoe")}),
                         r"club.yaml, line 4: .*mvoe")
        checked = self.server.post(f"{self.server.umpire}/check", form_of(OWN_FILES, beside) | {"viewer": "ney"})
        self.assertEqual([seat["name"] for seat in checked.json()["seats"]], ["ney", "picton"])
        self.assertGreater(picture_in(base64.b64decode(checked.json()["picture"].split(",")[1])).width, 100)

        self.make(OWN_FILES, beside)
        self.accepted(self.server.link("ford", "ney"), "checkoff: {Lancers: a}\ndeclarations: {Lancers: [advance]}")
        self.change("run", force=True)
        self.assertEqual((self.places()["Lancers"], self.places()["Jägers"]), ([27, 4], [42, 30.5]))
        self.assertIn("Verified.", self.play("verify").stdout)

    def test_a_file_is_found_by_the_name_that_it_has_on_windows_or_a_mac(self):
        for written, sent in [("armies\\allies.csv", "allies.csv"), ("allies.csv", "Allies.CSV"),
                              ("alliés.csv", unicodedata.normalize("NFD", "alliés.csv"))]:
            with self.subTest(written):
                form = form_of(f"{HEADING}    units: {written}\n", {sent: UNITS})
                self.assertEqual(self.server.post(f"{self.server.umpire}/check", form).json()["title"], "The ford")

    def test_a_picture_must_be_one_and_is_shown_only_inside_the_report(self):
        for false in ["<html><script>alert(1)</script></html>", "<svg xmlns='http://www.w3.org/2000/svg'/>", ""]:
            self.assertIn("not a PNG or JPEG", self.mistakes(PICTURED % "map.png", {"map.png": false}))
        self.make(PICTURED % "map.png", {"map.png": picture() + MARKUP.encode()})
        ney = self.server.link("ford", "ney")
        page = self.server.get(ney).text
        self.assertIn("data:image/png;base64," + base64.b64encode(picture()[:30]).decode(), page)
        self.assertNotIn(MARKUP, page)
        for path in [ney, f"{ney}/report", "/static", f"{self.server.umpire}/games/ford"]:
            self.assertEqual(self.server.get(f"{path}/map.png").status, 404)

    def test_a_file_outside_the_upload_is_neither_read_nor_hinted_at(self):
        """Each answer must be the same whether or not the file is on the disk."""
        self.host(name="wavre")
        umpire = self.server.umpire
        uses = [("club.yaml", RULES, lambda name: form_of(SCENARIO.replace("napoleonic", name))),
                ("club.yaml", RULES, lambda name: form_of(SCENARIO.replace("napoleonic", "own.yaml"),
                                                          {"own.yaml": house(name)})),
                ("allies.csv", UNITS, lambda name: form_of(f"{HEADING}    units: {name}\n")),
                ("map.png", picture(), lambda name: form_of(PICTURED % name)),
                ("slow.yaml", "format: 1\nname: slow\nextends: marches\n",
                 lambda name: form_of(CAMPAIGN.replace("{battles: {most turns: 2}}", name))),
                ("border.yaml", SCENARIO, lambda name: form_of(LINKED % name)),
                ("field.yaml", FIELD, lambda name: form_of(CAMPAIGN.replace("Mons,", f"Mons, field: {name},", 1))),
                ("border.yaml", SCENARIO, lambda name: {"name": "ford", "main": name}),
                ("border.yaml", SCENARIO, lambda name: {"name": "ford", "example": name})]
        requests = [(f"{umpire}/{route}", form(name)) for file, _, form in uses for route in ["check", "games"]
                    for name in self.ways_to_name(file)]
        requests += [(f"{umpire}/games/wavre/ruling", {"ruling": ruling % name, "why": "a test"})
                     for file, ruling in [("club.yaml", "rules: %s"), ("club.yaml", "rules: {extends: %s}"),
                                          ("allies.csv", "add: {Allies: %s}")] for name in self.ways_to_name(file)]

        def answers():
            return [(reply.status, reply.text) for reply in (self.server.post(*each) for each in requests)]
        before, without = self.stored(), answers()
        self.assertEqual([request for request, answer in zip(requests, without) if answer[0] != 422], [])
        for file, content, _ in uses:
            self.write(file, content)
        self.assertEqual(answers(), without)
        self.assertEqual(self.stored(), before)
        # The files are good ones, and are read once they are uploaded.
        for file, content, form in uses:
            whole = form(f"../{file}")
            whole["files"] = whole.get("files", []) + upload({file: content})
            self.assertEqual(self.server.post(f"{umpire}/check", whole).json()["seats"][0]["side"], "French")

    def ways_to_name(self, file):
        """The server works in the desk. The last is a slip, to which the command line would suggest the file."""
        return [file, f"../{self.desk.name}/{file}", str(self.desk / file), file.replace(".", "s.")]

    def test_settings_and_templates_in_an_upload_have_no_effect(self):
        names = ["mail.yaml", "../mail.yaml", "templates/report.html", "report.html", ".galloper/links.json",
                 ".git/hooks/post-commit", ".git/config", str(self.desk / "planted.txt")]
        self.make(SCENARIO, dict.fromkeys(names, "# planted\ndeadlines: {zone: UTC, due: Sunday 20:00}\n"))
        self.assertNotIn("# planted", self.server.get(self.server.link("ford", "ney")).text)
        self.assertEqual(self.server.state("ford")["schedule"]["due"], [])
        self.server.stop()
        self.assertEqual([name for name, data in files_under(self.desk).items() if b"# planted" in data], [])
        self.assertNotRegex(self.git("ls-files"), "mail|templates|planted")

    def test_a_games_name_cannot_leave_the_folder(self):
        typed = {"../x": "x", ".galloper": "galloper", "/tmp/y": "tmp-y", "Quatre Bras, 1815": "quatre-bras-1815"}
        for name in ["", "..", "/", "outbox", "a" * 41]:
            self.refused(f"{self.server.umpire}/games", form_of(SCENARIO, name=name))
        self.assertEqual({name: self.make(SCENARIO, name=name) for name in typed}, typed)
        self.assertIn("is taken", self.server.post(f"{self.server.umpire}/games", form_of(SCENARIO, name="X")).text)
        self.assertEqual([path.name for path in self.desk.iterdir()], ["games"])
        self.assertCountEqual([path.name for path in self.server.folder.iterdir()], [".galloper", *typed.values()])

    def test_markup_in_names_and_messages_stays_text(self):
        scenario = SCENARIO
        for name in ["The ford", "Lancers", "Black Wood"]:
            scenario = scenario.replace(name, json.dumps(name + MARKUP))
        self.make(scenario)
        ney, picton = (self.server.link("ford", player) for player in ["ney", "picton"])
        self.change("public", shown=True)
        receipt = self.server.send(picton, message("ney", "Surrender" + MARKUP))
        refusal = self.server.send(ney, json.dumps(MARKUP) + ": a")
        for reply in [receipt, refusal, self.server.get(f"{ney}/sheet")]:
            self.assertEqual(reply.headers["Content-Type"], "text/plain; charset=utf-8")
            self.assertIn(MARKUP, reply.text)
        self.accepted(ney)
        self.change("ruling", ruling=f"announce: {json.dumps('Rain' + MARKUP)}", why=MARKUP)
        for path, words in [(ney, ["The ford", "Lancers", "Surrender", "Rain"]), ("/watch/ford", ["The ford"]),
                            (f"{self.server.umpire}/games/ford/table", ["The ford", "Lancers"])]:
            page = Page(self.server.get(path).text).root
            self.assertEqual([element.tag for element in page.iter() if "onerror" in element.attrib], [])
            for word in words:
                self.assertIn(word + MARKUP, text_of(page))
