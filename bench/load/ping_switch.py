"""tiltshot as shipped, with one switch added: each SIGUSR1 turns its regular pings off, or on again."""

import itertools
import runpy
import signal

from tiltshot.server.sockets.pinger import Pinger

checks = itertools.cycle([lambda *_: None, Pinger.check])
signal.signal(signal.SIGUSR1, lambda *_: setattr(Pinger, "check", next(checks)))
runpy.run_module("tiltshot", run_name="__main__")
