"""A fighter in one line: "Guard, DP 14, REA 11, long reach, Spear 13, Taser 12 Intensity 19"."""

import re

from sideman.games.jags.pieces import Fighter
from sideman.games.jags.rulings import UNSTATED
from sideman.games.jags.sheet import NEEDED, JagsSheet
from sideman.rules import Play, Refusal, listing

_NUMBERS = "dp|adp|con|wil|rea|init|dodge|step"
_NUMBER = re.compile(rf"({_NUMBERS})[\s:]*(-?\d{{1,9}})-?|(-?\d{{1,9}})\s*({_NUMBERS})", re.I)
_REACH = re.compile(r"(?:reach[\s:]*)?(unarmed|short|medium|long)(?:\s+reach)?", re.I)
_QUALITY = re.compile(r"\b(?:(intensity|power)[\s:]*(\d{1,9})|(ranged|psionic)\b)", re.I)
_ATTACK = re.compile(r"(.*?)(?:\s(\d{1,9})-?)?")


def npc(name: str, details: list[str], play: Play) -> Fighter:
    """Numbers that the line leaves out are those of an ordinary person."""
    given: dict[str, object] = {"name": name}
    attacks = []
    for detail in details:
        if number := _NUMBER.fullmatch(detail):
            given[(number[1] or number[4]).lower()] = number[2] or number[3]
        elif reach := _REACH.fullmatch(detail):
            given["reach"] = reach[1]
        else:
            attacks.append(_attack(detail))
    if attacks:  # a mistyped number looks like an attack, so the GM is shown how it was read
        play.note(f"{name} attacks with {listing([str(attack['name']) for attack in attacks])}.")
    unstated = [field for field in NEEDED if field not in given]
    if unstated or not attacks:
        ordinary = play.ruling(UNSTATED)
        missing = [*map(str.upper, unstated), *([] if attacks else ["skill"])]
        play.note(f"{name} has {ordinary} for {listing(missing)}.")
        given |= dict.fromkeys(unstated, ordinary)
        attacks = attacks or [{"name": "Attack", "skill": ordinary}]
    return Fighter(sheet=JagsSheet.read(given | {"attacks": attacks}), npc=True)


def _attack(detail: str) -> dict[str, object]:
    qualities = {(key or flag).lower(): value or True for key, value, flag in _QUALITY.findall(detail)}
    named = _ATTACK.fullmatch(" ".join(_QUALITY.sub("", detail).split()))
    if not (named and named[1] and (named[2] or "intensity" in qualities)):
        raise Refusal(
            f"{detail!r:.60} is not a number such as DP 14, a reach such as long reach, "
            "or an attack such as Spear 13 or Dart 12 ranged Intensity 20."
        )
    return {"name": named[1], "skill": named[2], **qualities}
