"""HTTP, WebSockets, the SQLite store, and the processes where bots think."""
