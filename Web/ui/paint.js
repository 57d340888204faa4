/** Resolves once what the page holds now has been painted. In a hidden page, that is when it shows.
 * @returns {Promise<void>} */
export const afterPaint = () =>
  new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
