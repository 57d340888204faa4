"""Generated recipes of a realistic length, whose vocabulary keeps growing as a real one does."""

import itertools
import random
from collections.abc import Iterator

DISHES = "soup stew tart salad curry pie risotto bake noodles tacos gratin cake bread skewers"
STYLES = "Roasted Creamy Spicy Quick Smoky Grandma’s Sautéed Braised Crispy Summer Sticky Easy"
TAGS = "dinner quick vegetarian baking soup vegan party kids freezer summer winter spicy brunch"
FOREIGN = ["Сметана", "Свёкла", "Jalapeño", "Crème fraîche", "Weißkohl", "Gruyère", "豆腐", "Ñora"]
AMOUNTS = ["1", "2", "3", "250 g", "1 1/2 cups", "2 tbsp", "1/2 tsp", "400 ml", "1 can", "2-3", ""]
PREPARATIONS = ["", "", "", "finely chopped", "diced", "at room temperature", "rinsed and drained"]
SYLLABLES = "ba ca del fi gor ha jo ki lu mar ne os pe qui ro san ti ul ve wen ya zo"
SENTENCES = [
    "Heat the {a} in a wide, heavy pan over a medium flame until it shimmers.",
    "Add the {a} and the {b}, and cook for {n} minutes, stirring now and then, until soft.",
    "Whisk the {a} with the {b} in a large bowl until no lumps are left.",
    "Cover and simmer gently for {n} mins [Simmer], adding a splash of water if it catches.",
    "Spread everything on a lined tray and roast for {n} minutes, turning once halfway.",
    "Season generously, then taste: it may want more {a} or a pinch of {b}.",
    "Fold in the {a} a third at a time, keeping as much air in the mixture as you can.",
    "Leave to rest somewhere warm for 1 hour and {n} minutes, or overnight in the fridge.",
    "Scatter over the {a} and serve straight away, with the {b} on the side.",
    "In {name} they use {a} instead, which makes it richer and a little sweeter.",
    "Blend half of it until smooth, return it to the pot and bring it back to the boil.",
    "Aunt {name} always chilled the {a} first, and she was right.",
]


class Cookbook:
    def __init__(self, names: list[str], seed: int = 1) -> None:
        """`names` are things to buy. The earlier ones are used the most."""
        self.dice = random.Random(seed)
        self.names = [*names[:40], *FOREIGN, *names[40:]]
        self.weights = list(itertools.accumulate(1 / (n + 10) for n in range(len(self.names))))

    def recipe(self) -> str:
        dice = self.dice
        names = dice.choices(self.names, cum_weights=self.weights, k=dice.randint(6, 18))
        tags = [*dice.sample(TAGS.split(), dice.randint(0, 3)), self.name(2).lower()]
        parts = [
            f"# {dice.choice(STYLES.split())} {names[0].lower()} {dice.choice(DISHES.split())}",
            f"> From {self.name(3)} {self.name(3)}. {self.sentence(names)}",
            f"> Serves {dice.randint(2, 8)}. " + " ".join(f"#{tag}" for tag in tags),
        ]
        for start in range(0, len(names), 5):
            parts += self.section(names[start : start + 5])
        return "\n\n".join(parts) + "\n"

    def section(self, names: list[str]) -> Iterator[str]:
        dice = self.dice
        yield f"## For the {names[0].lower()}"
        yield "\n".join(
            f"- {name} | {dice.choice(AMOUNTS)} | {dice.choice(PREPARATIONS)}" for name in names
        )
        for _ in range(dice.randint(2, 4)):
            yield " ".join(self.sentence(names) for _ in range(dice.randint(1, 3)))

    def sentence(self, names: list[str]) -> str:
        a, b = (name.lower() for name in self.dice.choices(names, k=2))
        minutes = self.dice.randint(2, 45)
        return self.dice.choice(SENTENCES).format(a=a, b=b, n=minutes, name=self.name(4))

    def name(self, syllables: int) -> str:
        return "".join(self.dice.choices(SYLLABLES.split(), k=syllables)).capitalize()
