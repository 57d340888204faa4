export const shell = {
  shell: {
    back: "Back",
  },
};
