"""Reads a sound file into the samples that the listener takes."""

from pathlib import Path
from typing import Literal

import numpy as np
import soundfile  # type: ignore[import-untyped]
import soxr  # type: ignore[import-untyped]

from tiltshot.voice.heard import EXPLANATIONS, MAX_BYTES, MAX_SECONDS, SAMPLE_RATE

MAX_RATE = 384_000
MAX_CHANNELS = 32
BLOCK = 1 << 16


class BadClip(Exception):
    def __init__(self, outcome: Literal["missing", "broken", "too_long"], reason: str) -> None:
        super().__init__(reason)
        self.outcome = outcome


def read_clip(path: Path) -> bytes:
    """Returns a file's sound as mono, 16-bit samples at 16 kHz, whatever its own rate and number of channels."""
    try:
        with path.open("rb") as raw, soundfile.SoundFile(raw.fileno(), closefd=False) as file:
            rate, limit = file.samplerate, MAX_SECONDS * file.samplerate
            if rate > MAX_RATE or file.channels > MAX_CHANNELS:
                raise BadClip("broken", f"A clip can have at most {MAX_CHANNELS} channels, at {MAX_RATE:,} Hz.")
            # A recorder that streams leaves a false length in the header, so the samples are counted instead.
            blocks = [np.zeros(0, np.float32)]
            while len(block := file.read(BLOCK, "float32", always_2d=True)):
                blocks.append(np.nan_to_num(block, posinf=0, neginf=0).mean(1))
                if sum(map(len, blocks)) > limit:
                    raise BadClip("too_long", EXPLANATIONS["too_long"])
    except FileNotFoundError:
        raise BadClip("missing", "There is no such file.") from None
    except OSError as error:
        raise BadClip("broken", f"It cannot be read: {error.strerror}.") from None
    except soundfile.SoundFileError:
        raise BadClip("broken", "It is not a WAV or Ogg sound file, or it is damaged.") from None
    samples = soxr.resample(np.concatenate(blocks), rate, SAMPLE_RATE)
    pcm: bytes = (samples / np.abs(samples).max(initial=1) * 32767).astype("<i2").tobytes()
    return pcm[:MAX_BYTES]
