"""A running campaign."""

import copy
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from typing import Self

import msgspec

from floe.sim.balance import Balance
from floe.sim.casino import commands as casino
from floe.sim.casino.drinks import Order
from floe.sim.cellar.balance import BOSSES
from floe.sim.cellar.bottleneck import cellar_bottleneck
from floe.sim.cellar.cookery import CookStep
from floe.sim.cellar.map import Cellar
from floe.sim.cellar.offer import Answer
from floe.sim.cellar.ring import Bout, RingGong
from floe.sim.cellar.setup import plan_cellar
from floe.sim.core.balance import StageRules, TileRules, TrackRules
from floe.sim.core.commands import BuyLevel, Climb, HoldBuy, Refusal, Steer, Toss, WalkTo, WorkAlone
from floe.sim.core.counter import Visitor
from floe.sim.core.dice import Dice
from floe.sim.core.difficulty import DIFFICULTIES, Difficulty
from floe.sim.core.events import Event
from floe.sim.core.geometry import Point
from floe.sim.core.hauler import Hauler
from floe.sim.core.machine import Works
from floe.sim.core.map import Area
from floe.sim.core.playable import Playable
from floe.sim.core.player import Player, player_at
from floe.sim.core.rating import rating
from floe.sim.core.seasons import Season, season_at
from floe.sim.core.site import Site
from floe.sim.core.units import TICK_MS, Ms, ms
from floe.sim.core.world import Actor, Upgrades, World
from floe.sim.market.bottleneck import bottleneck
from floe.sim.market.fishing import Fish
from floe.sim.plan import plan
from floe.sim.restaurant.belt import Ring
from floe.sim.restaurant.bottleneck import restaurant_bottleneck
from floe.sim.restaurant.dining import Diner
from floe.sim.restaurant.farm import Farmer
from floe.sim.restaurant.kitchen import Chef
from floe.sim.restaurant.station import ClaimTip
from floe.sim.restaurant.waiters import Waiter
from floe.sim.shore import Shore
from floe.sim.terms import Terms
from floe.sim.undertow.fixes import BuyFix
from floe.sim.undertow.loans import Borrow, PayOff
from floe.sim.undertow.monte import DealMonte, PickCard
from floe.sim.undertow.way_in import ShowMatchbook, TakeMatchbook

# Raise this whenever the same world and commands would play out differently. A test holds us to it.
RULES_VERSION = 4

AnyActor = Actor | Player | Works | Hauler | Visitor | Fish | Farmer | Diner | Ring | Chef | Waiter | Bout
_AtWork = Steer | WalkTo | HoldBuy | BuyLevel | Toss | Climb | WorkAlone | Answer | RingGong | CookStep
_AtBlackjack = casino.ShuffleShoe | casino.CutShoe | casino.DealHand | casino.PlayHand
_Aboard = casino.SpinWheel | casino.PullLever | _AtBlackjack | casino.Collect | casino.Abstain | Order
_InTheClub = TakeMatchbook | ShowMatchbook | DealMonte | PickCard | Borrow | PayOff | BuyFix
Command = _AtWork | ClaimTip | _Aboard | _InTheClub


@dataclass(frozen=True)
class Rulebook:
    balance: Balance
    shore: Shore
    cellar: Cellar

    @cached_property
    def levels(self) -> dict[Difficulty, Balance]:
        """`balance` as each difficulty has it."""
        return {difficulty: self.balance.at(difficulty) for difficulty in DIFFICULTIES}

    @cached_property
    def tiles(self) -> dict[str, TileRules]:
        return self.balance.all_tiles()

    @cached_property
    def tracks(self) -> dict[str, TrackRules]:
        return self.balance.all_tracks()

    @cached_property
    def fingerprint(self) -> str:
        """Equal only when every game would play out the same."""
        return self._fingerprint_with(self.balance)

    @cached_property
    def fingerprints(self) -> dict[Difficulty, str]:
        """Equal only when actors who were saved mid-task, on that level, can carry on exactly."""
        in_force = {level: msgspec.structs.asdict(balance) for level, balance in self.levels.items()}
        for numbers in in_force.values():
            del numbers["difficulty"]
        return {level: self._fingerprint_with(numbers) for level, numbers in in_force.items()}

    def _fingerprint_with(self, numbers: object) -> str:
        everything = (RULES_VERSION, numbers, self.shore, self.cellar)
        return sha256(msgspec.json.encode(everything)).hexdigest()[:16]


class Game(Playable[World, Command]):
    def __init__(self, world: World, rules: Rulebook) -> None:
        super().__init__(world)
        self.rules = rules

        def terms(bought: Upgrades, below: bool = False) -> Terms:
            return Terms(rules.levels[world.difficulty], rules.shore, bought, below=below)

        self.shore = Site(world, world.shore, lambda bought: plan(terms(bought)))
        self.cellar = Site(
            world, world.cellar, lambda bought: plan_cellar(terms(bought, below=True), rules.cellar)
        )
        self.shore.elsewhere, self.cellar.elsewhere = self.cellar, self.shore
        # Where the player is. Commands apply to it, and only its events are told.
        self.site = self.cellar if world.shore.is_deserted else self.shore

    @classmethod
    def new(cls, rules: Rulebook, seed: int) -> "Game":
        return cls(World(Dice(seed)), rules)

    @property
    def now(self) -> Ms:
        return self.site.place.now

    @property
    def is_below(self) -> bool:
        return self.site is self.cellar

    @property
    def area(self) -> Area:
        return self.rules.cellar if self.is_below else self.rules.shore

    @property
    def bosses_beaten(self) -> int:
        return sum(map(self.world.upgrades.has, BOSSES))

    @property
    def player(self) -> Player:
        return player_at(self.site)

    @property
    def position(self) -> Point:
        return self.player.walk.at(self.now)

    @property
    def rating(self) -> float:
        return rating(self.world.reviews, self.rules.balance.rating)

    @property
    def stage_rules(self) -> StageRules:
        return self.rules.balance.stages[self.world.stage - 1]

    @property
    def tiles_built(self) -> int:
        """Of this stage's."""
        return sum(map(self.world.upgrades.has, self.stage_rules.tiles))

    @property
    def is_built(self) -> bool:
        return self.world.upgrades.has(*self.stage_rules.tiles)

    @property
    def played(self) -> Ms:
        return self.now - self.world.away

    def season(self) -> tuple[Season, Ms]:
        """The season, and how much of it is left."""
        return season_at(self.played, ms(self.rules.balance.time.season_s))

    def terms(self) -> Terms:
        """Of the place where the player is."""
        balance = self.rules.levels[self.difficulty]
        return Terms(balance, self.rules.shore, self.world.upgrades, below=self.is_below)

    def bottleneck(self) -> str:
        if self.world.stage == 1:
            return bottleneck(self.site)
        if self.is_below:
            return cellar_bottleneck(self.site)
        return restaurant_bottleneck(self.site, self.rules.shore.machines[self.rules.shore.landing].target)

    def time_away(self, absence_s: float) -> WorkAlone:
        """The command for coming back after so long. It is refused if the clock has not gone forward."""
        rules = self.rules.balance.time
        worked_s = min(rules.most_away_s, max(0.0, absence_s * rules.away_share))
        return WorkAlone(round(worked_s * 1000 / TICK_MS) * TICK_MS)

    def fork(self) -> Self:
        twin = type(self)(copy.deepcopy(self.world), self.rules)
        twin.is_unranked = self.is_unranked
        return twin

    def check(self, command: Command) -> Refusal | None:
        return command.check(self.site)

    def advance(self, duration: Ms) -> list[Event]:
        self.site.advance(duration)
        events = self.site.events.copy()
        self.site.events.clear()
        return events

    def _apply(self, command: Command) -> None:
        command.apply(self.site)
        self.site = self.cellar if self.world.shore.is_deserted else self.shore

    def _take_up_the_level(self) -> None:
        self.site.catch_up()
        self.site.retime()
