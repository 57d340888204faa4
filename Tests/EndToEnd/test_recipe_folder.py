"""The folder of recipe files, edited as people and their programs do while the server runs."""

import os
import shutil

import pytest
from larder import Larder, await_poke, wait_until
from mirrored import SOUP, Book, add_photo
from pictures import BLUE, RED, is_near, pixels, plain

STEW = SOUP.replace("Soup", "Stew")
TEA = "# Tea\n\nSteep.\n"


@pytest.fixture
def book(server, api):
    book = Book(api, server.data / "recipes/1")
    wait_until(book.folder.exists)
    return book


@pytest.fixture
def soup(book):
    recipe = book.add(SOUP)
    book.await_files({"Soup.recipe": SOUP})
    return recipe


def test_files_follow_titles_photos_and_deletions(server, book, soup):
    assert str(server.data / "recipes") in server.output
    book.edit(soup, STEW)
    book.await_files({"Stew.recipe": STEW})

    photo = add_photo(book.api, plain(RED))
    for title in "Stew", "Pot":
        text = SOUP.replace("Soup", title) + f"\n![Done]({photo}.jpeg)\n![](../../escape.jpeg)\n"
        book.edit(soup, text)
        package = f"{title}.recipepackage"
        book.await_files(
            {f"{package}/{title}.recipe": text, f"{package}/Photos/{photo}.jpeg": book.photo(photo)}
        )
    book.edit(soup, SOUP)
    book.await_files({"Soup.recipe": SOUP})

    odd = "# ../con: a/b?\n"
    book.add(odd)
    book.delete(soup)
    book.await_files({"-con a-b.recipe": odd})
    wait_until(lambda: len(list(book.folder.iterdir())) == 1)


def test_edits_and_dropped_files_reach_phones_and_keep_their_bytes(book, soup):
    events = book.api.events()
    await_poke(events)
    sliced = SOUP.replace("Chop", "Slice").replace("\n", "\r\n")
    cream = "# Crème\n\nWhip.\n"
    files = {
        "Soup.recipe": sliced.encode("utf-16"),
        "from gran.MD": cream.encode("cp1252"),
        "Basics.recipe": "- Salt |  | \n",
        "Soup.recipe~": TEA,
        "#Soup.recipe#": TEA,
        "notes.txt": TEA,
    }
    for name, content in (files | {".Soup.recipe.swp": TEA, "._Tea.recipe": TEA}).items():
        (book.folder / name).write_bytes(
            content if isinstance(content, bytes) else content.encode()
        )
    await_poke(events)
    book.await_texts(sliced, cream, "# Basics\n- Salt |  | \n")
    assert book.recipe(soup)["text"] == sliced

    book.add(TEA)
    book.await_files(files | {"Tea.recipe": TEA})
    book.edit(soup, SOUP)
    book.await_files(files | {"Tea.recipe": TEA, "Soup.recipe": SOUP})


def test_an_editor_that_saves_by_renaming_can_go_on_after_changing_the_title(book, soup):
    file = book.folder / "Soup.recipe"
    file.rename(book.folder / "Soup.recipe~")
    file.write_text(STEW)
    (book.folder / "Soup.recipe~").unlink()
    book.await_files({"Stew.recipe": STEW})

    file.write_text(STEW + "\nSalt it.\n")
    book.await_files({"Stew.recipe": STEW + "\nSalt it.\n"})
    assert [recipe["id"] for recipe in book.recipes()] == [soup]


def test_a_renamed_file_is_the_same_recipe_and_a_copy_is_another(book, soup):
    (book.folder / "Soup.recipe").rename(book.folder / "Best.recipe")
    shutil.copy(book.folder / "Best.recipe", book.folder / "Copy.recipe")
    book.await_texts(SOUP, SOUP)
    book.edit(soup, SOUP + "More.\n")
    book.await_files({"Best.recipe": SOUP + "More.\n", "Copy.recipe": SOUP})


def test_a_file_that_is_still_open_waits_and_then_merges_with_a_phones_edit(book, soup):
    sliced = SOUP.replace("Chop", "Slice")
    with (book.folder / "Soup.recipe").open("w") as file:
        file.write(sliced[:24])
        file.flush()
        book.edit(soup, SOUP.replace("Serve", "Eat"))
        (book.folder / "Tea.recipe").write_text(TEA)
        book.await_texts(SOUP.replace("Serve", "Eat"), TEA)
        file.write(sliced[24:])
    book.await_files({"Soup.recipe": sliced.replace("Serve", "Eat"), "Tea.recipe": TEA})


def test_edits_of_one_line_are_both_kept(book, soup):
    sliced, diced = SOUP.replace("Chop", "Slice"), SOUP.replace("Chop", "Dice")
    with (book.folder / "Soup.recipe").open("w") as file:
        file.write(sliced)
        book.edit(soup, diced)
    book.await_files({"Soup.recipe": diced, "Soup 2.recipe": sliced})
    assert {recipe["rivalOf"] for recipe in book.recipes()} == {None, soup}


def test_what_changed_while_the_server_was_off_is_taken_in(server, book, soup):
    tea = book.add(TEA)
    book.await_files({"Soup.recipe": SOUP, "Tea.recipe": TEA})
    server.stop()
    (book.folder / "Soup.recipe").write_text(SOUP + "More.\n")
    (book.folder / "Tea.recipe").rename(book.folder / "Chai.md")
    (book.folder / "Chai.md").write_text(TEA + "Spice.\n")
    (book.folder / "Stew.recipe").write_text(STEW)
    server.start()
    book.await_texts(SOUP + "More.\n", TEA + "Spice.\n", STEW)
    assert book.recipe(tea)["text"] == TEA + "Spice.\n"


def test_an_emptied_file_and_a_removed_folder_are_written_again(server, book, soup):
    book.add(TEA)
    files = {"Soup.recipe": SOUP, "Tea.recipe": TEA}
    book.await_files(files)
    before = book.recipes()
    (book.folder / "Soup.recipe").write_text("")
    (book.folder / "Tea.recipe").unlink()
    book.await_files(files)
    shutil.rmtree(server.data / "recipes")
    book.await_files(files)
    assert book.recipes() == before


def test_what_is_no_recipe_is_skipped_with_its_cause_and_left_alone(server, book, soup, tmp_path):
    (tmp_path / "private").write_text("# Private\n")
    (book.folder / "Soup.recipe").unlink()
    (book.folder / "Soup.recipe").symlink_to(tmp_path / "private")
    os.mkfifo(book.folder / "Pipe.recipe")
    (book.folder / "Huge.md").write_text("# Huge\n" + "x" * 3_000_000)
    (book.folder / "Long.md").write_text("# Long\n" + "x" * 1_000_000)
    (book.folder / "Photo.recipe").write_bytes(plain(RED))
    (book.folder / os.fsdecode(b"Caf\xe9.recipe")).write_text("# Caf\n")
    causes = {"Soup.recipe": "link", "Pipe.recipe": "plain file", "Huge.md": "1 MB"}
    causes |= {"Long.md": "1 MB", "Photo.recipe": "not text", "Caf": "UTF-8"}
    if os.getuid() != 0:
        (book.folder / "Locked.recipe").touch(mode=0)
        causes["Locked.recipe"] = "permission denied"
    book.edit(soup, STEW)
    (book.folder / "Tea.recipe").write_text(TEA)
    book.await_texts(STEW, TEA)
    for name, cause in causes.items():
        lines = server.output.splitlines()
        assert any(name in line and cause in line for line in lines), server.output
    assert (book.folder / "Soup.recipe").read_text() == "# Private\n"

    server.command("backup", tmp_path / "backup")
    restored = Larder(tmp_path / "new")
    restored.command("restore", tmp_path / "backup")
    assert not (restored.data / "recipes/1/Soup.recipe").exists()
    (book.folder / "Soup.recipe").unlink()
    wait_until((book.folder / "Stew.recipe").exists)


def test_a_dropped_package_brings_its_photos_and_keeps_its_originals(server, book):
    text = "# Tart\n\n![Top](top.png)\n\n![Side](side.png)\n"
    package = book.folder / "Tart.recipepackage"
    (package / "Photos").mkdir(parents=True)
    (package / "Tart.recipe").write_text(text)
    (package / "Photos/side.png").write_text("no picture")
    book.await_texts(text)
    assert "not a JPEG" in server.output
    tart = book.recipes()[0]["id"]

    def shows(colour):
        photo = book.recipe(tart)["photos"].get("top.png")
        return photo is not None and is_near(pixels(book.photo(photo))[0][0], colour)

    for colour in RED, BLUE:
        (package / "Photos/top.png").write_bytes(plain(colour))
        wait_until(lambda colour=colour: shows(colour))
    book.delete(tart)
    kept = "Leftovers/Tart.recipepackage/Photos"
    book.await_files({f"{kept}/top.png": plain(BLUE), f"{kept}/side.png": "no picture"})


def test_a_dropped_package_that_is_deleted_comes_back_with_its_photos(book):
    text = "# Tart\n\n![Top](top.jpeg)\n"
    package = book.folder / "Tart.recipepackage"
    (package / "Photos").mkdir(parents=True)
    (package / "Photos/top.jpeg").write_bytes(plain(RED))
    (package / "Tart.recipe").write_text(text)
    book.await_texts(text)
    photo = book.photo(book.recipes()[0]["photos"]["top.jpeg"])
    shutil.rmtree(package)
    book.await_files(
        {f"{package.name}/Tart.recipe": text, f"{package.name}/Photos/top.jpeg": photo}
    )


def test_each_household_has_its_own_folder_until_it_joins_another(server, book, soup):
    other = Book(server.api(server.token("--new-household")), server.data / "recipes/2")
    wait_until(other.folder.exists)
    (other.folder / "Tea.recipe").write_text(TEA)
    other.await_texts(TEA)
    book.await_texts(SOUP)

    invite = book.api.call("POST", "/api/v1/invites", {"for": "member"})["code"]
    other.api.call("POST", "/api/join", {"invite": invite, "name": "Eve"})
    book.await_files({"Soup.recipe": SOUP, "Tea.recipe": TEA})
    wait_until(lambda: not other.folder.exists())
