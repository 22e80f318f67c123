"""Tables on disk: one SQLite file each, in a data folder."""
