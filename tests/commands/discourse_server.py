"""A Discourse forum on this machine, with a new forum's settings. It notes each request that a forum would refuse.

Galloper's user is an ordinary one who began the public topic, unless `is_staff` is set.
"""

import copy
import hashlib
import json
import re
import threading
import time
from collections import namedtuple
from dataclasses import dataclass, field
from datetime import timedelta, timezone
from urllib.parse import parse_qs, urlsplit

from forum_game import Post
from loopback_http import LOST, form_fields, listen

USER, PUBLIC_TOPIC = "Galloper", 7
POSTS_IN_A_PAGE, TOPICS_IN_A_PAGE, LONGEST_POST, LARGEST_UPLOAD = 20, 30, 32_000, 10 << 20
PICTURES = {"jpg", "jpeg", "png", "gif", "heic", "heif", "webp", "avif"}
REGULAR, SMALL_ACTION = 1, 3  # These are kinds of post.
ODD_SPACES = re.compile("[\u00a0\u1680\u180e\u2000-\u200a\u2028\u2029\u202f\u205f\u3000]")
UPLOAD_IN_POST = re.compile(r"(?<!\\)\[([\w.-]+)(?:\|attachment)?\]\(upload://([\w.]+)\)")

Reply = namedtuple("Reply", "status body headers", defaults=[{}])


@dataclass
class Topic:
    id: int
    title: str
    members: list  # A public topic has none.
    external_id: str = None
    posts: list = field(default_factory=list)


@dataclass
class Upload:
    name: str
    data: bytes
    is_guarded: bool


def refusal(status, words, kind=None):
    return Reply(status, {"errors": [words]} | ({"error_type": kind} if kind else {"action": "create_post"}))


NOT_FOUND = refusal(404, "The requested URL or resource could not be found.", "not_found")
NOT_PERMITTED = refusal(403, "You are not permitted to view the requested resource.", "invalid_access")


def outside_code(raw):
    return re.sub(r"^```.*?^```", "", raw, flags=re.MULTILINE | re.DOTALL)


class DiscourseServer:
    """`clock` gives the time that posts bear. A 429 goes by the real time, since Galloper sleeps."""

    secret = "5e1f" * 16
    # A key may make 60 requests a minute. The wait for the next minute is cut short, to keep the tests quick.
    requests_a_minute = 60
    wait_for_next_minute = 1

    def __init__(self, clock):
        self.clock = clock
        self.lock = threading.RLock()
        self.faults = []
        self.users = [USER]
        self.topics = {PUBLIC_TOPIC: Topic(PUBLIC_TOPIC, "The bulletins of our games", [])}
        self.uploads = {}
        self.add_post(self.topics[PUBLIC_TOPIC], USER, "This topic is for the bulletins of our games.")
        self.is_staff = self.has_secure_uploads = self.holds_public_posts = False
        self.scopes = {"global:read", "topics:write", "uploads:create"}
        self.shut_users = set()
        self.limits = []
        self.minute_began = None
        self.requests_this_minute = self.minutes_used_up = 0
        self.quiet_until = self.replies_to_lose = self.failures = self.files_given = 0
        self.site, self.store = listen(self.answer), listen(self.give_file)
        self.url = self.site.url

    def close(self):
        for server in (self.site, self.store):
            server.shutdown()
            server.server_close()

    # The tests set the forum up, and act for its users, with these.

    def settings(self, **changes):
        settings = {"site": self.url, "user": USER, "key": "{environment: FORUM_SECRET}", "topic": PUBLIC_TOPIC}
        if self.has_secure_uploads:
            settings["secure uploads"] = "yes"
        return "discourse: {" + ", ".join(f"{name}: {value}" for name, value in (settings | changes).items()) + "}"

    def account(self, player):
        name = f"Col_{player[::-1].title()}"
        if name not in self.users:
            self.users.append(name)
        return name

    def address(self, player):
        return "discourse:" + self.account(player)

    def conversations(self, player):
        return [topic for topic in self.topics.values() if self.account(player) in topic.members]

    def say(self, player, text, files=None, topic=None):
        if not topic and not self.conversations(player):
            self.new_topic("Orders", [self.account(player), USER])
        topic = topic or self.conversations(player)[-1]
        for name, data in (files or {}).items():
            data = data if isinstance(data, bytes) else data.encode()
            code = self.keep_upload(name, data, self.has_secure_uploads and bool(topic.members))
            text += f"\n[{name}|attachment](upload://{code}) ({len(data)} Bytes)"
        return self.add_post(topic, self.account(player), text)

    def say_in_public(self, player, text, files=None):
        return self.say(player, text, files, self.topics[PUBLIC_TOPIC])

    def begin_message(self, player, text):
        return self.say(player, text, topic=self.new_topic("My orders", [self.account(player), USER]))

    def invite(self, host, guest):
        """Returns the private topic, to which the forum has added its notice of the invitation."""
        topic = self.conversations(host)[-1]
        topic.members.append(self.account(guest))
        self.add_post(topic, self.account(host), "")["post_type"] = SMALL_ACTION
        return topic

    def edit(self, post, text):
        post.update(raw=text, updated_at=self.time(), version=post["version"] + 1)

    def posts_by_galloper(self, topics):
        posts = sorted((post for topic in topics for post in topic.posts if post["username"] == USER),
                       key=lambda post: post["id"])
        return [Post(post["raw"], {name: self.uploads[code].data
                                   for name, code in UPLOAD_IN_POST.findall(post["raw"])}) for post in posts]

    def private_posts(self, player):
        return self.posts_by_galloper(self.conversations(player))

    def public_posts(self):
        return self.posts_by_galloper([self.topics[PUBLIC_TOPIC]])[1:]

    def shut(self, player):
        self.shut_users.add(self.account(player))

    def reopen(self, player):
        self.shut_users.discard(self.account(player))

    def lose_replies(self, count):
        self.replies_to_lose = count

    def fail(self, count):
        self.failures = count

    def limit(self, path, seconds, as_json):
        """Answers the next request for that path with a 429."""
        self.limits.append((path, seconds, as_json))

    def snapshot(self):
        return copy.deepcopy((self.topics, self.uploads))

    def restore(self, state):
        with self.lock:
            self.topics, self.uploads = copy.deepcopy(state)

    # These keep the forum's contents.

    def time(self, ago=timedelta()):
        return (self.clock() - ago).astimezone(timezone.utc).strftime("%Y-%m-%dT%H:%M:%S.250Z")

    def all_posts(self):
        return [post for topic in self.topics.values() for post in topic.posts]

    def new_topic(self, title, members, external_id=None):
        topic = Topic(max(self.topics) + 1, title, members, external_id)
        self.topics[topic.id] = topic
        return topic

    def add_post(self, topic, user, raw):
        topic.posts.append({
            "id": 90 + 3 * len(self.all_posts()), "username": user, "user_id": self.users.index(user) + 1,
            "created_at": self.time(), "updated_at": self.time(), "raw": ODD_SPACES.sub(" ", raw).rstrip(),
            "cooked": "<p>…</p>", "post_number": len(topic.posts) + 1, "post_type": REGULAR, "topic_id": topic.id,
            "version": 1, "hidden": False, "user_deleted": False})
        return topic.posts[-1]

    def keep_upload(self, name, data, is_guarded):
        code = f"{hashlib.sha1(data).hexdigest()[:27]}.{name.rpartition('.')[2]}"
        self.uploads[code] = Upload(name, data, is_guarded)
        return code

    def user_called(self, name):
        return next((user for user in self.users if user.lower() == name.lower()), None)

    # These answer the requests.

    def fault(self, request, words, status=422):
        self.faults.append(f"{request.command} {request.path}: {words}")
        return refusal(status, words)

    def give_file(self, request):
        """Answers for the other host, to which the forum sends whoever asks for an upload."""
        if self.secret in f"{request.headers}{request.path}" or "Api-Username" in request.headers:
            self.faults.append("The login was sent to the host that keeps the files.")
        upload = self.uploads.get(urlsplit(request.path).path.rpartition("/")[2])
        if not upload or (upload.is_guarded and "signed" not in request.query):
            return Reply(403, b"AccessDenied")
        self.files_given += 1
        return Reply(200, upload.data, {"Content-Type": "application/octet-stream"})

    def answer(self, request):
        address = urlsplit(request.path)
        request.path, request.query = address.path, parse_qs(address.query)
        with self.lock:
            if self.failures:
                self.failures -= 1
                return Reply(503, b"<html>Service Unavailable</html>", {"Content-Type": "text/html"})
            reply = self.reply_to(request)
            if self.replies_to_lose and request.path == "/posts.json" and reply.status == 200:
                self.replies_to_lose -= 1
                return LOST
            return reply

    def reply_to(self, request):
        if time.monotonic() < self.quiet_until:
            return self.fault(request, "It came before the time that a 429 had given.", 429)
        if self.limits and request.path.startswith(self.limits[0][0]):
            return self.too_many(*self.limits.pop(0)[1:])
        if self.is_over_quota():
            return self.too_many(self.wait_for_next_minute, as_json=True)
        routes = [("GET", r"/uploads/short-url/([\w.]+)", "global:read", self.show_upload),
                  ("GET", r"/t/external_id/([\w-]+)\.json", "global:read", self.find_topic),
                  ("GET", r"/t/(\d+)\.json", "global:read", self.show_topic),
                  ("GET", r"/t/(\d+)/posts\.json", "global:read", self.show_posts),
                  ("GET", r"/topics/private-messages/([\w.-]+)\.json", "global:read", self.show_inbox),
                  ("GET", r"/u/([\w.-]+)\.json", "global:read", self.show_user),
                  ("POST", r"/posts\.json", "topics:write", self.create_post),
                  ("POST", r"/uploads\.json", "uploads:create", self.create_upload)]
        for method, pattern, scope, route in routes:
            if method == request.command and (match := re.fullmatch(pattern, request.path)):
                key, user = request.headers.get("Api-Key"), request.headers.get("Api-Username")
                if route == self.show_upload and not key:
                    return route(request, *match.groups())
                if not key or not user:
                    return self.fault(request, "It lacks Api-Key or Api-Username.", 403)
                is_allowed = key == self.secret and self.user_called(user) == USER and scope in self.scopes
                return route(request, *match.groups()) if is_allowed else NOT_PERMITTED
        return self.fault(request, "A forum has no such address.", 404)

    def is_over_quota(self):
        """Counts a request. A new minute begins when the clock has moved on, or after a refusal."""
        if self.minute_began is None or (self.clock() - self.minute_began).total_seconds() >= 60:
            self.minute_began, self.requests_this_minute = self.clock(), 0
        self.requests_this_minute += 1
        if self.requests_this_minute <= self.requests_a_minute:
            return False
        self.minute_began = None
        self.minutes_used_up += 1
        return True

    def too_many(self, seconds, as_json):
        self.quiet_until = time.monotonic() + seconds
        body = {"errors": ["You’ve performed this action too many times."], "error_type": "rate_limit",
                "extras": {"wait_seconds": seconds}}
        if as_json:
            return Reply(429, body, {"Retry-After": seconds})
        return Reply(429, b"Slow down, too many requests from this IP address.",
                     {"Retry-After": seconds, "Content-Type": "text/plain"})

    def visible_topic(self, number):
        topic = self.topics.get(int(number))
        return topic if topic and (not topic.members or USER in topic.members) else None

    def find_topic(self, request, external_id):
        for topic in self.topics.values():
            if topic.external_id == external_id:
                return Reply(301, b"", {"Location": f"{self.url}/t/galloper-the-game/{topic.id}.json"})
        return NOT_FOUND

    @staticmethod
    def page_of(posts, request):
        return [{name: value for name, value in post.items() if name != "raw" or "include_raw" in request.query}
                for post in posts[:POSTS_IN_A_PAGE]]

    def show_topic(self, request, number):
        if not (topic := self.visible_topic(number)):
            return NOT_FOUND
        stream = {"posts": self.page_of(topic.posts, request), "stream": [post["id"] for post in topic.posts]}
        details = {"allowed_users": [{"username": user} for user in topic.members]} if topic.members else {}
        return Reply(200, {"id": topic.id, "title": topic.title, "chunk_size": POSTS_IN_A_PAGE,
                           "post_stream": stream, "details": details})

    def show_posts(self, request, number):
        if not (topic := self.visible_topic(number)):
            return NOT_FOUND
        wanted = request.query.get("post_ids[]")
        posts = [post for post in topic.posts if not wanted or str(post["id"]) in wanted]
        return Reply(200, {"id": topic.id, "post_stream": {"posts": self.page_of(posts, request)}})

    def show_inbox(self, request, name):
        """Lists the private topics in which somebody else has written, with the latest first."""
        if self.user_called(name) != USER:
            return NOT_PERMITTED
        topics = sorted((topic for topic in self.topics.values()
                         if USER in topic.members and any(post["username"] != USER for post in topic.posts)),
                        key=lambda topic: -topic.posts[-1]["id"])
        page = int(request.query.get("page", ["0"])[0])
        topics = topics[page * TOPICS_IN_A_PAGE:][:TOPICS_IN_A_PAGE]
        posters = {topic.id: dict.fromkeys(post["user_id"] for post in topic.posts) for topic in topics}
        listing = {"per_page": TOPICS_IN_A_PAGE, "topics": [
            {"id": topic.id, "title": topic.title, "archetype": "private_message",
             "highest_post_number": len(topic.posts), "posters": [{"user_id": user} for user in posters[topic.id]]}
            for topic in topics]}
        if len(topics) == TOPICS_IN_A_PAGE:
            listing["more_topics_url"] = f"/topics/private-messages/{name}?page={page + 1}"
        users = [{"id": user, "username": self.users[user - 1]} for user in set().union(*posters.values())]
        return Reply(200, {"topic_list": listing} | ({"users": users} if users else {}))

    def show_user(self, request, name):
        if not (user := self.user_called(name)):
            return NOT_FOUND
        return Reply(200, {"user": {"id": self.users.index(user) + 1, "username": user, "admin": False,
                                    "moderator": user == USER and self.is_staff}})

    def show_upload(self, request, code):
        upload = self.uploads.get(code)
        if not upload or (upload.is_guarded and "Api-Key" not in request.headers):
            return NOT_FOUND
        return Reply(302, b"", {"Location": f"{self.store.url}/original/{code}" + "?signed=1" * upload.is_guarded})

    def create_upload(self, request):
        form = form_fields(request)
        if "upload_type" not in form or "file" not in form or not all(form["file"]):
            return self.fault(request, "It lacks the upload's type or its file.", 400)
        name, data = form["file"]
        if len(data) > LARGEST_UPLOAD:
            return self.fault(request, "The file is too large.", 413)
        is_for_message = form.get("for_private_message") == (None, b"true")
        if name.rpartition(".")[2] not in PICTURES and not (self.is_staff and is_for_message):
            return Reply(422, {"errors": ["Sorry, the file you are trying to upload is not authorized."]})
        code = self.keep_upload(name, data, self.has_secure_uploads)
        folder = "secure-uploads" if self.has_secure_uploads else "uploads/default"
        return Reply(200, {"id": len(self.uploads), "url": f"{self.url}/{folder}/original/1X/{code}",
                           "original_filename": name, "filesize": len(data), "extension": name.rpartition(".")[2],
                           "short_url": f"upload://{code}", "short_path": f"/uploads/short-url/{code}"})

    def fault_in_body(self, raw, is_private):
        if not (10 if is_private else 20) <= len(raw.strip()) <= LONGEST_POST:
            return f"The body has {len(raw)} characters."
        if mention := re.search(r"(?<!\w)@\w+", outside_code(raw)):
            return f"The body would call {mention[0]}."
        if any(code not in self.uploads for _, code in UPLOAD_IN_POST.findall(outside_code(raw))):
            return "The body names an upload that the forum does not have."
        recent = self.time(timedelta(minutes=5))
        if not self.is_staff and any(post["username"] == USER and post["created_at"] >= recent
                                     and post["raw"] == ODD_SPACES.sub(" ", raw) for post in self.all_posts()):
            return "Body is too similar to what you recently posted"
        return None

    def create_post(self, request):
        if request.headers.get("Content-Type") != "application/json":
            return self.fault(request, "The body is not marked as JSON.", 400)
        body = json.loads(request.body)
        topic = self.visible_topic(body.get("topic_id", 0))
        if "topic_id" in body and not topic:
            return NOT_FOUND
        if words := self.fault_in_body(body.get("raw", ""), not topic or bool(topic.members)):
            return self.fault(request, words)
        if not topic:
            return self.create_message(request, body)
        if not topic.members and self.holds_public_posts:
            return Reply(200, {"action": "enqueued", "success": True, "pending_count": 1})
        if not topic.members:
            for _, code in UPLOAD_IN_POST.findall(body["raw"]):
                self.uploads[code].is_guarded = False
        return Reply(200, self.add_post(topic, USER, body["raw"]))

    def create_message(self, request, body):
        external_id = body.get("external_id")
        if body.get("archetype") != "private_message" or not 2 <= len(body.get("title", "")) <= 255:
            return self.fault(request, "A new topic must be a private message with a title.")
        if external_id and (not re.fullmatch(r"[\w-]{1,50}", external_id, re.ASCII)
                            or any(topic.external_id == external_id for topic in self.topics.values())):
            return self.fault(request, "External ID is invalid, or has already been taken")
        if not (user := self.user_called(body.get("target_recipients", ""))):
            return refusal(422, "One of the users you are sending this message to could not be found.")
        if user in self.shut_users and not self.is_staff:
            return refusal(422, f"Sorry, {user} is not accepting messages at the moment.")
        topic = self.new_topic(body["title"], [USER, user], external_id)
        return Reply(200, self.add_post(topic, USER, body["raw"]))
