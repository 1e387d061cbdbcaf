"""tiltshot as shipped, with one switch added: each SIGUSR1 turns its regular pings off, or on again."""

import itertools
import runpy
import signal

from tiltshot.server.sockets.pinger import Pinger

beats = itertools.cycle([lambda *_: None, Pinger.beat])
signal.signal(signal.SIGUSR1, lambda *_: setattr(Pinger, "beat", next(beats)))
runpy.run_module("tiltshot", run_name="__main__")
