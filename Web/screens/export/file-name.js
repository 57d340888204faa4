/** At four bytes each, they fit the 255 of a file's name. */
const MOST_CHARACTERS = 60;

/** A title as a name that every system takes, without an extension. @param {string} title */
export function fileNameOf(title) {
  const plain = title.replace(/[\p{Cc}\p{Bidi_Control}\s/\\:*?"<>|]+/gu, " ").replace(/^[. ]+/, "");
  return [...plain].slice(0, MOST_CHARACTERS).join("").replace(/[. ]+$/, "") || "Recipe";
}
