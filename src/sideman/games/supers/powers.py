"""The table of powers, and the prices of the ten that the text describes."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from sideman.rules import Word, find, slug


class Duration(Word):
    INSTANT = "instant"
    CONSTANT = "constant"
    PERSISTENT = "persistent"


class Band(Word):
    SKIRMISH = "skirmish"
    FIREFIGHT = "firefight"
    VISUAL = "visual"
    REMOTE = "remote"

    @property
    def steps(self) -> int:
        """How many bands it lies beyond skirmish range."""
        return list(Band).index(self)


class Target(Word):
    SELF = "self"
    OTHERS = "others"
    AREA = "area"


class Damage(Word):
    BASHING = "bashing"
    KILLING = "killing"


BLASTS = {
    "fire": False,
    "cold": False,
    "radiation": False,
    "lightning": False,
    "arrows": True,
    "poodles": True,
}
"""Kinds of Blast to offer, and whether each is physical."""


@dataclass(frozen=True)
class Tariff:
    """What a power costs before advantages and disadvantages."""

    flat: int = 0
    each: Mapping[str, int] = field(default_factory=dict)
    """Every option that the power has, with the dots for each step of it."""


@dataclass(frozen=True)
class Listing:
    """One row of the table of powers."""

    name: str
    duration: Duration
    range: Band | None
    target: Target
    tariff: Tariff | None
    """None where the text gives no price."""

    @property
    def options(self) -> tuple[str, ...]:
        return tuple(self.tariff.each) if self.tariff else ("rank",)


_TARIFFS = {
    "Armor": Tariff(each={"rank": 1}),
    "Blast": Tariff(each={"rank": 1, "damage": 0, "physical": 0}),
    "Clinging": Tariff(each={"rank": 1}),
    "Density Decrease": Tariff(each={"rank": 1}),
    "Density Increase": Tariff(each={"rank": 1}),
    "ESP": Tariff(4, {"sense_groups": 1, "past": 4, "future": 4, "dimensions": 4}),
    "Extra Actions": Tariff(each={"rank": 4}),
    "Extra Limbs": Tariff(1, {"rank": 0}),
    "Flight": Tariff(each={"rank": 1, "interstellar": 2}),
    "Teleportation": Tariff(4, {"range": 2, "doublings": 1}),
}

_TABLE = """
Absorption                       persistent  -          self
Adaptation                       persistent  -          self
Aid                              instant     skirmish   others
Armor                            persistent  -          self
Blast                            instant     firefight  others
Change Environment               constant    firefight  area
Clinging                         persistent  -          self
Darkness                         constant    firefight  area
Density Decrease                 constant    -          self
Density Increase                 constant    -          self
Dispel                           instant     firefight  others
Drain                            instant     skirmish   others
Duplication                      persistent  -          self
Enhanced Senses                  persistent  -          self
Entangle                         instant     firefight  others
ESP                              constant    remote     area
Extra Actions                    constant    -          self
Extra Limbs                      persistent  -          self
Flash                            instant     firefight  others
Flash Defense                    persistent  -          self
Flight                           constant    -          self
Force Field                      constant    -          self
Growth                           constant    -          self
Images                           constant    firefight  area
Instant Change                   instant     -          self
Interdimensional Movement        constant    -          self
Invisibility                     constant    -          self
Mental Blast                     instant     visual     others
Mental Defense                   persistent  -          others
Mental Illusions                 instant     visual     others
Mind Control                     instant     visual     others
Mind Link                        persistent  remote     others
Mind Scan                        instant     visual     others
Missile Deflection & Reflection  persistent  -          self
Multiform                        persistent  -          self
Power Defense                    persistent  -          self
Shapeshift                       constant    -          self
Shrinking                        constant    -          self
Stretching                       constant    -          self
Summon                           instant     skirmish   others
Super Running                    constant    -          self
Super Swimming                   constant    -          self
Suppress                         constant    firefight  others
Telekinesis                      constant    firefight  others
Telepathy                        instant     visual     others
Teleportation                    constant    -          self
Transfer                         instant     skirmish   others
Transform                        instant     firefight  others
Tunneling                        constant    -          self
"""

POWERS = {
    name: Listing(
        name, Duration(duration), None if band == "-" else Band(band), Target(target), _TARIFFS.get(name)
    )
    for name, duration, band, target in (row.rsplit(maxsplit=3) for row in _TABLE.strip().splitlines())
}

_SPELLINGS = {slug(spelled): name for name in POWERS for spelled in (name, name.replace("&", "and"))}


def spell(name: str) -> str:
    """A power's name as the table spells it. One that is not in the table is left as it was typed."""
    return _SPELLINGS.get(slug(name), name)


def look_up(name: str) -> Listing:
    return find(spell(name), {slug(each): row for each, row in POWERS.items()}, "power")
