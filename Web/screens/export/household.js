import { h } from "../../ui/dom.js";
import { openSheet } from "../../ui/sheet.js";
import { showToast } from "../../ui/toast.js";
import { exporting as text } from "../../words/export.js";
import { explain, server } from "../household/server.js";
import { download } from "./download.js";

/** @import { Session } from "../../session.js" */

/** @param {Session} session */
export const openExport = (session) =>
  openSheet({
    title: text.title,
    content: h("p", {}, text.about),
    confirm: { label: text.confirm, look: "filled" },
    async onConfirm() {
      // What is still in the outbox belongs in the export.
      await session.sync();
      // A download cannot tell the page that it has failed.
      const outcome = await server.household();
      if (outcome.kind !== "done") {
        return outcome.kind === "refused" ? explain(outcome) : text.offline;
      }
      download("/api/v1/export");
      showToast(text.started);
    },
  });
