"""A phone in the kitchen, with a recipe open."""

import re

from phone import Phone
from playwright.sync_api import Locator, expect

SOUP = """# Lentil soup

> Serves 4. Takes 45 minutes. From https://soup.example/lentil #weeknight

## Base

- Olive oil | 2 tbsp |
- Red onions | 1 | diced

Soften the onions for 8 minutes [Onions], as [this page](https://soup.example/onions) shows.

## Soup

- Red lentils | 1 cup | rinsed
- Water | 1 l |

Simmer at 200°F until the lentils fall apart.

> Skim off the foam.

- Olive oil | 1 tbsp |
- Salt | to taste |

Blend, season and serve.
"""


def open_recipe(phone: Phone, recipe: str) -> None:
    phone.page.goto(f"/recipe?id={recipe}")
    expect(phone.page.get_by_role("button", name="Recipe options")).to_be_visible()


def command(phone: Phone, name: str) -> None:
    phone.press("Recipe options")
    phone.page.get_by_role("menuitem", name=name).click()


def step(phone: Phone, opening: str) -> Locator:
    return phone.page.locator("main").get_by_role("checkbox", name=re.compile(f"^{opening}"))


def amounts(phone: Phone) -> Locator:
    return phone.page.locator("main .row .detail")


def in_sheet(phone: Phone, name: str) -> Locator:
    return phone.page.get_by_role("dialog").get_by_role("checkbox", name=re.compile(f"^{name}"))
