"""Reads letters as `email.message_from_bytes` does, but quickly enough for reports of a megabyte."""

import email
import email.policy
import functools
import re

# Python parses a header afresh each time that it is asked for, and its headers cannot be changed.
POLICY = email.policy.default.clone(header_factory=functools.lru_cache(4096)(email.policy.default.header_factory))
BASE64_LINES = re.compile(rb"\n((?:[A-Za-z0-9+/]{60,76}\r?\n){20,}+)")
STAND_IN = "<base64 lines>\n"


def parsed(raw):
    """Python's parser is slow over each line, so long runs of base64 are kept from it and put back afterwards."""
    runs = []

    def set_aside(match):
        runs.append(match[1].decode())
        return b"\n" + STAND_IN.encode()

    letter = email.message_from_bytes(BASE64_LINES.sub(set_aside, raw), policy=POLICY)
    for part in letter.walk():
        if part["Content-Transfer-Encoding"] == "base64" and not part.is_multipart():
            part.set_payload(re.sub(STAND_IN, lambda _: runs.pop(0), part.get_payload()))
    # A run that was anywhere else means that the letter must be read the slow way.
    return email.message_from_bytes(raw, policy=POLICY) if runs else letter


def subject_of(raw):
    return email.message_from_bytes(re.split(rb"\n\r?\n", raw, maxsplit=1)[0], policy=POLICY)["Subject"]
