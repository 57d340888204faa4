export const glance = {
  glance: {
    title: "Glance",
    leave: "Back to the list",
    undo: "Undo the last tick",
    /** @param {string} name */
    untick: (name) => `Untick ${name}`,
    past: "Past items",
    next: "Back to what is next",
    allTicked: "That’s everything",
    empty: "Nothing to get",
  },
};
