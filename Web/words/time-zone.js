export const timeZone = {
  title: "Time zone",
  label: "Where the household lives",
  hint: "It tells the server which day it is. Meals and expiry dates stay on their days.",
};
