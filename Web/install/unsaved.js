/** Whether the page shows something that a reload would take away: a sheet, a menu, an offer to
 * undo, a word being typed, a timer's leave to make a sound, or any screen but the list, which alone
 * is rebuilt from storage. */
export function holdsUnsaved() {
  const field = document.activeElement;
  const isTyping = field instanceof HTMLTextAreaElement ||
    (field instanceof HTMLInputElement && field.type === "text");
  return location.pathname !== "/" || (isTyping && field.value !== "") ||
    document.querySelector("dialog[open], .toast, .timer-pill:is(.running, .ringing)") !== null;
}
