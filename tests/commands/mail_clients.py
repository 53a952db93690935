"""What mail clients do to a message: encodings, signatures, quotations, wrapping and HTML."""

import base64
import binascii
import html
import quopri
import re
import textwrap

ENCODINGS = {"8bit": bytes, "binary": bytes, "base64": base64.encodebytes, "BASE64": base64.b64encode,
             "quoted-printable": quopri.encodestring,
             "x-uuencode": lambda data: b"begin 644 sheet\n" + b"".join(
                 binascii.b2a_uu(data[at:at + 45]) for at in range(0, len(data), 45)) + b"`\nend\n"}

SIGNATURES = {
    "a name": "\nCheers,\nMichel\n",
    "a name with no gap": "Regards,\nMichel\n",
    "a delimiter": "-- \nMichel Ney\nMarshal: 3rd Corps\nTel: +33 1 23 45 67 89\n",
    "a telephone": "\nSent from my iPhone\n",
    "a list's footer": "_______________________________\nWargames mailing list\nhttps://example.org/list\n",
    "a legal footer": "\nMichel\n\nThis message is confidential. If you are not the intended recipient, please\n"
                      "hold it in confidence, and delete it.\n\n  Registered office: 1 High Street\n",
}

# What each client puts above a quotation, and before each of its lines.
QUOTATIONS = {
    "Thunderbird": ("On 01/03/2027 12:00, Michel Ney wrote:\n", "> "),
    "Gmail": ("On Mon, 1 Mar 2027 at 12:00, Michel Ney, Duke of Elchingen <ney@example.org>\nwrote:\n\n", "> "),
    "no heading": ("", ">"),
    "twice over": ("Galloper wrote:\n> Michel wrote:\n", "> > "),
    "German": ("Am 01.03.27 um 12:00 schrieb Michel Ney:\n", "> "),
    "French": ("Le 1 mars 2027 à 12:00, Michel Ney <ney@example.org> a écrit\u00a0:\n\n", "> "),
    "Outlook": ("________________________________\nFrom: Michel Ney <ney@example.org>\n"
                "Sent: Monday, March 1, 2027 12:00 PM\nTo: Galloper\nSubject: Orders\n\n", ""),
    "Original Message": ("-----Original Message-----\nFrom: Michel Ney\nSent: 01 March 2027\nTo: Galloper\n\n", ""),
    "German Outlook": ("-----Ursprüngliche Nachricht-----\nVon: Michel Ney\nGesendet: Montag\nAn: Jo\n\n", ""),
    "French Outlook": ("De\u00a0: Michel Ney\nEnvoyé\u00a0: lundi 1 mars 2027\nÀ\u00a0: Galloper\n\n", ""),
}
FORWARDED = "---------- Forwarded message ---------\nFrom: <ney@example.org>\nDate: Mon, 1 Mar 2027\nTo: me\n\n"
WORD = ("application/vnd.openxmlformats-officedocument.wordprocessingml.document", "orders.docx", b"PK\3\4\0\0")
PDF = ("application/pdf", "orders.pdf", b"%PDF-1.7\n\xe2\xe3\0")


def each_line(text, change):
    return "".join(change(line) + "\n" for line in text.splitlines())


def wrapped(text, width):
    return each_line(text, lambda line: textwrap.fill(line, width, break_on_hyphens=False, break_long_words=False))


def flowed(text, width, end=""):
    """RFC 3676. With DelSp, `end` is the space that is added to each broken line."""
    def flow(line):
        pieces = [""]
        for word in re.findall(r" *\S+ *", line):
            if len(pieces[-1] + word) > width:
                pieces.append("")
            pieces[-1] += word
        return (end + "\n").join(" " + piece if piece.startswith(" ") else piece for piece in pieces)
    return each_line(text, flow)


def flat(text):
    return each_line(text, str.strip)


def unclosed(sheet):
    return sheet.removesuffix("...\n")


def quoted(text, client="Thunderbird"):
    heading, mark = QUOTATIONS[client]
    return heading + each_line(text, lambda line: mark + line)


def as_gmail(text):
    lines = [html.escape(line).replace("  ", "\u00a0 ") or "<br>" for line in text.splitlines()]
    return '<div dir="ltr"><div>' + "</div><div>".join(lines) + "</div></div>"


def as_outlook(text):
    def paragraph(line):
        line = re.sub("^ +|  +", lambda run: "\0" + "&nbsp;" * (len(run[0]) - 1) + " </span>", html.escape(line))
        line = textwrap.fill(line, 70, break_on_hyphens=False, break_long_words=False) or "&nbsp;"
        line = line.replace("\0", "<span style='mso-spacerun:yes'>")
        return f"<p class=MsoNormal><span lang=EN-GB>{line}<o:p></o:p></span></p>"
    return ('<html xmlns:o="urn:schemas-microsoft-com:office:office"><head><meta http-equiv=Content-Type '
            'content="text/html; charset=windows-1252"><style><!-- p.MsoNormal\n{margin:0cm;} --></style>'
            "<!--[if gte mso 9]><xml><o:shapedefaults /></xml><![endif]--></head>\n"
            f"<body lang=EN-GB><div class=WordSection1>{each_line(text, paragraph)}</div></body></html>")


def as_apple_mail(text):
    lines = [html.escape(line).replace("  ", "&nbsp; ") or '<br class="">' for line in text.splitlines()]
    return ('<html><body style="word-wrap: break-word; -webkit-nbsp-mode: space;">'
            + "".join(f'<div class="">{line}</div>' for line in lines) + "</body></html>")


def as_thunderbird(text):
    lines = [re.sub(" (?= )", "&nbsp;", html.escape(line)) for line in text.splitlines()]
    return "<!DOCTYPE html>\n<html>\n  <body>\n    <p>" + "<br>\n      ".join(lines) + "</p>\n  </body>\n</html>"


def as_preformatted(text):
    return f'<pre class="moz-quote-pre" wrap="">{html.escape(text)}</pre>'


def as_bare_html(text):
    return html.escape(text).replace("\n", "<br>\n")


def part(content, kind="text/plain; charset=utf-8", encoding="base64", name=None):
    data = content.encode() if isinstance(content, str) else content
    heading = f"Content-Type: {kind}\nContent-Transfer-Encoding: {encoding}\n"
    heading += f'Content-Disposition: attachment; filename="{name}"\n' if name else ""
    return heading.encode() + b"\n" + ENCODINGS[encoding](data)


def page(content):
    return part(content, "text/html; charset=utf-8", "quoted-printable")


def attached(content, name="ney.yaml", kind="application/octet-stream"):
    return part(content, kind, name=name)


def multipart(kind, *parts):
    boundary = f"=_{kind}_{sum(map(len, parts))}".encode()
    return (f"Content-Type: multipart/{kind}; boundary=".encode() + b'"' + boundary + b'"\n\n'
            + b"".join(b"--" + boundary + b"\n" + each + b"\n" for each in parts) + b"--" + boundary + b"--\n")


def mixed(*parts):
    return multipart("mixed", *parts)


def enclosed(message):
    return b"Content-Type: message/rfc822\n\n" + bytes(message)
