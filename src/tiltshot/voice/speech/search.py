"""Finds the names on a list that a clip sounds most like, by letting the model spell only what is on the list."""

import heapq
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count

import numpy as np

from tiltshot.voice.speech.decoder import ClipScorer, Floats

ROWS = 12  # Tokens tried in one pass through the model,
PASSES = 2  # and passes after the first: together they bound the time, however long the list.
LONGEST = 8  # Tokens in a name that is tried first.
FLOOR = -8  # A beginning less likely than this is dropped,
BEAM = 2.5  # as is one this far behind the best name so far.

Tokenise = Callable[[str], Sequence[int]]


@dataclass(slots=True)
class Branch:
    """A beginning that some spellings share. `name` is set where one of them ends."""

    following: dict[int, "Branch"] = field(default_factory=dict)
    name: str | None = None


def spelling_tree(names: Iterable[str], tokenise: Tokenise) -> Branch:
    root = Branch()
    for name in names:
        for spelling in _spellings(name):
            branch = root
            for token in tokenise(f" {spelling}"):
                branch = branch.following.setdefault(token, Branch())
            branch.name = branch.name or name
    return root


def capitalised(name: str) -> str:
    return name[:1].upper() + name[1:]


def _spellings(name: str) -> Iterator[str]:
    """The ways Whisper writes a name that is said alone."""
    article = "an" if name[:1].lower() in "aeiou" else "a"
    yield from (capitalised(name), name)
    if name.islower():
        yield from (f"{article} {name}", f"{article.title()} {name}")


def search(
    reading: ClipScorer, prompt: list[int], tree: Branch, hunches: Iterable[Sequence[int]], endings: list[int]
) -> Iterator[dict[str, float]]:
    """Scores the likeliest names: the log-probability that the clip says one and nothing more.

    The scores so far are given after each pass, so that the caller can stop at one that is good enough.
    `hunches` are spellings in the tree. They are scored whole, however unlikely their beginnings.
    """
    found: dict[str, float] = {}
    waiting: list[tuple[float, int, int, int, Branch]] = []
    order = count()
    rows = {id(tree): len(prompt) - 1}  # Of the branches tried or about to be.
    known: dict[int, tuple[float, int | None, Floats]] = {}  # A row's score, its first token, and what may follow.
    steps: list[tuple[int, int, Branch]] = []

    def add(token: int, parent: int, branch: Branch) -> int:
        if id(branch) not in rows:
            rows[id(branch)] = len(prompt) - 1 + len(rows)
            steps.append((token, parent, branch))
        return rows[id(branch)]

    def offer(branch: Branch) -> None:
        score, _, following = known[row := rows[id(branch)]]
        for token, child in branch.following.items():
            if id(child) not in rows and (total := score + float(following[token])) > FLOOR:
                heapq.heappush(waiting, (-total, next(order), token, row, child))

    def score_steps(opinions: Floats) -> None:
        for (token, parent, branch), following in zip(steps, opinions, strict=True):
            before, first, expected = known[parent]
            score, first = before + float(expected[token]), token if first is None else first
            known[rows[id(branch)]] = score, first, following
            if branch.name:  # On a short window Whisper often ends by starting over.
                ended = score + float(np.logaddexp.reduce(following[[*endings, first]]))
                found[branch.name] = float(np.logaddexp(found.get(branch.name, -np.inf), ended))
            offer(branch)
        steps.clear()

    for hunch in hunches:
        branch = tree
        for token in hunch[:LONGEST]:
            add(token, rows[id(branch)], branch := branch.following[token])
    last = len(prompt) - 1
    tokens, parents = [*prompt, *(step[0] for step in steps)], [None, *range(last), *(step[1] for step in steps)]
    opinions = reading.extend(tokens, parents, skip=last)
    known[last] = 0.0, None, opinions[0]
    offer(tree)
    score_steps(opinions[1:])
    yield found

    for _ in range(PASSES):
        worth = max(found.values(), default=FLOOR) - BEAM
        while waiting and len(steps) < ROWS and -waiting[0][0] > worth:
            _, _, token, parent, branch = heapq.heappop(waiting)
            row = add(token, parent, branch)
            # Where only one token can follow, it rides in the same pass.
            while len(branch.following) == 1 and not branch.name and len(steps) < 2 * ROWS:
                [(token, branch)] = branch.following.items()
                row = add(token, row, branch)
        if not steps:
            break
        score_steps(reading.extend([step[0] for step in steps], [step[1] for step in steps]))
        yield found
