"""Plays every example with fixed dice, and compares one digest of all their turns with the one in signature.txt.

It changes with the examples, the built-in rules, the computer player or the adjudicator. If the adjudicator is
the cause, raise `adjudicator_revision` as well."""

import hashlib
import os
import subprocess
import sys
import tempfile
from pathlib import Path

TESTS = Path(__file__).resolve().parent
ENVIRONMENT = os.environ | {"XDG_CONFIG_HOME": str(TESTS / "settings")}


def output_of(*words: object) -> bytes:
    return subprocess.run([str(word) for word in words], env=ENVIRONMENT, check=True, stdout=subprocess.PIPE).stdout


def sources() -> list[list[str]]:
    """A campaign plays its own scenarios."""
    examples = sorted((TESTS.parent / "examples").iterdir())
    return [[f"--{kind}", example.name] for example in examples for kind in ["scenario", "campaign"]
            if (example / f"{kind}.yaml").exists()]


def signature_of(galloper: str) -> str:
    digest = hashlib.sha256()
    for source in sources():
        with tempfile.TemporaryDirectory() as folder:
            game = Path(folder) / "game"
            output_of(galloper, "new", game, *source, "--seed", "signature")
            output_of(galloper, "-g", game, "autoplay", "--turns", 999)
            # The id of each sheet, state and JSON report in each commit.
            digest.update(output_of("git", "-C", game, "log", "--reverse", "--format=", "--raw",
                          "--no-abbrev", "--no-renames", "--", "state.json", "sheets", "reports/*.json"))
    return digest.hexdigest()


if __name__ == "__main__":
    found, kept = signature_of(sys.argv[1]), (TESTS / "signature.txt").read_text().strip()
    print(found)
    sys.exit(None if found == kept else f"tests/signature.txt has {kept}")
