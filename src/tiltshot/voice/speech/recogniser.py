"""Decides what a clip says. It blocks for a good part of a second, so the server uses it through the listener."""

from functools import lru_cache
from pathlib import Path

import ctranslate2  # type: ignore[import-untyped]
import numpy as np
from safetensors import safe_open
from tokenizers import Tokenizer

from tiltshot.voice.heard import MAX_BYTES, SAMPLE_RATE, Heard, NoModel
from tiltshot.voice.speech import sound
from tiltshot.voice.speech.candidates import Candidate, Candidates
from tiltshot.voice.speech.decoder import ClipScorer, Decoder, Floats
from tiltshot.voice.speech.search import search
from tiltshot.voice.speech.transcript import said_once

Entries = tuple[tuple[str, ...], ...]

PROMPT = ("<|startoftranscript|>", "<|notimestamps|>")
MULTILINGUAL_PROMPT = ("<|startoftranscript|>", "<|en|>", "<|transcribe|>", "<|notimestamps|>")
ENGLISH_TOKENS = 51_864  # A multilingual model has more.
ENDINGS = ("<|endoftext|>", ".", "!", "?", ",", "...")
MAX_LENGTH = 20  # Tokens, of which CTranslate2 writes half.
MAX_CATEGORY = 12  # Tokens.

# Set on the part of bench/voice that is named "tune". Levels are in dB and scores are log-probabilities.
SILENT = -65  # The loudest moment is below this.
STEADY = 3  # The loudest moment rises less than this above the background: a hum or a hiss.
DISTINCT = 10  # It rises less than this: perhaps only the room's chatter, so nothing but a sure match counts.
NO_SPEECH = 0.4  # Likewise when the model puts the chance that nobody spoke above this.
TONE = 0.985  # Likewise when the sound is purer than this: the model writes a beep down as "oh" or "you".
PLAIN = -3  # A transcript this likely that is on the list needs no search.
LIKELY = 0.65  # With this chance the search's best entry is a match,
SURE = 0.8  # with this it is safe to act on,
CERTAIN = 0.9  # and with this the search stops early.


class Recogniser:
    def __init__(self, folder: Path) -> None:
        try:
            self._whisper = ctranslate2.models.Whisper(str(folder), compute_type="int8", intra_threads=1)
            self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json")).compile()
            with safe_open(folder / "search.safetensors", "np") as file:
                names = file.keys()
                weights = {name: file.get_tensor(name).astype(np.float32) for name in names}
        except Exception as error:  # Each of the three libraries has errors of its own.
            raise NoModel(f"The speech model in {folder} is damaged ({error}). Delete that folder.") from error
        self._filters = weights.pop("mel_filters")
        self._decoder = Decoder(weights, heads=int(weights.pop("heads")[0]))
        self._prompt = self._ids(
            MULTILINGUAL_PROMPT if len(weights["embed_tokens.weight"]) > ENGLISH_TOKENS else PROMPT
        )
        self._endings = self._ids(ENDINGS)
        self._list = lru_cache(maxsize=8)(lambda entries: Candidates(entries, self._tokenise))
        # The first clip through is the slowest, so let it be nobody's answer.
        self._search(self._encode(np.ones(SAMPLE_RATE, np.float32)), self._list(()), "", "")

    def hear(self, pcm: bytes, entries: Entries, category: str = "") -> Heard:
        if len(pcm) > MAX_BYTES:
            return Heard("too_long")
        samples = sound.samples_of(pcm)
        if len(samples) < SAMPLE_RATE // 10 or (levels := sound.loudness(samples)).max() < SILENT:
            return Heard("silence")
        rise = levels.max() - np.percentile(levels, 20)
        if rise < STEADY:
            return Heard("noise")

        audio = self._encode(sound.trimmed(samples, levels))
        [free] = self._whisper.generate(
            audio,
            [self._prompt],
            beam_size=1,
            max_length=MAX_LENGTH,
            length_penalty=0,
            no_repeat_ngram_size=3,
            return_scores=True,
            return_no_speech_prob=True,
        )
        candidates = self._list(entries)
        words = [token for token in free.sequences_ids[0] if token < self._endings[0]]  # The rest are timestamps.
        text = candidates.names.whole(said_once(self._tokenizer.decode(words)))
        clear = bool(text and rise >= DISTINCT and free.no_speech_prob < NO_SPEECH and sound.purity(samples) < TONE)
        written = candidates.names.find(text)
        if written and clear and free.scores[0] > PLAIN:
            return Heard("words", text, written, confident=True)

        best = self._search(audio, candidates, text, category) if entries else None
        if best and best.chance > LIKELY:
            if best.chance > SURE and written in (None, best.entry):
                return Heard("words", text if written else best.name, best.entry, confident=True)
            if clear and not written:
                return Heard("words", best.name, best.entry)
        return Heard("words", text, written) if clear else Heard("noise")

    def _encode(self, samples: Floats) -> ctranslate2.StorageView:
        return self._whisper.encode(ctranslate2.StorageView.from_array(sound.log_mel(samples, self._filters)))

    def _search(
        self, audio: ctranslate2.StorageView, candidates: Candidates, text: str, category: str
    ) -> Candidate | None:
        """Only the search is told the category: the free transcript would hear its name in any noise."""
        topic = [*self._ids(("<|startofprev|>",)), *self._tokenise(f" {category}:")[:MAX_CATEGORY]] if category else []
        reading = ClipScorer(self._decoder, np.array(audio)[0])
        best = None
        for scores in search(
            reading, [*topic, *self._prompt], candidates.tree, candidates.hunches(text), self._endings
        ):
            best = next(iter(candidates.ranked(scores, text)), None)
            if best and best.chance > CERTAIN:
                break
        return best

    def _tokenise(self, text: str) -> list[int]:
        return self._tokenizer.encode(text, add_special_tokens=False, encode_special_tokens=True).ids

    def _ids(self, tokens: tuple[str, ...]) -> list[int]:
        return [id_ for token in tokens if (id_ := self._tokenizer.token_to_id(token)) is not None]
