-- An SQLite file has one server, and so no leases. This keeps the two schemas numbered alike.
SELECT 1;
