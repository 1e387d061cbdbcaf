"""What every route shares: who is calling, replies, limits and the worker process."""
