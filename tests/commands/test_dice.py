"""A player can check their side's dice from their own reports, with nothing but BLAKE2b."""

import hashlib
import json

from umpire import SCENARIO, UmpireTest

SIDES = {"ney": "French", "picton": "Allies"}
FIRE = "checkoff: {Légion d'Hanovre: a}\ndeclarations: {Légion d'Hanovre: fire}\n"
SEED_LABEL = "a seed can be guessed"


def hashed(text):
    return hashlib.blake2b(text.encode(), digest_size=32).hexdigest()


def keyed(key, *parts):
    message = "".join(f"{part}\n" for part in parts)
    return hashlib.blake2b(message.encode(), key=bytes.fromhex(key), digest_size=32).hexdigest()


def turn_key(record):
    return keyed(record["secret"], "turn", " ".join(sorted(record["salts"])))


def recomputed(key, roll):
    fair_below = (2 ** 64 - 1) // roll["faces"] * roll["faces"]
    digest = keyed(key, roll["phase"], roll["purpose"], roll["unit"], roll["index"])
    while int(digest[:16], 16) >= fair_below:
        digest = keyed(digest, "again")
    return int(digest[:16], 16) % roll["faces"] + 1


def rolls_in(report):
    return [roll for event in report["events"] for roll in event.get("rolls", [])]


class Dice(UmpireTest):
    def game_secret(self):
        return json.loads((self.game / "game.json").read_bytes())["secret"]

    def audit(self, player):
        """Checks every commitment and roll in the player's reports, and gives the purposes that were met."""
        purposes, commitment = set(), None
        for turn in range(self.status()["played"] + 1):
            report = self.report(player, "--turn", turn)
            [record] = report["dice"]
            self.assertEqual(record["side"], report["side"])
            if turn > 0:
                self.assertEqual(hashed(record["secret"]), commitment)
            commitment = record["next"]
            for roll in rolls_in(report):
                self.assertIn(roll["unit"], [report["side"], *(unit["name"] for unit in report["units"])])
                self.assertEqual(roll["value"], recomputed(turn_key(record), roll), roll)
                purposes.add(roll["purpose"])
        return purposes

    def first_turn(self, folder, french, allied=""):
        self.new(folder=f"{folder}/ford")
        self.play("run", self.sheet("ney", french), self.sheet("picton", allied))
        return self.report("ney")

    def test_every_roll_of_a_fight_can_be_recomputed(self):
        self.new()
        self.play("run", self.sheet("ney", FIRE + "salt: Vive l'Empereur\n"), self.sheet("picton", """
            salt: Scotland for ever
            checkoff: {42nd Foot: a}
            declarations: {42nd Foot: advance 2}
            """))
        self.play("run", self.sheet("ney", FIRE.replace("fire", "charge"), turn=2),
                  self.sheet("picton", "checkoff: {42nd Foot: a}\ndeclarations: {42nd Foot: charge}\n", turn=2))
        self.assertLessEqual({"red", "situation", "fire", "melee"}, self.audit("ney") | self.audit("picton"))

    def test_every_roll_of_a_game_with_no_seed_can_be_recomputed(self):
        self.new(seed=None)
        self.play("autoplay", "--turns", 3)
        for player in SIDES:
            self.assertIn("red", self.audit(player))

    def test_every_roll_of_the_demonstration_can_be_recomputed(self):
        self.galloper("demo", "ford")
        for player in self.status()["players"]:
            self.assertLessEqual({"red", "fire"}, self.audit(player["name"]))

    def test_a_seeds_secrets_never_change(self):
        report = self.first_turn("one", FIRE)
        self.assertEqual(self.game_secret(), hashed("seed\ntests"))
        self.assertEqual(report["dice"][0]["secret"], keyed(self.game_secret(), "side", "French", 1))

    def test_both_sides_are_shown_the_sorted_hashes_of_the_salts_and_not_the_words(self):
        self.first_turn("one", "salt: saltpetre\n", "salt: brimstone\n")
        for player in SIDES:
            self.assertEqual(self.report(player)["dice"][0]["salts"],
                             sorted([hashed("saltpetre"), hashed("brimstone")]))
        self.assertNotIn("brimstone", self.play("report", "ney").stdout + json.dumps(self.report("ney")))
        self.play("run", "--force")
        self.assertEqual(self.report("ney")["dice"][0]["salts"], [])

    def test_either_players_salt_changes_the_dice(self):
        reports = [self.first_turn("plain", FIRE), self.first_turn("french", FIRE + "salt: saltpetre\n"),
                   self.first_turn("allied", FIRE, "salt: brimstone\n")]
        self.assertEqual(len({report["dice"][0]["secret"] for report in reports}), 1)
        self.assertEqual(len({json.dumps(rolls_in(report)) for report in reports}), 3)

    def test_nothing_else_in_a_sheet_changes_the_dice(self):
        plain = self.first_turn("plain", FIRE)
        fussy = self.first_turn("fussy", f"""
            # A comment, a key, another order of entries, lines that do not hold, and a move elsewhere.
            key: {plain["key"]}
            declarations:
              Lancers: advance 1
              LÉGION D'HANOVRE: ["if morale below 5: rally", fire]
            checkoff: {{Lancers: a b, Légion d'Hanovre: a}}
            """, "checkoff: {Jägers: c}\ndeclarations: {Jägers: face W}\n")
        self.assertIn("fire", [roll["purpose"] for roll in rolls_in(plain)])
        self.assertEqual((fussy["dice"], rolls_in(fussy)), (plain["dice"], rolls_in(plain)))

    def test_a_turn_that_is_taken_back_and_played_again_has_the_same_dice(self):
        self.new(seed=None)
        self.play("run", "--force")
        first = self.report("umpire")
        self.git("reset", "--quiet", "--hard", "turn/0")
        self.git("tag", "--delete", "turn/1")
        self.play("run", "--force")
        self.assertEqual(self.report("umpire"), first)

    def test_only_a_seeded_game_is_labelled(self):
        for folder, seed in [("seeded", "tests"), ("random", None)]:
            self.new(folder=folder, seed=seed)
            self.assertEqual(self.report("ney")["seeded"], seed is not None)
            for kind in ["html", "text"]:
                self.assertEqual(SEED_LABEL in self.play("report", "ney", "--format", kind).stdout, bool(seed))

    def test_games_with_no_seed_have_secrets_of_their_own(self):
        secrets = set()
        for folder in ["one/ford", "two/ford"]:
            self.new(SCENARIO, folder, seed=None)
            secrets.add(self.game_secret())
        self.assertEqual(len(secrets), 2)

    def test_a_report_holds_no_secret_but_its_own_sides_for_the_turn_just_played(self):
        self.new(seed="a-seed-to-keep-quiet")
        self.play("autoplay", "--turns", 2)
        secrets = {(side, turn): keyed(self.game_secret(), "side", side, turn)
                   for side in SIDES.values() for turn in range(5)}
        secrets |= {"game": self.game_secret(), "seed": "a-seed-to-keep-quiet"}
        secrets |= {player: self.report(player)["key"] for player in SIDES}
        for player, side in SIDES.items():
            for turn in range(3):
                for kind in ["html", "json", "text"]:
                    text = self.play("report", player, "--turn", turn, "--format", kind).stdout
                    self.assertEqual([name for name, secret in secrets.items() if secret in text],
                                     [(side, turn), player])
