import { fileNameOf } from "../../Web/screens/export/file-name.js";
import { runAfter, withKind } from "../../Web/screens/import/kinds.js";
import { addressIn, attempts, pasted, sharedAddress } from "../../Web/screens/import/source.js";
import { same } from "./support.js";

const LINK = "https://soup.example/lentil";

Deno.test("only a whole address counts as one", () => {
  for (
    const [typed, address] of [
      [` ${LINK}\n`, LINK],
      ["soup.example/lentil", LINK],
      ["HTTP://soup.example", "HTTP://soup.example"],
      ["суп.example:8080", "https://суп.example:8080"],
      [`Soup ${LINK}`, undefined],
      [`${LINK}\n1 onion`, undefined],
      ["1.5", undefined],
      ["soup", undefined],
      ["https://[", undefined],
      ["javascript:alert(1)", undefined],
    ]
  ) same(addressIn(typed), address, typed);
});

Deno.test("a paste keeps HTML that says more than its text, and the address that it follows", () => {
  const plain = "Soup\n1 onion";
  const html = "<h1>Soup</h1><ul><li>1 onion</li></ul>";
  const page = `<!DOCTYPE html>${html}`;
  const source = pasted({ typed: LINK }, { plain, html });
  same(attempts(source), [{ content: page, url: LINK }, { content: plain, url: LINK }]);
  same(pasted({ typed: "" }, { plain, html: "<div>Soup</div><link>" }), { typed: plain });
  same(pasted({ typed: "" }, { plain: page, html: "<li>coloured source" }), { typed: "", page });
  same(pasted({ typed: "", url: LINK }, { plain, html: "" }), { typed: plain, url: LINK });
  same(pasted(source, { plain: "Stew\n2 leeks", html: "" }), { typed: "Stew\n2 leeks" });
  same(attempts(pasted(source, { plain: `${LINK}\n`, html })), [{ content: "", url: LINK }]);
  same(attempts({ typed: " \n" }), []);
});

Deno.test("a share is of a page if it has one link and little else", () => {
  for (
    const [query, address] of [
      [{ url: LINK }, LINK],
      [{ title: "Soup", text: LINK, url: LINK }, LINK],
      [{ text: `Look at this ${LINK}` }, LINK],
      [{ text: `Soup\r\n\r\n${LINK}` }, LINK],
      [{ text: "milk" }, undefined],
      [{ text: "milk\neggs", url: LINK }, undefined],
      [{ text: `${LINK}\n${LINK}/2` }, undefined],
    ]
  ) same(sharedAddress(new URLSearchParams(query)), address, JSON.stringify(query));
});

Deno.test("a correction can take in the lines below, and leaves one title", () => {
  const lines = ["title", "step", "step", "step", "note"].map((kind) => ({ kind, text: "x" }));
  const kinds = (/** @type {typeof lines} */ all) => all.map(({ kind }) => kind).join(" ");
  same([0, 1, 3, 4].map((index) => runAfter(lines, index)), [0, 2, 0, 0]);
  same(kinds(withKind(lines, "ingredient", 1, 2)), "title ingredient ingredient step note");
  same(kinds(withKind(lines, "title", 4)), "description step step step title");
});

Deno.test("any title makes a file name", () => {
  same(fileNameOf("../Mum's: soup/stew?"), "Mum's soup stew");
  same(fileNameOf("..."), "Recipe");
  same(fileNameOf("a\u202Eb"), "a b");
  same(fileNameOf("🍲".repeat(100)), "🍲".repeat(60));
});
