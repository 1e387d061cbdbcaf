"""A small example deck that shows what each column is for. A host downloads it, edits it and imports it."""

from tiltshot.decks.cards import Category, Clue, Deck, Entry

TEMPLATE = Deck(
    name="My deck",
    clues=(
        Clue(
            "Which of these animals sleeps holding paws?",
            "Sea otter",
            ("Hedgehog", "Koala"),
            "It stops them drifting apart.",
            "animals",
            "easy",
        ),
        Clue("How many sides has a hexagon?", "6", ("5", "7", "8"), theme="numbers"),
    ),
    categories=(
        Category(
            "Pizza toppings",
            (Entry("cheese", common=True), Entry("mushroom", common=True), Entry("aubergine", ("eggplant",))),
            "food",
            "easy",
        ),
        Category("Things in our kitchen", theme="home"),
    ),
)
