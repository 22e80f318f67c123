"""The five games that come with sideman. Each registers through the `sideman.games` entry point."""
