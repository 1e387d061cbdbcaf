"""The store that the nodes of a cluster share: Valkey or Redis."""
