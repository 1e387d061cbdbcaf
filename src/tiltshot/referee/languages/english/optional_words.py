"""English words that a player may add to a name, or leave out, and still mean the same thing."""

ARTICLES = frozenset({"a", "an", "the", "some"})
CONNECTIVES = frozenset({"and", "n", "the", "of"})

MODIFIERS = frozenset({
    "um", "uh", "er", "erm", "my", "your", "pair", "bunch", "slice", "piece",
    "baby", "young", "adult", "old", "male", "female", "pet", "wild", "domestic", "common",
    "big", "large", "huge", "small", "little", "tiny", "left", "right", "light", "dark", "pale", "bright",
    "fresh", "ripe", "raw", "frozen", "dried", "wooden", "plastic", "leather", "cotton", "woollen", "woolly",
    "wool", "woolen", "silk", "metal", "cooked", "boiled", "mashed", "roast", "roasted", "smoked", "pickled",
    "grated", "shredded", "sliced", "tinned", "canned", "seedless",
})  # fmt: skip
"""Words that may come before a name. Colours are not among them, because a red panda is not a panda."""

KINDS = (
    "tree", "bush", "plant", "flower", "fruit", "cheese", "fish", "bird", "dog", "bear", "snake", "stone", "gas",
    "pasta", "sauce", "river", "lake", "sea", "ocean", "island", "mountain", "desert", "language", "dance", "music",
    "lettuce", "mushroom", "pepper", "muscle", "gland", "drum", "crystal",
)  # fmt: skip
"""Words that may follow a name and say what kind of thing it is, as in "oak tree".

Such a word is optional only in a category whose own list uses it too.
"""

UNIVERSAL_KINDS = ("colour", "color")
"""Kinds that are optional in every category."""
