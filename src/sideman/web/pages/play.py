"""The page at which a table plays."""

from typing import Any

from sideman.rules import Character, HasHealth, Table
from sideman.table.records import Role
from sideman.web.live.parts import Part, reused
from sideman.web.live.view import View
from sideman.web.pages.asked_rolls import AskForRoll, ask_for_roll_of
from sideman.web.pages.cards import Others, Party, Status, cards_of, status_of
from sideman.web.pages.clocks import Clocks, clocks_of
from sideman.web.pages.fight import DamagePanel, OwnTurn, TurnList, damage_panel_of, own_turn_of, turn_list_of
from sideman.web.pages.frame import Page
from sideman.web.pages.log import Log, dock_of, recent_log_of
from sideman.web.pages.maps import MapPanel, MapShelf, map_panel_of, map_shelf_of
from sideman.web.pages.stage import OnStage, Running, on_stage_of, running_of


class PlayPanel(Part):
    """One character's moves, from the game's play.html."""

    template = "parts/play_panel.html"

    character: Character[Any]
    status: Status
    alone: bool
    """Whether it has no foe about."""
    turn: OwnTurn | None
    damage: DamagePanel | None


class Scene(Part):
    """The game's scene.html."""

    template = "parts/scene.html"

    id: str = "game-scene"
    character: Character[Any] | None


class Newcomer(Part):
    """The ways to come by a character."""

    template = "parts/newcomer.html"

    id: str = "newcomer"
    drafts: list[Character[Any]]
    unclaimed: list[Character[Any]]
    playing: bool


class Tools(Part):
    template = "parts/tools.html"

    id: str = "tools"
    newcomer: Newcomer | None


class PlayPage(Page):
    template = "table.html"

    panel: PlayPanel | None
    welcome: Newcomer | None
    """For a player who has no character yet."""
    turn_list: TurnList | None
    in_rounds: bool
    scripted: bool
    """Whether a prepared scene is running. Its words and notes then fill the GM's first pane."""
    on_stage: OnStage | None
    last_time: str
    """The title of the last evening's story, for a player, whose phone opens on another pane."""
    running: Running | None
    scene: Scene
    map: MapPanel | None
    maps: MapShelf | None
    tools: Tools
    ask_for_roll: AskForRoll | None
    clocks: Clocks
    party: Party
    others: Others
    entries: Log


def play_page(view: View, playing: str) -> PlayPage:
    """`playing` is the id of the character that the address names, if it names one."""
    seat, ready = view.seat, view.table.derive("ready", _ready_to_play)
    first = None if seat.is_gm else next(iter(ready), None)
    character_id = playing if playing in ready else first
    character = view.table.get(Character, character_id) if character_id else None
    welcomed = seat.role is Role.PLAYER and character is None
    party, others = cards_of(view, character)
    turn_list = turn_list_of(view)
    on_stage = on_stage_of(view)
    return PlayPage(
        dock=dock_of(view),
        panel=_panel(view, character.id) if character else None,
        welcome=_newcomer(view, playing=False) if welcomed else None,
        turn_list=turn_list,
        in_rounds=bool(turn_list and turn_list.round),
        scripted=bool(on_stage and on_stage.stage.scene),
        on_stage=on_stage,
        last_time=str(on_stage.recap or "") if on_stage and not seat.is_gm else "",
        running=running_of(view),
        scene=Scene(character=character),
        map=map_panel_of(view),
        maps=map_shelf_of(view),
        tools=_tools(view, welcomed, character is not None),
        ask_for_roll=ask_for_roll_of(view),
        clocks=clocks_of(view),
        party=party,
        others=others,
        entries=recent_log_of(view),
    )


def _ready_to_play(table: Table) -> list[str]:
    return [each.id for each in table.every(Character) if table.plays(each) and not each.draft]


def _newcomer(view: View, playing: bool) -> Newcomer:
    characters = view.table.every(Character)
    return Newcomer(
        drafts=[each for each in characters if each.draft and view.table.plays(each)],
        unclaimed=[each for each in characters if not (view.is_gm or each.owner or each.npc or each.draft)],
        playing=playing,
    )


@reused
def _tools(view: View, welcomed: bool, playing: bool) -> Tools:
    return Tools(newcomer=None if welcomed else _newcomer(view, playing))


@reused
def _panel(view: View, character_id: str) -> PlayPanel:
    character = view.table.get(Character, character_id)
    return PlayPanel(
        id=f"play-{character.id}",
        character=character,
        status=status_of(view, character, "own-status"),
        alone=not _has_foes(view, character),
        turn=own_turn_of(view, character),
        damage=damage_panel_of(view, character),
    )


def _has_foes(view: View, character: Character[Any]) -> bool:
    return isinstance(character, HasHealth) and any(map(character.opposes, view.table.in_play(HasHealth)))
