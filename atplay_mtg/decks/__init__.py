"""Card data, pools and deck files."""
