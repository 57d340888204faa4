export const pantry = {
  empty: {
    title: "Nothing in stock",
    text: "What you tick off the list comes in here by itself. Add what is at home below.",
  },
};
