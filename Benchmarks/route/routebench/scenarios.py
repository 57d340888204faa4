"""The scenarios, each a seeded series of one household's trips."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from random import Random

from .household import Household
from .plan import draw_plan, remodel
from .shopper import Check, Habits, Shopper
from .store import RouteStyle, Store, build_store, usual_route
from .vocabulary import Item, Vocabulary

HOUSEHOLDS = 20
TRIPS = 30
RETURN_TO_OLD_STORE_EVERY = 5
_EPOCH = datetime(2026, 1, 3, 9, tzinfo=UTC)


@dataclass(frozen=True)
class Scenario:
    """A shopper's habits and what happens to them."""

    name: str
    habits: Habits = Habits()
    remodel_at: int | None = None
    trips_elsewhere: int = 0


SCENARIOS = (
    Scenario("steady"),
    Scenario(
        "forgetful",
        Habits(skips_item=0.08, goes_back_for_item=0.1, flips_aisle=0.45, jitter_metres=2.5),
    ),
    Scenario("batch", Habits(batches_trip=0.7)),
    Scenario("reverse", Habits(reverses_trip=0.25)),
    Scenario("remodel", remodel_at=15),
    Scenario("two-people", Habits(splits_trip=0.6)),
    Scenario("second-store", trips_elsewhere=20),
)


@dataclass(frozen=True)
class Trip:
    """One visit. `number` counts visits to the scored store from 1, and is None elsewhere."""

    number: int | None
    store_name: str
    store: Store
    typed: dict[Item, str]
    usual_order: list[Item]
    start: datetime
    checks: list[Check]


def simulate(vocabulary: Vocabulary, scenario: Scenario, seed: int, index: int) -> Iterator[Trip]:
    """The trips of household `index`; the same arguments always give the same trips."""
    rng = Random(f"{seed}/{scenario.name}/{index}")
    household = Household(vocabulary, rng)
    shopper = Shopper(scenario.habits, rng.uniform(0.6, 1.1), rng)
    name = "B" if scenario.trips_elsewhere else "A"
    plans = {key: draw_plan(vocabulary, rng) for key in sorted({"A", name})}
    styles = {key: RouteStyle.draw(rng) for key in plans}
    stores = {key: build_store(plan) for key, plan in plans.items()}
    routes = {key: usual_route(stores[key], styles[key]) for key in plans}

    day = 0
    for number in _itinerary(scenario):
        if number is not None and number == scenario.remodel_at:
            stores[name] = build_store(remodel(plans[name], rng))
            routes[name] = usual_route(stores[name], styles[name])
        key = "A" if number is None else name
        typed = household.next_list()
        order = [item for item in routes[key] if item in typed]
        start = _EPOCH + timedelta(days=day, hours=rng.uniform(0, 10))
        yield Trip(number, key, stores[key], typed, order, start, shopper.shop(stores[key], order))
        day += rng.randint(2, 8)


def _itinerary(scenario: Scenario) -> Iterator[int | None]:
    yield from [None] * scenario.trips_elsewhere
    for number in range(1, TRIPS + 1):
        yield number
        if scenario.trips_elsewhere and number % RETURN_TO_OLD_STORE_EVERY == 0:
            yield None
