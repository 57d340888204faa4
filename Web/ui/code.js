import { h } from "./dom.js";

/** Sets what is between backticks as code, as the server's problems also write it.
 * @param {string} text */
export const withCode = (text) =>
  text.split("`").map((part, index) => index % 2 === 1 ? h("code", {}, part) : part);
