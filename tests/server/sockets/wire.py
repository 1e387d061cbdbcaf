"""A socket with no network under it."""

import asyncio
from types import SimpleNamespace


class Wire(asyncio.Transport):
    """Keeps each packet written to it, and those that were left for aiohttp to read."""

    def __init__(self):
        self.packets, self.passed_on = [], []
        self.protocol = SimpleNamespace(data_received=self.passed_on.append)

    def get_protocol(self):
        return self.protocol

    def set_protocol(self, protocol):
        self.protocol = protocol

    def is_closing(self):
        return False

    def get_write_buffer_size(self):
        return 0

    def write(self, data):
        self.packets.append(data)
