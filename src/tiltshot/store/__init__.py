"""Storage for rooms, decks and history. `interface` defines a store, and `sqlite` and `valkey` each provide one."""
