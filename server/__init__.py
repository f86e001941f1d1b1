"""LanguageTool's HTTP API, for clients on this machine."""

from esmena.server.listener import Server, start

__all__ = ["Server", "start"]
