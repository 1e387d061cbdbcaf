"""The database's tables, as the SQL scripts that build them.

The script at index n takes a database from format n to format n + 1, and `PRAGMA user_version` holds the format. To
change the tables, append a script. Never edit a released one, because existing databases have already run it.
"""

MIGRATIONS = (
    """
    CREATE TABLE rooms (
        code TEXT PRIMARY KEY, revision INTEGER NOT NULL, expires_at INTEGER NOT NULL, snapshot BLOB NOT NULL
    );
    CREATE TABLE items (
        owner TEXT NOT NULL, kind TEXT NOT NULL, id TEXT NOT NULL, expires_at INTEGER, label BLOB NOT NULL,
        body BLOB NOT NULL, PRIMARY KEY (owner, kind, id)
    );
    """,
)
