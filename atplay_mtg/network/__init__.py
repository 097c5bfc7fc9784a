"""Reading and writing repos, embedded or on a real PDS; identity, login and streams."""
