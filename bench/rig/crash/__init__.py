"""The parts of bench/crash. `kills` kills the server while each `party` plays, and `losses` compares the views."""
