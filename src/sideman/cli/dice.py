"""`sideman roll` and `sideman odds`."""

import click

from sideman.cli import options
from sideman.cli.output import say, say_json
from sideman.dice import Expression, TypedFaces, parse

# An expression may begin with a minus sign, which is then no option.
_EXPRESSION = {"ignore_unknown_options": True}


def _expression(words: tuple[str, ...]) -> Expression:
    for word in words:
        if word.startswith("--") and word[2:3].isalpha():
            raise click.NoSuchOption(word)
    return parse(" ".join(words))


@click.command(context_settings=_EXPRESSION)
@click.argument("expression", nargs=-1, required=True)
@options.dice
@options.seed
@options.odds
@options.as_json
def roll(
    expression: tuple[str, ...], dice: str | None, seed: int | None, want_odds: bool, as_json: bool
) -> None:
    """Roll any dice expression.

    \b
    Examples:
      sideman roll 2d6+3
      sideman roll 4d6kh3 --dice 1,3,5,6
    """
    read = _expression(expression)
    if want_odds:
        options.refuse_dice_with_odds(dice)
        _show_odds(read, as_json)
        return
    source = options.source_of(dice, seed)
    rolled = read.roll(source)
    if isinstance(source, TypedFaces):
        source.finish()
    working = [f"Read as: {rolled.reading}", rolled.working]
    if as_json:
        say_json(
            {
                "result": {"total": rolled.total},
                "dice": rolled.faces,
                "working": [{"text": each} for each in working],
            }
        )
    else:
        say(working[0], dim=True)
        say(working[1], bold=True)


@click.command(context_settings=_EXPRESSION)
@click.argument("expression", nargs=-1, required=True)
@options.as_json
def odds(expression: tuple[str, ...], as_json: bool) -> None:
    """Give the exact odds of any dice expression.

    \b
    Examples:
      sideman odds 4d6kh3
      sideman odds "10d10>=8" --json
    """
    _show_odds(_expression(expression), as_json)


def _show_odds(expression: Expression, as_json: bool) -> None:
    from sideman.cli.chart import chart  # these bring in fractions, which a roll does without
    from sideman.showing import odds_json

    exact = expression.odds()
    totals = dict(exact.items())
    if as_json:
        say_json(odds_json({"total": totals}, exact.remainder))
        return
    say(f"Read as: {expression.reading}", dim=True)
    chart(expression.text, totals)
    if exact.remainder:
        say(f"  These dice have no end: a chance of {float(exact.remainder):.1e} is left out.")
