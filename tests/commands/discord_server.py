"""A server on this machine that behaves as Discord's documents say that version 10 of its REST interface does.

A request that Discord would refuse through the bot's own fault is refused here too, and is noted in `faults`."""

import copy
import json
import math
import re
import threading
import time
import zlib
from urllib.parse import urlsplit

from forum_game import Post
from loopback_http import LOST, form_fields, listen

BOT, CHANNEL = "900000000000000001", "900000000000000002"
FIRST_SECOND = 1420070400  # An id counts the time from the start of 2015.
MIB = 1 << 20
NONCE_SECONDS, ADDRESS_SECONDS = 180, 24 * 3600
READS_MESSAGE_CONTENT = 1 << 19


class Refusal(Exception):
    def __init__(self, status, code, message, headers=None, **more):
        self.reply = status, {"code": code, "message": message, **more}, headers or {}


def payload_and_files(request):
    """Gives the JSON of a request, and the name and bytes of each file by the name of its field."""
    if request.headers["Content-Type"] == "application/json":
        return json.loads(request.body), {}
    fields = form_fields(request)
    return json.loads(fields.pop("payload_json")[1]), fields


class DiscordServer:
    """`clock` gives the time that messages bear. Rate limits go by the real time, since the bot sleeps."""

    secret = "made.up.token-for-the-tests"

    def __init__(self, clock):
        self.clock = clock
        self.lock = threading.RLock()
        self.users = {BOT: "galloper"}
        self.channels = {CHANNEL: []}
        self.shut_out = {}
        self.faults, self.exchanges, self.pings = [], [], []
        self.reads_content = True
        self.replies_to_lose = self.failures = self.refusals_for_haste = 0
        self.bucket, self.buckets = None, {}
        self.pauses, self.paused_until = [], 0
        self.api, self.store = listen(self.answer), listen(self.give_file)

    def close(self):
        for server in (self.api, self.store):
            server.shutdown()
            server.server_close()

    # These are what the players and the tests do.

    def settings(self, channel=CHANNEL):
        token = "{environment: FORUM_SECRET}"
        return f'discord: {{token: {token}, channel: "{channel}", api: {self.api.url}/api/v10}}'

    def account(self, player):
        account = str(800000000000000000 + zlib.crc32(player.encode()))
        self.users[account] = player
        return account

    def address(self, player):
        return f"discord:{self.account(player)}"

    def say(self, player, text, files=None):
        return self.add(self.conversation(self.account(player)), self.account(player), text, files)

    def say_in_public(self, player, text, files=None):
        return self.add(CHANNEL, self.account(player), text, files)

    def edit(self, message, text):
        message.update(text=text, edited=self.clock())

    def private_posts(self, player):
        return self.posts_in(self.conversation(self.account(player)))

    def public_posts(self):
        return self.posts_in(CHANNEL)

    def shut(self, player, code=50007):
        self.shut_out[self.conversation(self.account(player))] = code

    def reopen(self, player):
        del self.shut_out[self.conversation(self.account(player))]

    def lose_replies(self, count):
        self.replies_to_lose = count

    def fail(self, count):
        self.failures = count

    def snapshot(self):
        return copy.deepcopy(self.channels)

    def restore(self, snapshot):
        with self.lock:
            self.channels = copy.deepcopy(snapshot)

    # These keep the messages.

    def conversation(self, account):
        channel = str(int(account) - 100000000000000000)
        self.channels.setdefault(channel, [])
        return channel

    def posts_in(self, channel):
        return [Post(each["text"], each["files"]) for each in self.channels[channel] if each["author"] == BOT]

    def add(self, channel, author, text, files, nonce=None):
        assert len(text.encode("utf-16-le")) <= 2 * 2000, "Discord would turn this into message.txt"
        with self.lock:
            messages = self.channels[channel]
            number = int((self.clock().timestamp() - FIRST_SECOND) * 1000) << 22
            latest = max((each[-1]["id"] for each in self.channels.values() if each), default=0)
            messages.append({"id": max(number, latest + 1), "channel": channel, "author": author, "text": text,
                             "files": files or {}, "time": self.clock(), "edited": None, "nonce": nonce})
            return messages[-1]

    def user_json(self, account):
        return {"id": account, "username": self.users[account], "avatar": None, "discriminator": "0", "flags": 0,
                "public_flags": 0, "global_name": None, "primary_guild": None, "bot": account == BOT}

    def application_json(self):
        flags = READS_MESSAGE_CONTENT * self.reads_content
        return {"id": BOT, "name": "Galloper", "flags": flags, "flags_new": str(flags), "icon": None, "type": None,
                "description": "", "verify_key": "", "owner": self.user_json(self.account("umpire")), "team": None,
                "redirect_uris": [], "eligible_oauth2_scopes": [], "explicit_content_filter": 0,
                "interactions_endpoint_url": None, "role_connections_verification_url": None,
                "approximate_guild_count": 1, "approximate_user_install_count": 0,
                "approximate_user_authorization_count": 0}

    def signature(self, path, expiry):
        return f"{zlib.crc32(f'{path} {expiry}'.encode()):x}"

    def file_json(self, message, index, name):
        path = f"/attachments/{message['channel']}/{message['id']}/{index}"
        expiry = f"{int(self.clock().timestamp()) + ADDRESS_SECONDS:x}"
        url = f"{self.store.url}{path}?ex={expiry}&hm={self.signature(path, expiry)}"
        return {"id": str(message["id"] + index), "filename": name, "size": len(message["files"][name]),
                "url": url, "proxy_url": url}

    def message_json(self, message):
        is_shown = (self.reads_content or message["channel"] != CHANNEL or message["author"] == BOT
                    or f"<@{BOT}>" in message["text"])
        return {"id": str(message["id"]), "channel_id": message["channel"], "type": 0, "flags": 0,
                "author": self.user_json(message["author"]), "content": message["text"] if is_shown else "",
                "attachments": [self.file_json(message, *each) for each in enumerate(message["files"]) if is_shown],
                "timestamp": message["time"].isoformat(timespec="microseconds"),
                "edited_timestamp": message["edited"] and message["edited"].isoformat(timespec="microseconds"),
                "mentions": [], "mention_roles": [], "embeds": [], "components": [], "pinned": False,
                "mention_everyone": False, "tts": False}

    # These answer the bot.

    def require(self, condition, fault):
        if not condition:
            self.faults.append(fault)
            raise Refusal(400, 50035, "Invalid Form Body")

    def give_file(self, request):
        if self.secret in str(request.headers) + request.path:
            self.faults.append("The token was sent to the store of files.")
        path, expiry = urlsplit(request.path).path, request.query.get("ex", "0")
        if request.query.get("hm") != self.signature(path, expiry) or int(expiry, 16) < self.clock().timestamp():
            self.faults.append(f"The address {request.path} is unsigned or out of date.")
            return 404, b"This content is no longer available.", {"Content-Type": "text/plain"}
        channel, number, index = path.split("/")[2:]
        [message] = [each for each in self.channels[channel] if each["id"] == int(number)]
        return 200, list(message["files"].values())[int(index)], {"Content-Type": "application/octet-stream"}

    def answer(self, request):
        path = urlsplit(request.path).path.removeprefix("/api/v10")
        route, payload = f"{request.command} {path}", None
        with self.lock:
            if self.failures:
                self.failures -= 1
                return 503, b"upstream connect error", {"Content-Type": "text/plain"}
            try:
                self.require(re.fullmatch(r"DiscordBot \(\S+, \S+\).*", request.headers.get("User-Agent", "")),
                             "The User-Agent is not a bot's.")
                if request.headers.get("Authorization") != f"Bot {self.secret}":
                    raise Refusal(401, 0, "401: Unauthorized")
                headers = self.count_request(route)
                payload, files = payload_and_files(request) if request.command == "POST" else (None, {})
                reply = 200, self.result(route, request.query, payload, files), headers
            except Refusal as refusal:
                reply = refusal.reply
            self.exchanges.append((route, request.query, payload, *reply[:2]))
            if self.replies_to_lose and reply[0] == 200 and re.fullmatch("POST .*/messages", route):
                self.replies_to_lose -= 1
                return LOST
            return reply

    def count_request(self, route):
        """`bucket` allows each route so many requests in so many seconds. Each of `pauses` is one 429 for all."""
        now = time.monotonic()
        if now < self.paused_until:
            self.faults.append(f"{route} came before the wait was over.")
        elif self.pauses and re.fullmatch("POST .*/messages", route):
            self.paused_until = now + self.pauses.pop(0)
        if now < self.paused_until:
            self.refuse_for_haste(self.paused_until - now, {"X-RateLimit-Global": "true"}, "global")
        if not self.bucket:
            return {}
        limit, seconds = self.bucket
        used, ends = self.buckets[route] if now < self.buckets.get(route, (0, 0))[1] else (0, now + seconds)
        self.buckets[route] = used + 1, ends
        headers = {"X-RateLimit-Limit": limit, "X-RateLimit-Remaining": max(0, limit - used - 1),
                   "X-RateLimit-Reset": f"{time.time() + ends - now:.3f}", "X-RateLimit-Bucket": "abcd1234",
                   "X-RateLimit-Reset-After": math.ceil(1000 * (ends - now)) / 1000}
        if used >= limit:
            self.faults.append(f"{route} came when none remained.")
            self.refuse_for_haste(ends - now, headers, "user")
        return headers

    def refuse_for_haste(self, seconds, headers, scope):
        self.refusals_for_haste += 1
        raise Refusal(429, 0, "You are being rate limited.",
                      headers | {"Retry-After": math.ceil(seconds), "X-RateLimit-Scope": scope},
                      **{"retry_after": math.ceil(1000 * seconds) / 1000, "global": scope == "global"})

    def known(self, account):
        if account not in self.users:
            raise Refusal(404, 10013, "Unknown User")
        return self.user_json(account)

    def result(self, route, query, payload, files):
        if route == "GET /users/@me":
            return self.user_json(BOT) | {"mfa_enabled": False, "locale": "en-US"}
        if route == "GET /applications/@me":
            return self.application_json()
        if route == "POST /users/@me/channels":
            account = payload["recipient_id"]
            return {"recipients": [self.known(account)], "id": self.conversation(account), "type": 1, "flags": 0}
        if found := re.fullmatch(r"GET /users/(\d+)", route):
            return self.known(found[1])
        found = re.fullmatch(r"(GET|POST) /channels/(\d+)/messages", route)
        self.require(found, f"There is no {route}.")
        if found[2] not in self.channels:
            raise Refusal(404, 10003, "Unknown Channel")
        return self.page(found[2], query) if found[1] == "GET" else self.create(found[2], payload, files)

    def page(self, channel, query):
        limit = int(query.get("limit", 50))
        self.require(1 <= limit <= 100, f"The limit is {limit}.")
        self.require(set(query) - {"limit"} in [set(), {"before"}, {"after"}], f"The query is {query}.")
        messages = [each for each in self.channels[channel]
                    if int(query.get("after", 0)) < each["id"] < int(query.get("before", 1 << 64))]
        chosen = messages[:limit] if "after" in query else messages[-limit:]
        return [self.message_json(each) for each in reversed(chosen)]

    def create(self, channel, payload, files):
        text, nonce = payload.get("content", ""), payload.get("nonce")
        sizes = [len(data) for _, data in files.values()]
        self.require(text.strip() or files, "The message is empty.")
        self.require(len(text.encode("utf-16-le")) <= 2 * 2000, f"The message has {len(text)} characters.")
        self.require(len(sizes) <= 10 and max(sizes, default=0) <= 10 * MIB and sum(sizes) <= 25 * MIB,
                     f"The files have these sizes: {sizes}.")
        self.require(len(str(nonce)) <= 25, f"The nonce {nonce} is too long.")
        self.require({f"files[{each['id']}]" for each in payload.get("attachments", [])} <= set(files),
                     "An attachment has no file.")
        if code := self.shut_out.get(channel):
            raise Refusal(403, code, "Cannot send messages to this user")
        for old in self.channels[channel] if nonce and payload.get("enforce_nonce") else []:
            if old["nonce"] == nonce and (self.clock() - old["time"]).total_seconds() < NONCE_SECONDS:
                return self.message_json(old)
        if payload.get("allowed_mentions") != {"parse": []}:
            self.pings += re.findall(r"@everyone|@here|<@[!&]?\d+>", text)
        return self.message_json(self.add(channel, BOT, text, dict(files.values()), nonce))
