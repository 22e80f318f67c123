"""Seats, the log, undo, and what each seat may see. Pure: a request and a state go in, an entry comes out."""
