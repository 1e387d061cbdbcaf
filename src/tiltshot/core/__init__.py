"""Small pure values that every other package uses: refusals, moves, facts, results and time."""
