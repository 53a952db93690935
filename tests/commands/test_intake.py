"""Sheets in mail as it really arrives: each is read as its writer meant it, or refused with the cause."""

import re
import textwrap
from datetime import timedelta, timezone
from email.utils import format_datetime

from mail_clients import (ENCODINGS, FORWARDED, PDF, QUOTATIONS, SIGNATURES, WORD, as_apple_mail, as_bare_html,
                          as_gmail, as_outlook, as_preformatted, as_thunderbird, attached, enclosed, flat, flowed,
                          mixed, multipart, page, part, quoted, unclosed, wrapped)
from post import PostTest, address, attachments_of, text_of
from umpire import DIAGNOSTIC, REFUSED, SCENARIO, files_under

BATTLE = SCENARIO.replace("  - name: Allies", """\
      - {name: Chasseurs, type: light cavalry, at: [30, 4], facing: N}
      - {name: Grenadiers, type: infantry, at: [18, 4], facing: N}
  - name: Allies""")

ORDERS = """\
  Légion d'Hanovre:               # they must keep the ford, whatever it may cost them
    - if enemy charges and not in square and not disordered and from turn 1: form square
    - if enemy within 4 or morale below 3 or strength below 300 or we do not hold Ford: fire at best
    - advance 2
  Lancers:
    a: move to (26, 12) via (25, 8) facing N then wheel left 45 then advance 3 then face NW
    b c:
      - if enemy in square and enemy within 12 and Légion d'Hanovre is not routing: move off
      - charge
  Chasseurs: "if enemy is cavalry and enemy within 10: charge"
  Grenadiers: |
    if enemy charges Légion d'Hanovre and not disordered and not in column: move to Ford facing N
    form column then move to (20, 20) via (18, 12) then form line then advance 4 then hold fire
    hold fire
"""


def orders_in(receipt):
    """Each unit's lines and forecast."""
    return re.findall(r"^(?:\S.* acts in .*|    \d+\. .*|    Forecast: .*|    In phase.*)$", receipt, re.MULTILINE)


class IntakeTest(PostTest):
    """`self.clean` is the sheet that ney means, and `self.older` one that he has thought better of."""

    def setUp(self):
        super().setUp()
        self.new_by_mail(BATTLE)
        self.tick()
        self.report_letter = next(letter for letter in self.letters() if letter["To"] == address("ney"))
        self.blank = attachments_of(self.report_letter)["ney-turn-1.yaml"].decode().replace("\r\n", "\n")
        self.clean = self.with_orders(ORDERS)
        self.older = self.with_orders("  Lancers: fall back 3\n")
        self.meant = self.checked(self.clean)

    def with_orders(self, orders):
        return unclosed(self.blank) + orders + "...\n"

    def checked(self, sheet):
        orders = orders_in(self.play("check", "-", stdin=sheet.encode()).stdout)
        self.assertGreaterEqual(len(orders), 8)
        return orders

    def stored(self):
        return (self.game / "sheets" / "ney.yaml").read_text()

    def mail(self, body, sender="ney", **headers):
        """A body is text, or a MIME part. Hours pass first, so that no cap on replies is reached."""
        self.wait(hours=3)
        heading = bytes(self.message(sender, MIME_Version="1.0", **headers)).removesuffix(b"\n")
        return heading + (part(body) if isinstance(body, str) else body)

    def assert_accepted(self, letter, orders=None):
        self.assertIn("your sheet is accepted", letter["Subject"], text_of(letter))
        self.assertEqual(orders_in(text_of(letter)), orders or self.meant)
        self.assertEqual(letter["To"], address("ney"))
        return text_of(letter)

    def assert_read(self, body, orders=None, **headers):
        return self.assert_accepted(self.answer(self.mail(body, **headers)), orders)

    def assert_all_read(self, bodies, **headers):
        for way, body in bodies.items():
            with self.subTest(way):
                self.assert_read(body, **headers)

    def send_older(self):
        """Unless it stands already."""
        if "ney" not in self.status()["sent"] or "fall back 3" not in self.stored():
            self.assertIn("is accepted", self.answer(self.mail(self.older))["Subject"])
        return self.stored()

    def assert_refused(self, body, cause, or_read_as=None, **headers):
        earlier = self.send_older()
        letter = self.answer(self.mail(body, **headers))
        if or_read_as and "is accepted" in letter["Subject"]:
            return self.assert_accepted(letter, or_read_as)
        self.assertNotIn("is accepted", letter["Subject"])
        self.assertRegex(text_of(letter), cause)
        self.assertEqual(self.stored(), earlier)

    def assert_all_refused(self, bodies, cause, **options):
        for way, body in bodies.items():
            with self.subTest(way):
                self.assert_refused(body, cause, **options)


class Encodings(IntakeTest):
    def test_the_receipt_shows_every_line_of_the_clean_sheet(self):
        receipt = "\n".join(orders_in(self.assert_read(self.clean)))
        self.assertEqual(len(re.findall(r" \d\. [A-Z]", receipt)), 10, receipt)

    def test_every_transfer_encoding_is_read_with_either_line_ending(self):
        self.assert_all_read({name: part(self.clean, encoding=name) for name in ENCODINGS})
        for name in "8bit", "quoted-printable":
            with self.subTest(name, ending="CRLF"):
                message = self.mail(part(self.clean, encoding=name))
                self.assert_accepted(self.answer(message.replace(b"\n", b"\r\n")))

    def test_seven_bit_mail_with_no_mime_headers_is_read(self):
        self.assert_read(b"\n" + self.clean.replace("é", "e").encode("ascii"))

    def test_an_accented_name_is_read_whatever_the_charset_and_its_label(self):
        """Eressea: missing and wrong charset labels."""
        curly = self.clean.replace("'", "’")
        for text, charset, labels in [(curly, "utf-8", ["UTF-8", "", "iso-8859-1", "us-ascii", "utf-16", "x-odd"]),
                                      (self.clean, "latin-1", ["iso-8859-1", "", "utf-8", "unknown-8bit"]),
                                      (curly, "cp1252", ["windows-1252", "", "iso-8859-1", "us-ascii", "utf-8"]),
                                      (curly, "utf-16", ["utf-16", "", "utf-8"]),
                                      (curly, "utf-16-be", ["utf-16be"]), (curly, "utf-16-le", [""]),
                                      (curly, "utf-8-sig", ["utf-8"]), (curly, "mac-roman", ["macintosh"])]:
            self.assert_all_read({f"{charset} as {label}": part(text.encode(charset), "text/plain" + (
                label and f"; charset={label}")) for label in labels})

    def test_a_name_that_was_spoilt_on_the_way_is_not_guessed_at(self):
        self.assert_all_refused({name: self.clean.replace("Légion", name) for name in ["L?gion", "LÃ©gion"]},
                                r"Line \d+: .*gion", or_read_as=self.meant)

    def test_an_mbox_from_line_is_passed_over(self):
        separator = b"From ney@example.org Mon Mar  1 12:00:00 2027\n"
        self.assert_accepted(self.answer(separator + self.mail(self.clean)))


class Layout(IntakeTest):
    def test_flowed_lines_are_joined(self):
        self.assert_all_read({f"{width}, DelSp={delsp}": part(
            flowed(self.clean, width, end), f"text/plain; charset=utf-8; format=flowed; DelSp={delsp}")
            for width in (50, 66, 72, 78) for delsp, end in [("no", ""), ("Yes", " ")]})

    def test_hard_wrapping_does_no_harm_at_any_width(self):
        self.assert_all_read({width: wrapped(self.clean, width) for width in range(64, 79)})

    def test_hard_wrapping_does_no_harm_with_no_closing_mark(self):
        self.assert_all_read({width: wrapped(unclosed(self.clean) + "\nMichel\n", width) for width in (64, 70, 76)})

    def test_a_wrapped_remark_that_ends_like_an_entry_is_a_remark_or_the_line_that_is_refused(self):
        remark = "  # They did well enough last time, so the plan for this turn is much the same: charge\n"
        self.assert_refused(wrapped(self.with_orders(remark + ORDERS), 72), ": charge` may be an order",
                            or_read_as=self.meant)

    def test_the_end_of_a_wrapped_remark_never_becomes_an_order(self):
        sheet = self.with_orders("  Lancers:\n    - hold  # I have thought better of what I had them do last turn, "
                                 "namely - charge\n")
        self.assert_all_refused({"indented": wrapped(sheet, 76), "unindented": wrapped(flat(sheet), 72)},
                                r"Line \d+|may be an order", or_read_as=self.checked(sheet))

    def test_no_break_spaces_are_read_as_plain_ones_with_a_note(self):
        """Eressea: no-break spaces."""
        self.assertIn("no-break spaces", self.assert_read(self.clean.replace(" ", "\u00a0")))
        self.assertNotIn("no-break spaces", self.assert_read(self.clean))

    def test_what_a_word_processor_corrects_does_no_harm(self):
        self.assert_all_read({
            "curly quotes": re.sub('"(.*)"', r"“\1”", self.clean).replace("'", "’"),
            "en dashes": self.clean.replace("- ", "– "),
            "bullets": self.clean.replace("- ", "•\t"),
            "capitals": re.sub("^[a-z]", lambda first: first[0].upper(), self.clean, flags=re.MULTILINE),
            "a combining accent": self.clean.replace("é", "e\u0301"),
            "an ellipsis": self.clean.replace("...", "…") + "\nMichel\n",
            "doubled line breaks": self.clean.replace("\n", "\n\n"),
            "doubled and wrapped": wrapped(self.clean.replace("\n", "\n\n"), 76),
            "a margin": textwrap.indent(self.clean, "    ")})

    def test_lost_indentation_does_no_harm(self):
        self.assert_all_read({"plain": flat(self.clean), "with single spaces": re.sub(" +", " ", flat(self.clean)),
                              "as HTML": page(as_bare_html(self.clean))})

    def test_lost_indentation_with_wrapping_never_gives_other_orders(self):
        self.assert_all_refused({width: wrapped(flat(self.clean), width) for width in (64, 70, 76)},
                                r"Line \d+", or_read_as=self.meant)

    def test_an_order_under_a_long_remark_is_not_taken_for_the_rest_of_it(self):
        remark = "# they are to wait for the guns, and then go on to the ford as fast as they can"
        for way, change, orders in [
                ("alone", str, f"  Grenadiers:\n    {remark}\n    advance 3\n"),
                ("in a block", str, f"  Grenadiers: |  # slowly\n    {remark}\n    form column\n    advance 3\n"),
                ("unindented", flat, f"  Grenadiers: |\n    form column  {remark}\n    advance 3\n")]:
            with self.subTest(way):
                sheet = self.with_orders(orders)
                self.assert_refused(change(sheet), r"Line \d+", or_read_as=self.checked(sheet))

    def test_a_remark_is_not_taken_for_the_heading_of_a_quotation(self):
        self.assert_read(self.clean.replace("  Chasseurs: \"", "# As the Emperor wrote:\n  Chasseurs: \""))


class Html(IntakeTest):
    def test_html_alone_is_read_as_each_client_writes_it(self):
        """Eressea: HTML-only mail."""
        letter = f"Dear umpire,\n\n{self.clean}\nYours,\nMichel\n"
        self.assert_all_read({client.__name__: page(client(letter)) for client in
                              [as_gmail, as_outlook, as_apple_mail, as_thunderbird, as_preformatted]})

    def test_dashes_that_became_a_bulleted_list_are_read(self):
        lines = as_bare_html(self.clean).replace("  ", "&nbsp; ")
        self.assert_read(page(re.sub("(?m)^(?:&nbsp; )+- (.*)<br>", r"<ul><li>\1</li></ul>", lines)))

    def test_a_sheet_is_found_in_nested_parts(self):
        """Eressea: nested multipart orders."""
        logo = part(b"\x89PNG\0", "image/png", name="logo.png")
        rich = multipart("related", page(as_gmail(self.clean)), logo)
        self.assert_all_read({
            "text and HTML": mixed(multipart("alternative", part(wrapped(self.clean, 76)), rich), logo),
            "a stand-in for the text": multipart("alternative", part("Please view this as HTML."), rich),
            "signed": multipart("signed", mixed(part(self.clean)), part("x", "application/pgp-signature")),
            "a footer of its own": mixed(rich, part("Scanné".encode("latin-1"), "text/plain")),
            "attached inside the HTML": multipart("alternative", part("Here."), mixed(
                page("Here."), attached(self.clean), page("Michel")))})

    def test_an_order_that_is_struck_out_is_refused(self):
        """Eressea: after a refusal, earlier orders survive."""
        def struck(tag, words="- advance 2"):
            return page(as_gmail(self.clean).replace(words, f"<{tag}>{words}</{tag.split()[0]}>"))
        self.assert_all_refused({
            "strike": struck("strike"), "part of a line": struck("s", " then face NW"),
            "a style": struck('span style="text-decoration: line-through"'),
            "beside its plain text": multipart("alternative", part(self.clean), struck("strike"))},
            "~~|struck")


class Surroundings(IntakeTest):
    def test_greetings_and_signatures_change_nothing(self):
        """njudge: signatures and adverts."""
        for way, signature in SIGNATURES.items():
            with self.subTest(way):
                self.assertNotIn("cut short", self.assert_read(f"Hi Jo,\nMy orders:\n{self.clean}{signature}"))

    def test_with_no_closing_mark_the_receipt_warns_that_the_sheet_may_be_cut_short(self):
        """njudge: the end marker."""
        for way, signature in (SIGNATURES | {"nothing": ""}).items():
            with self.subTest(way):
                self.assertIn("cut short", self.assert_read(f"Hi Jo,\n\n{unclosed(self.clean)}{signature}"))

    def test_a_footer_that_begins_like_a_condition_is_no_order(self):
        self.assert_all_read({footer: f"{self.clean}\nMichel\n\n{footer}\n" for footer in [
            "CONFIDENTIALITY NOTICE: If you are not the intended recipient, delete this.",
            "Disclaimer:\nIf you have received this in error, tell the sender."]})

    def test_an_order_outside_the_sheet_is_refused(self):
        below = ["    - advance", "  Chasseurs: charge", "  Chasseurs: a b", "until: 3", "P.S. Chasseurs: charge",
                 "  Chasseurs: [charge, move off]", '  Chasseurs: "charge"', "    advance 3"]
        self.assert_all_refused({line: f"{self.clean}{line}\n" for line in below} | {
            "above": "Chasseurs: charge\n\n" + self.clean,
            "beside an attachment": mixed(part("Chasseurs: charge\n"), attached(self.clean))}, "outside the sheet")

    def test_an_order_below_the_closing_mark_of_an_attachment_is_refused(self):
        self.assert_all_refused({line: mixed(attached(f"{self.older}{line}\n")) for line in
                                 ["  Chasseurs: charge", "  Chasseurs: [charge, move off]"]}, r"Line \d+")

    def test_a_slip_is_refused_with_its_line(self):
        """galaxyng: a mistyped keyword was reported as fine."""
        for right, wrong, line in [("declarations:", "declaratoins:", "declaratoins:"), ("game:", "gmae:", "gmae:"),
                                   ("turn: 1\n", "turn: 1\nturn: 1\n", "turn: 1"),
                                   ("- charge", "- chrage", "- chrage"),
                                   ("...", "  Lancers: advance\n...", "Lancers: advance"),
                                   ("    b c:", "    a: advance\n    b c:", "a: advance")]:
            with self.subTest(wrong):
                self.assert_refused("Hello,\n\n" + self.clean.replace(right, wrong), rf"Line \d+: .*\n +\| +{line}")


class Quotations(IntakeTest):
    def test_an_older_sheet_quoted_below_does_no_harm(self):
        self.assert_all_read({(client, len(sheet)): f"{sheet}\n{quoted(self.older, client)}"
                              for client in QUOTATIONS for sheet in (self.clean, unclosed(self.clean))})

    def test_an_older_sheet_quoted_above_does_no_harm(self):
        self.assert_all_read({client: f"{quoted(self.older, client)}\n{self.clean}"
                              for client, (_, mark) in QUOTATIONS.items() if mark})

    def test_a_sheet_under_a_quotation_with_no_marks_cannot_be_told_from_it(self):
        self.assert_all_refused({client: f"{quoted(self.older, client)}\n{self.clean}"
                                 for client, (_, mark) in QUOTATIONS.items() if not mark},
                                "quoted|two different", or_read_as=self.meant)

    def test_an_older_sheet_quoted_in_html_does_no_harm(self):
        new = as_gmail(self.clean)
        old = f'<div>On Monday, Michel wrote:</div><blockquote type="cite">{as_gmail(self.older)}</blockquote>'
        outlook = ('<hr><div id="divRplyFwdMsg"><b>From:</b> Michel Ney<br><b>Sent:</b> Monday<br><b>To:</b> Jo'
                   f"</div>{as_gmail(self.older)}")
        self.assert_all_read({"below": page(new + old), "above": page(old + new), "Outlook": page(new + outlook),
                              "Word": page(as_outlook(self.clean + quoted(self.older, "Outlook")))})

    def test_a_sheet_edited_inside_the_quotation_is_refused(self):
        self.assert_all_refused({client: "See below.\n\n" + quoted(self.clean, client) for client in QUOTATIONS},
                                "quoted")
        self.assert_refused(page(f"<blockquote>{as_gmail(self.clean)}</blockquote>"), "quoted")

    def test_a_sheet_that_is_partly_quoted_is_refused(self):
        top, rest = self.clean.split("  Lancers:\n")
        self.assert_all_refused({"its top": quoted(top) + "  Lancers:\n" + rest,
                                 "its foot": top + quoted("  Lancers:\n" + rest, "no heading"),
                                 "all but one": quoted(self.clean).replace(">     - advance 2", "    - advance 5")},
                                "quoted|outside the sheet")

    def test_a_forwarded_sheet_is_taken(self):
        self.assert_all_read({
            "Gmail": "From my other address.\n\n" + FORWARDED + self.clean,
            "Apple": "Begin forwarded message:\n\n" + quoted(f"From: Ney\nTo: me\n\n{self.clean}", "no heading"),
            "Outlook": quoted(self.clean, "Outlook"),
            "over an older one": FORWARDED + self.clean + quoted(self.older),
            "under a newer one": self.clean + FORWARDED + self.older,
            "attached": mixed(part("See this."), enclosed(self.mail(self.clean))),
            "attached twice over": mixed(enclosed(self.mail(mixed(part("Here."), attached(self.clean)))))},
            subject="Fwd: Orders")


class Attachments(IntakeTest):
    def test_an_attachment_is_read_whatever_it_is_called(self):
        kinds = ["text/plain", "text/yaml", "application/x-yaml", "application/octet-stream", "application/unknown",
                 "application/msword", "text/html"]
        self.assert_all_read({kind: mixed(part("Here."), attached(self.clean, kind=kind)) for kind in kinds})
        self.assert_all_read({name: mixed(attached(self.clean, name)) for name in ["N.YML", "é.yaml.txt", "ney"]})
        self.assert_all_read({charset: attached(self.clean.replace("\n", "\r\n").encode(charset))
                              for charset in ["utf-16", "utf-8-sig", "cp1252"]})

    def returned(self):
        return [attached(data, name) for name, data in attachments_of(self.report_letter).items()]

    def test_our_own_attachments_coming_back_do_no_harm(self):
        self.assert_all_read({
            "pasted": mixed(part(self.clean + quoted(text_of(self.report_letter), "Outlook")), *self.returned()),
            "attached": mixed(part("Here."), *self.returned(), attached(self.clean, "ney-turn-1.yaml")),
            "our whole letter": mixed(part(self.clean), enclosed(self.report_letter))})

    def test_the_pre_filled_sheet_coming_back_does_not_replace_one_that_was_written(self):
        self.assert_refused(mixed(part("Thanks!"), *self.returned()), "pre-filled")
        self.assert_refused(mixed(part("Thanks!"), enclosed(self.report_letter)), "pre-filled")

    def test_two_different_sheets_are_refused(self):
        self.assert_all_refused({"pasted": f"{self.clean}\nOr:\n\n{self.older}",
                                 "unclosed": unclosed(self.older) + unclosed(self.clean),
                                 "attached": mixed(attached(self.clean), attached(self.older, "b.yaml")),
                                 "one of each": mixed(part(self.clean), attached(self.older))}, "two different")

    def test_two_sheets_in_one_attachment_are_refused(self):
        self.assert_refused(mixed(attached(self.clean + self.older)), "second|two")

    def test_the_same_sheet_pasted_and_attached_is_one_sheet(self):
        self.assert_all_read({"wrapped": mixed(part(wrapped(self.clean, 72)), attached(self.clean)),
                              "HTML": mixed(page(as_outlook(self.clean)), attached(self.clean))})

    def test_a_word_or_pdf_file_is_named_as_unread(self):
        for kind, name, data in WORD, PDF:
            with self.subTest(name):
                self.assert_refused(mixed(part("Orders attached."), attached(data, name, kind)), name)
                self.assert_read(mixed(part(self.clean), attached(data, name, kind)))

    def test_the_pre_filled_sheet_is_not_silently_taken_for_the_orders_in_a_word_file(self):
        kind, name, data = WORD
        message = self.mail(mixed(part("Orders attached."), attached(data, name, kind), *self.returned()))
        self.assertIn(name, text_of(self.answer(message)))

    def test_a_message_over_25_mb_is_refused(self):
        self.assert_refused(mixed(part(self.clean), attached(bytes(20_000_000), "film.mp4")), "25 MB")

    def test_empty_and_garbled_input_is_dealt_with_and_changes_nothing(self):
        before = self.git("rev-parse", "HEAD")
        for data in [b"", b"\n", b"From ", bytes(range(256)) * 40, b"Subject: x", mixed()[:30], b"x" * 100_000]:
            with self.subTest(data[:20]):
                self.receive(data)
                self.assertEqual((self.git("rev-parse", "HEAD"), self.letters()), (before, []))

    def test_a_player_whose_message_has_no_sheet_is_told_so(self):
        self.assert_all_refused({"empty": "", "chat": "Good luck!\n", "binary": part(bytes(range(256))),
                                 "no parts": mixed(), "bad HTML": page("<<div <p")}, "No sheet was found")


class Dates(IntakeTest):
    """Eressea: resubmissions, wrong clocks and overtaking mail."""

    def dated(self, **offset):
        return format_datetime(self.now + timedelta(**offset))

    def test_a_later_sheet_replaces_an_earlier_and_the_receipt_names_both(self):
        self.send_older()
        self.assertRegex(self.assert_read(self.clean), "18:00 UTC stands. It replaces the one sent on .* 15:00 UTC")

    def test_an_earlier_sheet_that_arrives_late_is_refused_whatever_its_time_zone(self):
        self.assert_read(self.clean)
        earlier = (self.now - timedelta(minutes=1)).astimezone(timezone(timedelta(hours=2)))
        letter = self.answer(self.mail(self.older, Date=format_datetime(earlier)))
        self.assertRegex(text_of(letter), r"(?s)14:59 UTC, and so is older.*15:00 UTC, stands")
        self.assertEqual(self.checked(self.stored()), self.meant)

    def test_a_missing_or_unreadable_date_counts_as_the_time_of_arrival(self):
        for date in b"", b"Date: the other day\n":
            with self.subTest(date):
                self.send_older()
                letter = self.answer(date + self.mail(self.clean, Date=None))
                self.assertIn(f"{self.now:%H:%M} UTC stands", self.assert_accepted(letter))

    def test_a_future_date_does_not_shut_out_later_sheets(self):
        self.assert_read(self.older, self.checked(self.older), Date=self.dated(days=365))
        self.assert_read(self.clean)

    def test_a_reply_to_the_receipt_is_taken_however_slow_the_clock(self):
        receipt = self.answer(self.mail(self.older))
        self.assert_refused(self.clean, "older", Date=self.dated(days=-365))
        self.assert_read(self.clean, Date=self.dated(days=-365), In_Reply_To=receipt["Message-ID"])

    def test_a_message_that_comes_twice_counts_once(self):
        for way, headers in {"dated": {}, "undated": {"Date": None}, "future": {"Date": self.dated(days=9)},
                             "with no id": {"Date": None, "Message_ID": None}}.items():
            with self.subTest(way):
                first = self.mail(self.older, **headers)
                self.assertIn("is accepted", self.answer(first)["Subject"])
                self.assert_read(self.clean)
                self.receive(b"Received: by relay.example.org\n" + first)
                self.assertEqual((self.letters(), self.checked(self.stored())), ([], self.meant))


class Turns(IntakeTest):
    def test_a_sheet_for_a_later_turn_is_refused_at_once(self):
        """galaxyng: advance orders were acknowledged, then lost."""
        self.assert_refused(self.clean.replace("turn: 1", "turn: 2"), r"Line \d+: .*turn 2")

    def test_the_turn_plays_the_orders_that_the_receipt_gave(self):
        """Atlantis: the checker and the turn read a sheet differently."""
        outcomes = []
        for body in attached(self.clean), page(as_outlook(self.clean)), wrapped(self.clean, 64):
            self.assert_read(body)
            outcomes.append(self.play("run", "--force", "--dry-run").stdout)
        self.assertEqual(outcomes, outcomes[:1] * 3)
        self.play("run", "--force")
        lines = [line for line in self.meant if re.search(r" \d\. [A-Z]", line)]
        self.assertEqual([line for line in self.checked(self.prefilled("ney")) if line in lines], lines)


class Keys(IntakeTest):
    def test_a_sheet_is_taken_from_any_address_and_the_receipt_goes_to_the_known_one(self):
        self.assert_read(self.clean, sender="elsewhere", Reply_To="other@example.org")

    def test_a_wrong_key_changes_nothing_and_learns_nothing(self):
        self.send_older()
        before = files_under(self.game)
        wrong = self.clean.replace(self.key("ney"), "amber-fox-tower-nine")
        sheets = [wrong, wrong.replace("game: ford", "game: bridge"), wrong.replace("player: ney", "player: soult"),
                  wrong.replace("Lancers", "Jägers"), re.sub("key: .*\n", "", wrong),
                  self.clean.replace(self.key("ney"), self.key("ney")[:-1])]
        replies = {text_of(self.answer(self.mail(sheet, sender))) for number, sheet in enumerate(sheets)
                   for sender in ("ney", f"stranger{number}")}
        self.assertEqual(len(replies), 1, replies)
        self.assertNotRegex(replies.pop(), r"\b(ford|ney|Lancers)\b")
        self.assertEqual(files_under(self.game), before)

    def test_the_right_key_in_a_quotation_does_not_vouch_for_a_wrong_one(self):
        self.assert_refused(self.clean.replace(self.key("ney"), "amber-fox-tower-nine") + quoted(self.older), "key")

    def test_another_players_name_with_ones_own_key_changes_no_orders_and_learns_nothing(self):
        earlier = self.send_older()
        before = self.git("rev-parse", "HEAD")
        forged = self.clean.replace(self.key("ney"), self.key("picton"))
        letters = [self.answer(self.mail(forged.replace("Lancers", name), "picton")) for name in ("Lancers", "X")]
        self.assertEqual([letter["To"] for letter in letters], [address("picton")] * 2)
        self.assertIn("another player's", text_of(letters[0]))
        self.assertEqual(text_of(letters[0]), text_of(letters[1]))
        self.assertEqual((self.stored(), self.status()["sent"]), (earlier, ["ney"]))
        self.assertIn(self.git("diff", "--name-only", before), ["", "post.json"])  # the record of the replies


class ForumPosts(IntakeTest):
    def submit(self, post, **options):
        return self.play("submit", self.write("post.txt", post.encode()), **options)

    def posts(self, sheet):
        return {
            "phpBB": f"Re: The ford\nby ney » Mon Mar 01, 2027\n\n[quote=ney post_id=7]\n[code]{self.older}"
                     f"[/code]\n[/quote]\nSecond thoughts:\n[code]{unclosed(sheet)}[/code]\nVive l'Empereur!\n",
            "phpBB as shown": f"Post by ney » Mon Mar 01, 2027\n\nCODE: SELECT ALL\n\n{sheet}\nTop\n",
            "Discourse": f'[quote="ney, post:3, topic:12"]\n```\n{self.older}```\n[/quote]\n\nInstead:\n\n'
                         f"```yaml\n{unclosed(sheet)}```\n\nGood luck :slight_smile:\n",
            "Discourse, hidden": f'[details="Orders"]\n```\n{sheet}```\n[/details]\n',
            "wrapped": "Orders below.\n\n" + wrapped(sheet, 70),
            "unindented": "Orders below.\n\n" + flat(sheet)}

    def test_a_pasted_post_is_submitted_as_its_sheet(self):
        for way, post in self.posts(self.clean).items():
            with self.subTest(way):
                self.assertEqual(orders_in(self.submit(post).stdout), self.meant)
                self.assertEqual(self.checked(self.stored()), self.meant)

    def test_an_error_has_the_line_number_of_the_pasted_file(self):
        earlier = self.send_older()
        for way, post in self.posts(self.clean.replace("- charge", "- chrage")).items():
            with self.subTest(way):
                said = self.submit(post, code=REFUSED).stderr
                self.assertEqual([int(error["line"]) for error in DIAGNOSTIC.finditer(said)],
                                 [post[:post.index("chrage")].count("\n") + 1], said)
                self.assertEqual(self.stored(), earlier)

    def test_a_post_whose_meaning_is_in_doubt_is_refused(self):
        earlier = self.send_older()
        for cause, post in {"quoted": f"[quote=ney]\n{self.clean}[/quote]\nAs before.\n",
                            "second sheet": f"[code]{self.clean}[/code]\nor\n[code]{self.older}[/code]\n",
                            "outside the sheet": f"```\n{self.clean}```\nEdit:\nChasseurs: charge\n"}.items():
            with self.subTest(cause):
                self.assertIn(cause, self.submit(post, code=REFUSED).stderr)
                self.assertEqual(self.stored(), earlier)
