export const connecting = {
  section: "Other apps",
  title: "Connect an app",
  hint: "Reminders, Tasks.org and others",
  intro:
    "Each list shows as a to-do list in the app, and changes go both ways. The app gets a token of its own, which you can revoke under Household.",
  which: "App",
  name: "Name of the app",
  confirm: "Make token",
  offline: "Connecting an app needs the server, which cannot be reached. Try again when it can.",

  /** @param {string} name */
  guideTitle: (name) => `Connect ${name}`,
  address: "Address",
  user: "User name",
  token: "Token (the password)",
  shownOnce: "The token is not shown again once this is closed.",
  steps: "Steps",
  profile: "Download profile",

  plainTitle: "This address is not HTTPS",
  plain: "Anyone on the network between the app and the server can read the token and the lists.",
  localTitle: "This address works only on the server itself",
  local: "For an app on another device, start Larder with `--listen` and `--url`.",

  progress: {
    /** @param {string} name */
    waiting: (name) => `Waiting for ${name} to sign in…`,
    /** @param {string} name */
    connected: (name) => `${name} has signed in.`,
    unreachable: () => "The server cannot be reached. The token stays good.",
    revoked: () => "This token has been revoked. Close this, and make another.",
  },

  clients: {
    apple: {
      name: "Apple Reminders",
      plain:
        "Reminders will not sign in here. It needs HTTPS, with a certificate that the device trusts. Set that up as `docs/https.md` says, then connect again.",
      steps: [
        "Copy the token, and download the profile in Safari.",
        "Install it from the Settings app: under Profile Downloaded, or on a Mac under General, Device Management. It is not signed, so you are warned.",
        "Paste the token when it asks for a password.",
        "In Reminders, set each list’s Sort By to Manual, for the walking order.",
      ],
      otherwise:
        "Without the profile: add a CalDAV account among the Reminders accounts in the Settings app, with the address as its server.",
    },
    android: {
      name: "Tasks.org or DAVx5",
      plain:
        "Tasks.org by itself needs HTTPS. DAVx5 does not, but anyone on the network can then read the token and the lists.",
      steps: [
        "In Tasks.org’s settings, add an account and choose CalDAV.",
        "Paste the address, the user name and the token.",
        "Sort each list by My order, for the walking order.",
      ],
      otherwise:
        "In DAVx5: add an account, choose to log in with URL and user name, and tick the lists under CalDAV.",
    },
    thunderbird: {
      name: "Thunderbird",
      steps: [
        "Choose New Calendar, then On the Network.",
        "Paste the user name, and the address as the location. Choose Find Calendars.",
        "Paste the token as the password, and subscribe. The lists are under Tasks.",
      ],
    },
    homeAssistant: {
      name: "Home Assistant",
      steps: [
        "Under Settings, Devices & services, add the CalDAV integration.",
        "Paste the address as the URL, the user name, and the token as the password.",
        "The lists are under To-do lists.",
      ],
    },
    other: {
      name: "Another app",
      steps: [
        "Add a CalDAV account in the app. It must be able to show tasks.",
        "Paste the address, the user name, and the token as the password.",
      ],
    },
  },
};
