"""The parts of bench/fairness. `cases` lists what is tested, and each case plays trials in a `duel`."""
