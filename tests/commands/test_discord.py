"""Games on Discord, played by `tick` alone against a server on this machine."""

from discord_server import DiscordServer
from forum_game import ForumGameTest, ForumGameTests


class DiscordTest(ForumGameTest):
    def open_service(self):
        return DiscordServer(lambda: self.now)


class AsOnAnyForum(ForumGameTests, DiscordTest):
    pass
