"""Logs a store's failure and its recovery once, however many rooms and requests are affected."""

import logging
import time

from tiltshot.store.interface import StoreError

log = logging.getLogger(__name__)

REPEAT_S = 60
"""A failure of the same kind is logged at most this often, even if the store works in between."""


class OutageLog:
    def __init__(self, store_name: str) -> None:
        self._store_name = store_name
        self._logged_at: dict[str, float] = {}
        self._failure_was_logged = False

    def failed(self, error: StoreError) -> None:
        now = time.monotonic()
        if error.code not in self._logged_at or now - self._logged_at[error.code] >= REPEAT_S:
            self._logged_at[error.code], self._failure_was_logged = now, True
            log.error("%s", error)

    def recovered(self) -> None:
        if self._failure_was_logged:
            self._failure_was_logged = False
            log.info("%s is back", self._store_name)
