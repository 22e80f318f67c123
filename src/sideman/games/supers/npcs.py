"""NPCs from one line: "Brawn 3, Endurance 20, Armor 2, Blast 4 killing fire"."""

import re
from typing import Any

from sideman.games.supers.levels import PowerLevel
from sideman.games.supers.making import OPTION_CHOICES
from sideman.games.supers.pieces import Hero
from sideman.games.supers.power import Power
from sideman.games.supers.powers import BLASTS, POWERS, Damage, look_up, spell
from sideman.games.supers.sheet import SupersSheet
from sideman.rules import Play, Refusal

_STATISTICS = {name: name for name in ("brawn", "reflexes", "toughness", "endurance", "mass")}
_STATISTICS |= {"end": "endurance", "tuf": "toughness"}
_SWITCHES = ("physical", "interstellar", "past", "future", "dimensions")


def npc(name: str, details: list[str], play: Play) -> Hero:
    """Its power level is the lowest that pays for its powers."""
    data: dict[str, Any] = {"name": name, "powers": []}
    for detail in details:
        statistic = re.fullmatch(r"([a-z]+)[\s:=]*([+-]?\d{1,9}(?:\.\d+)?)\s*(?:kg)?", detail.lower())
        if statistic and statistic[1] in _STATISTICS:
            data[_STATISTICS[statistic[1]]] = statistic[2]
        else:
            data["powers"].append(_power(detail))
    sheet = SupersSheet.read(data)
    spent = sheet.spent(play.rulings)
    fitting = (level for level in PowerLevel if level.dots(play.rulings) >= spent)
    sheet.power_level = next(fitting, PowerLevel.COSMIC)
    return Hero(sheet=sheet, npc=True)


def _power(detail: str) -> Power:
    """A power's name, then in any order its rank, its options and its kind."""
    words = re.findall(r"[^\s()]+", detail[:200])
    length = next((n for n in (4, 3, 2, 1) if spell(" ".join(words[:n])) in POWERS), 0)
    try:
        row = look_up(" ".join(words[:length]) or detail.rstrip("+0123456789 "))
    except Refusal as refusal:
        raise Refusal(f"{refusal} A detail looks like Brawn 3, or Blast 4 fire.") from None
    options = {word.value: option for option, choices in OPTION_CHOICES.items() for word in choices}
    chosen: dict[str, object] = {"name": row.name}
    kind = []
    for word in words[length:]:
        if re.match(r"[+-]?\d", word):
            if "rank" in chosen or not word.lstrip("+-").isdecimal():
                raise Refusal(f"{detail!r:.60} needs one whole number for its rank, such as {row.name} 2.")
            chosen["rank"] = word
        elif word.lower() in options:
            chosen[options[word.lower()]] = word
        elif word.lower() in _SWITCHES:
            chosen[word.lower()] = True
        else:
            kind.append(word)
    chosen["kind"] = " ".join(kind)
    if row.name == "Blast":
        chosen = {"damage": Damage.BASHING, "physical": BLASTS.get(" ".join(kind).lower(), False)} | chosen
    power = Power.read(chosen)
    power.refuse_misfits()
    return power
