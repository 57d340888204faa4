import { counted } from "./grammar.js";

export const notifications = {
  section: "On this device",
  title: "Notifications",
  /** @param {number} on @param {number} all */
  summary: (on, all) => on === 0 ? "Off" : `${on} of ${all} on`,
  hint: "These are for this device only. Nothing is sent while Larder is on its screen.",
  kinds: {
    atShop: { title: "Someone is at the shop", note: "When they ask if there is anything to add" },
    addedWhileShopping: {
      title: "Added while I shop",
      note: "When someone adds to the list during your trip",
    },
    timer: { title: "A timer ends", note: "Also when the phone is locked" },
    expiring: { title: "Food about to expire", note: "At most one note a day" },
  },

  obstacles: {
    plainHttp: {
      title: "Notifications need HTTPS",
      text:
        "This address is plain HTTP. Whoever runs the server can add HTTPS with `--tls-cert`, Caddy or Tailscale: see `docs/https.md`.",
    },
    homeScreen: {
      title: "Add Larder to your Home Screen first",
      text:
        "An iPhone or iPad notifies only for apps there, from iOS 16.4. Tap Share, then Add to Home Screen, open Larder from its icon and come back here.",
    },
    unsupported: {
      title: "This browser cannot be notified",
      text:
        "It has no Web Push. Use a current Safari, Chrome, Edge or Firefox, outside a private window. An iPhone needs iOS 16.4.",
    },
    denied: {
      title: "Notifications are blocked for Larder",
      text:
        "Allow them in the browser’s settings for this site, or on an iPhone in Settings, Notifications, Larder. Then open Larder again.",
    },
  },
  notAllowed: "Notifications stay off, since the browser was not allowed to show them.",

  troubles: {
    unreachable: {
      title: "Waiting for a signal",
      text: "Your choices are kept, and any change takes effect once the server can be reached.",
    },
    noService: {
      title: "The browser’s push service refused",
      text:
        "Nothing can arrive while Larder is closed. The service may be out of reach, turned off in the browser’s settings, or barred in a private window.",
    },
    noWorker: {
      title: "Larder is not fully downloaded yet",
      text:
        "Try again with a good signal. A browser that distrusts the certificate never keeps it.",
    },
  },
  refused: "The server refused",
  tryAgain: "Try again",

  test: {
    title: "Send a test",
    sending: "Sending…",
    sent: "Sent. If nothing shows, check Do Not Disturb and the system’s notification settings.",
    notSent: "The test was not sent.",
  },

  offer: {
    ask: "Be told when it ends, even with the phone locked?",
    take: "Turn on",
    taken: "You will be told when a timer ends. Change that in Settings, Notifications.",
  },

  atShop: {
    /** @param {string} store */
    effect: (store) => `Tell the others that you are at ${store}, and ask for anything to add.`,
    confirm: "Tell them",
    /** @param {number} devices */
    told: (devices) => `Told ${counted(devices, "device")}`,
    /** @param {number} devices */
    already: (devices) => `Already told ${counted(devices, "device")} in the last few minutes`,
    nobody:
      "Nobody was told. The others have Larder open, or have not turned this on in Settings, Notifications.",
    noSignal: "There is no signal, so nobody was told. Try again when there is.",
  },

  open: "Open",
};
