"""The live table over HTTP. It parses, calls the table, and shows what the seat may see."""
