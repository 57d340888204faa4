"""Spoken sentences, through the webhook."""

import random

import pytest

SENTENCES = {
    "Add tea, two pounds of apples and mac and cheese.": "tea|two pounds of apples|mac and cheese",
    "add eggs, bacon, and bread, please": "eggs|bacon|bread",
    "milk\r\n\r\neggs; 1,5 l juice": "milk|eggs|1,5 l juice",
    "Hey Siri, can you add some more coffee and the butter": "coffee|butter",
    "Milk. Eggs plus Dr. Pepper as well as tea.": "Milk|Eggs|Dr. Pepper|tea",
    "add 2 and 3 inch nails to the shopping list in Larder": "2 and 3 inch nails",
    "add rice and pasta sauce": "rice|pasta sauce",
    "add shampoo and conditioner": "shampoo|conditioner",
    "add salt and vinegar chips and beer": "salt and vinegar chips|beer",
    "add Ben and Jerry's ice cream and M&Ms": "Ben and Jerry's ice cream|M&Ms",
    "add two boxes of macaroni and cheese & ham": "two boxes of macaroni and cheese|ham",
    "add milk bread and eggs": "milk|bread|eggs",
    "add apples bananas oranges": "apples|bananas|oranges",
    "add toilet paper dish soap and paper towels": "toilet paper|dish soap|paper towels",
    "add milk two pounds of apples a dozen eggs": "milk|two pounds of apples|a dozen eggs",
    "add banana bread and milk chocolate and rice milk": "banana bread|milk chocolate|rice milk",
    "add lemon chicken soup and brussels sprouts": "lemon chicken soup|brussels sprouts",
    "add 2 cloves garlic and 3 cans tomatoes": "2 cloves garlic|3 cans tomatoes",
    "add twenty five candles and five spice": "25 candles|five spice",
    "add two and a half kilos of potatoes": "2.5 kilos of potatoes",
    "add one point five l cola and a hundred grams of ham": "1.5 l cola|100 grams of ham",
    "add ready to eat apricots and tuna in oil to my list": "ready to eat apricots|tuna in oil",
    "add food for the cat to the grocery list": "food for the cat",
    "add milk to the list and eggs": "milk|eggs",
    "OK Google, also add limes, thank you": "limes",
    "I'd like to add lemons": "lemons",
    "we need to buy pears": "pears",
    "we also need onions": "onions",
    "We’ve run out of coffee.": "coffee",
    "we are nearly out of rice": "rice",
    "we're running low on soap": "soap",
    "we have no milk": "milk",
    "don't forget the cheese": "cheese",
    "remind me to pick up some bread": "bread",
    "tick repellent and clear tape": "tick repellent|clear tape",
    "all purpose flour": "all purpose flour",
    "ID card holder": "ID card holder",
    "no knead bread": "no knead bread",
}

pytestmark = pytest.mark.shared_server


def say(api, text, **fields):
    return api.call("POST", "/api/v1/voice", {"text": text} | fields)


def test_sentences_are_split_into_items(api):
    def speech(items):
        *first, last = items.split("|")
        said = f"{', '.join(first)}, and {last}" if len(first) > 1 else " and ".join([*first, last])
        return f"Added {said} to Groceries.", len(first) + 1

    heard = {text: say(api, text) for text in SENTENCES}
    assert {text: (answer["speech"], answer["count"]) for text, answer in heard.items()} == {
        text: speech(items) for text, items in SENTENCES.items()
    }


def test_the_households_own_names_stay_whole(api, store):
    assert say(api, "add nuts and wotsits, bits and bobs")["count"] == 4
    api.add(store, "bits and bobs\nmilk and eggs")
    assert say(api, "add bits and bobs and milk and eggs")["count"] == 3


def test_lists_are_found_by_name(api):
    for name in "Hardware store", "Trader Joe's", "Things to Buy", "Bed and Bath":
        api.call("POST", "/api/v1/stores", {"name": name})
    for text, store in {
        "put glue on the hardware list": "Hardware store",
        "get glue from the hardware store": "Hardware store",
        "add glue to my trader joes shopping list": "Trader Joe's",
        "add glue to my list at Trader Joe’s": "Trader Joe's",
        "add glue to things to buy": "Things to Buy",
        "add glue to the bed and bath list": "Bed and Bath",
        "add glue to Larder": "Groceries",
    }.items():
        assert say(api, text)["speech"] == f"Added glue to {store}."
    assert say(api, "glue", store="hardware")["store"]["name"] == "Hardware store"
    assert say(api, "glue to the grocery list", store="hardware")["store"]["name"] == "Groceries"
    assert say(api, "add glue to the garden list")["speech"] == (
        "I could not tell which list “garden” is, so I added glue to Groceries."
    )


def test_the_list_is_read_in_walking_order_without_what_is_ticked(api, store):
    assert say(api, "read the list")["speech"] == "There is nothing to buy on the Groceries list."
    api.add(store, "soap\n2 lb apples")
    api.tick(store, api.add(store, "milk")[0]["id"])
    answer = api.call("GET", "/api/v1/voice/list?store=grocery")
    assert answer["speech"] == "The Groceries list has 2 items: Apples (2 lb) and Soap."
    assert say(api, "What’s on my shopping list?") == answer
    for text in "is milk on it", "are eggs on the list", "how many things are on my list", "list":
        assert say(api, text) == answer, text
    assert say(api, "show my shopping list") == answer
    api.add(store, "\n".join(f"thing{number}" for number in range(40)))
    assert say(api, "what do we need")["speech"].endswith(", and 12 more.")


def test_what_is_not_understood_changes_nothing(api, store):
    for body, status, code in [
        ({"text": "remove milk from the list"}, 400, "not_understood"),
        ({"text": "add to my list"}, 400, "not_understood"),
        ({"text": " , and ."}, 400, "not_understood"),
        ({"text": ""}, 400, "not_understood"),
        ({"text": "milk and " * 300}, 400, "text_too_long"),
        ({"text": "milk and " + "x" * 1001}, 400, "text_too_long"),
        ({"text": "milk", "store": "Garden"}, 404, "unknown_store"),
        ({"text": "what is on the garden list"}, 404, "unknown_store"),
    ]:
        answer = api.request("POST", "/api/v1/voice", body)
        assert (answer.status, answer.json.get("code")) == (status, code), body
    for text in [
        "I bought milk",
        "we don't need milk",
        "don't add milk",
        "check milk off the list",
        "mark milk as done",
        "I want to remove milk",
        "get rid of milk",
        "clear list",
        "Never mind.",
        "add milk to the list and nails to the hardware list",
    ]:
        answer = api.request("POST", "/api/v1/voice", {"text": text})
        assert (answer.status, answer.json.get("code")) == (400, "not_understood"), text
    assert api.lines(store) == []


def test_any_jumble_of_words_gets_an_answer(api):
    dice = random.Random(9)
    words = "add and a half of to the my list on , . & hundred twenty five point 255 milk eggs "
    words += "pound we need to dont are what some please groceries 🥛 \u0301 - [x] \n"
    for _ in range(150):
        text = " ".join(dice.choices(words.split(" "), k=dice.randrange(12)))
        assert api.request("POST", "/api/v1/voice", {"text": text}).status in (200, 400, 404), text
