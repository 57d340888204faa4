import re

from audit import audit
from larder import ROOT
from phone import STORED
from playwright.sync_api import expect

RECIPES = {
    "borscht": "# Борщ\n\n> Бабушкин, на всю неделю. #soup\n\n- Сметана | 2 ст. л. | \n\nВарить.\n",
    "hummus": "# Hummus\n\n> #vegan #quick\n\n- Lemon | 1 | juiced\n- Tahini | 60 g | \n\nBlend.\n",
    "salsa": "# Salsa <b>roja</b>\n\n- Jalapeño | 2 | seeded\n\nGood on lemon chicken.\n\n> #vegan",
    "tart": f"# Lemon tart\n\n> Sharp and sweet.\n\n![Gone]({'0' * 20}.jpeg)\n\n- Eggs | 3 | \n",
}
SALSA = "Salsa <b>roja</b>"
ALL = ["Hummus", "Lemon tart", SALSA, "Борщ"]

COUNT_READS = """
globalThis.recipesRead = 0;
for (const name of ["get", "getAll"]) {
  const read = IDBObjectStore.prototype[name];
  IDBObjectStore.prototype[name] = function (...range) {
    const request = read.apply(this, range);
    request.addEventListener("success", () => {
      recipesRead += JSON.stringify([request.result]).split('"type":"recipe"').length - 1;
    });
    return request;
  };
}"""

ROWS_IN_VIEW = """() => {
  const { top, bottom } = document.querySelector("main").getBoundingClientRect();
  const rowAt = (y) => document.elementFromPoint(innerWidth / 2, y)?.closest(".row");
  return rowAt(top + 30) && rowAt(bottom - 30) && Number(rowAt(top + 30).ariaPosInSet);
}"""


def write(api, recipes):
    return api.submit(
        "saveRecipe", *({"id": id, "text": it, "at": 1} for id, it in recipes.items())
    )


def open_book(phone):
    phone.page.get_by_role("link", name="Recipes", exact=True).click()
    expect(phone.page.get_by_role("heading", level=1)).to_have_text("Recipes")


def recipe(phone, title):
    return phone.page.get_by_role("main").get_by_role("link", name=title)


def shelf(phone, name):
    heading = phone.page.get_by_role("heading", name=name)
    return phone.page.locator("section").filter(has=heading).locator(".row")


def test_the_book_fills_and_is_searched_offline(sam, api):
    page, box = sam.page, sam.page.get_by_role("searchbox", name="Search recipes")
    open_book(sam)
    sam.says("Start your recipe book")
    audit(page)
    photo = api.call("POST", "/api/v1/photos", (ROOT / "docs/images/phones.png").read_bytes())["id"]
    write(api, RECIPES | {"borscht": f"{RECIPES['borscht']}![]({photo}.jpeg)"})
    sam.shows(ALL)
    expect(recipe(sam, "Борщ").locator("img")).to_have_js_property("naturalWidth", 400)
    expect(recipe(sam, "Lemon tart")).to_contain_text("Sharp and sweet.")
    expect(recipe(sam, "Lemon tart").locator("img")).to_be_hidden()
    expect(recipe(sam, "Hummus")).to_contain_text("#vegan #quick")

    sam.set_offline(True)
    page.keyboard.press("/")
    page.keyboard.type("lemon")
    sam.shows(["Lemon tart", "Hummus", SALSA])
    expect(recipe(sam, "Hummus")).to_contain_text("Lemon, 1, juiced")
    expect(page.locator("mark")).to_have_text(["Lemon", "Lemon", "lemon"])
    sam.says("3 of 4 recipes")
    audit(page)
    for typed, title in [("смет", "Борщ"), ("chick jalapeno", SALSA), ("#quick", "Hummus")]:
        box.fill(typed)
        sam.shows([title])

    box.fill("lemon")
    sam.press("#vegan")
    box.press("Enter")
    expect(recipe(sam, "Hummus")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page).to_have_url(re.compile(r"/recipe\?id=hummus"))
    expect(box).to_be_hidden()
    page.go_back()
    expect(box).to_have_value("lemon")
    sam.shows(["Hummus", SALSA])

    box.fill("tart")
    sam.says("No recipes found")
    sam.press("Search all recipes")
    sam.shows(["Lemon tart"])
    sam.press("Clear the search")
    expect(shelf(sam, "Recently opened")).to_contain_text(["Hummus"])
    sam.press("Recent")
    sam.shows(["Hummus"])


def test_favourites_and_deleted_recipes_are_the_households(sam, alex, api):
    write(api, RECIPES)
    for phone in (sam, alex):
        open_book(phone)
    alex.press("Favourites")
    alex.says("No favourites yet")
    sam.choose("Hummus", "Add to favourites")
    alex.shows(["Hummus"])
    expect(recipe(sam, "Hummus").get_by_role("img", name="Favourite")).to_be_visible()

    sam.choose("Hummus", "Delete")
    sam.shows(ALL[1:])
    alex.shows([])
    alex.press("Book options")
    alex.page.get_by_role("menuitem", name="Deleted recipes").click()
    expect(alex.sheet_names).to_have_text(["Hummus"])
    audit(alex.page)
    alex.sheet_names.click()
    alex.says("Tahini | 60 g")
    audit(alex.page)
    alex.confirm("Bring back")
    alex.says("Nothing deleted")
    sam.shows(ALL)

    sam.choose("Hummus", "Edit")
    expect(sam.page).to_have_url(re.compile(r"/edit-recipe\?id=hummus"))


def test_what_is_being_cooked_comes_first_and_rivals_are_marked(sam, alex, api):
    base = write(api, {"tart": RECIPES["tart"], "hummus": RECIPES["hummus"]})[0]["id"]
    for eggs in "45":
        text = RECIPES["tart"].replace("| 3", f"| {eggs}")
        api.submit("saveRecipe", {"id": "tart", "text": text, "base": base, "at": 2})
    for phone in (sam, alex):
        open_book(phone)
    expect(sam.page.get_by_text("Two versions")).to_have_count(2)

    recipe(sam, "Hummus").click()
    sam.line("Tahini").check()
    sam.press("Back")
    expect(shelf(sam, "Cooking now")).to_have_text([re.compile("Hummus1 of 3 checked off")])
    audit(sam.page)
    alex.wait_until_received('"type":"cooking"')
    expect(shelf(alex, "Cooking now")).to_have_count(0)


def test_a_long_book_is_read_when_opened_and_drawn_near_the_view(sam, api):
    page = sam.page
    notes = ["", "> Short.", "> A summary that is long enough to take a second line on a phone."]
    write(api, {f"r{n}": f"# Dish {n}\n{notes[n % 3]}\n> #t{n % 20}" for n in range(1, 401)})
    sam.wait_until_received("Dish 400")
    page.add_init_script(COUNT_READS)
    page.reload()
    sam.add("Milk")
    sam.wait_until_sent()
    assert page.evaluate("recipesRead") == 0

    open_book(sam)
    sam.says("400 recipes")
    assert page.evaluate("recipesRead") == 400
    page.get_by_role("main").evaluate("main => main.scrollTo(0, main.scrollHeight / 2)")
    top = page.wait_for_function(ROWS_IN_VIEW).json_value()
    assert 180 < top < 220 and sam.names.count() < 40

    link = recipe(sam, f"Dish {top + 3}")
    before = link.bounding_box()["y"]
    link.click()
    expect(page.get_by_role("searchbox")).to_be_hidden()
    page.go_back()
    expect(link).to_have_count(2)
    assert abs(link.last.bounding_box()["y"] - before) < 2

    link.last.press("End")
    expect(recipe(sam, "Dish 400")).to_be_focused()
    for _ in range(30):
        page.keyboard.press("ArrowUp")
        page.evaluate("new Promise(requestAnimationFrame)")
    expect(recipe(sam, "Dish 370")).to_be_focused()
    expect(recipe(sam, "Dish 370")).to_be_in_viewport()
    page.keyboard.press("Home")
    expect(link.first).to_be_focused()

    sam.press("All tags")
    page.get_by_role("dialog").get_by_role("button", name="t9 20").click()
    sam.says("20 of 400 recipes")
    expect(page.get_by_role("button", name="#t9")).to_be_in_viewport()


def test_an_unfinished_download_costs_a_launch_nothing_and_loses_no_recipe(sam, api):
    page = sam.page
    sam.set_offline(True)
    write(api, RECIPES)
    answered = []

    def one_page_then_nothing(route):
        if answered:
            return route.abort()
        answered.append(route)
        route.fulfill(json=route.fetch().json() | {"more": True})

    page.context.route("**/api/sync", one_page_then_nothing)
    sam.set_offline(False)
    page.evaluate(STORED, ["pages", "Tahini"])
    page.add_init_script(COUNT_READS)
    page.reload()
    expect(sam.box).to_be_visible()
    assert page.evaluate("recipesRead") == 0
    open_book(sam)
    sam.shows(ALL)

    page.context.unroute("**/api/sync")
    page.reload()
    sam.wait_until_received("Tahini")
    sam.shows(ALL)
