// Sends each change to a sheet as one edit, with what was there before, so that nobody's is lost unawares.

import { inTurn } from "./forms.js";
import { refresh } from "./live.js";
import { Refused, newKey, post, trouble } from "./requests.js";

const TYPING_MS = 700;

const valueOf = (control) => (control.type === "checkbox" ? control.checked : control.value || null);

function differsFromPage(control) {
  if (control.options) return control.selectedIndex !== Math.max([...control.options].findIndex((each) => each.defaultSelected), 0);
  return control.type === "checkbox" ? control.checked !== control.defaultChecked : control.value !== control.defaultValue;
}

function save(control) {
  clearTimeout(control.timer);
  const character = control.closest("[data-revise]").dataset.revise;
  inTurn(async () => {
    if (!control.editing) return;
    const value = valueOf(control);
    const edit = { path: control.dataset.path, value, was: JSON.parse(control.dataset.was) };
    try {
      const { result } = await post("moves/revise", { character, edits: [edit] }, newKey());
      control.dataset.was = JSON.stringify(result.values[0]);
      control.editing = valueOf(control) !== value;
      trouble(null);
    } catch (error) {
      // A refused edit gives way to what is saved. One that never arrived stays, and is sent again.
      control.editing = !(error instanceof Refused);
      throw error;
    } finally {
      await refresh();
    }
  });
}

export function watchBuilder() {
  document.addEventListener("input", ({ target }) => {
    if (!target.dataset.path) return;
    target.editing = true;
    clearTimeout(target.timer);
    // In play each edit is told to the table, so there it waits until the person has finished.
    if (target.closest("[data-draft]") && target.type !== "number") target.timer = setTimeout(save, TYPING_MS, target);
  });
  for (const type of ["change", "focusout"]) {
    document.addEventListener(type, ({ target }) => target.editing && save(target));
  }
  const saveAll = () => document.querySelectorAll("[data-path]").forEach((control) => control.editing && save(control));
  // On a slow network, someone may have begun before this script arrived.
  for (const control of document.querySelectorAll("[data-path]")) control.editing = differsFromPage(control);
  saveAll();
  addEventListener("online", saveAll);
  document.addEventListener("visibilitychange", saveAll);
}
