// Keeps what a form shows in step with what is in it: its narrowed fields, its preview and its odds.
// Each is asked for again only when the form has changed, or something that the last answer read.

import { isChanged } from "./controls.js";
import { fieldsOf, isShown } from "./fields.js";
import { morph } from "./morph.js";
import { Unreachable, ask, pause } from "./requests.js";

const TRY_AGAIN_MS = 2000;

const slotsOf = (form) => [...form.querySelectorAll("[data-slot]")];

const previews = (form) => form.dataset.narrows === "previews" && form.matches(":valid");

const NARROWING = {
  path: "form",
  shownIn: (form) => "narrows" in form.dataset && form.querySelector(".advice"),
  // Until something is chosen, the page's own copy is right.
  isWanted: (form) => previews(form) || slotsOf(form).some((slot) => slot.narrowed) || isChanged(form),
  body: (form) => ({ chosen: fieldsOf(form), slots: Object.fromEntries(slotsOf(form).map(({ dataset }) => [dataset.slot, JSON.parse(dataset.look)])) }),
  async show(form, { html = "" }, own) {
    const fresh = slotsOf(new DOMParser().parseFromString(html, "text/html"));
    const pairs = slotsOf(form).map((slot) => [slot, fresh.find(({ dataset }) => dataset.slot === slot.dataset.slot)]).filter(([, copy]) => copy);
    for (const [slot] of pairs) slot.narrowed = true;
    await morph(pairs, own);
    const blank = JSON.stringify(fieldsOf(form)) === JSON.stringify(JSON.parse(form.dataset.fields));
    if (blank && !previews(form)) for (const [slot] of pairs) slot.narrowed = false;
  },
};

const ODDS = {
  path: "odds",
  shownIn: (form) => "odds" in form.dataset && form.querySelector(".odds, .dice-odds"),
  isWanted: (form) => !("narrows" in form.dataset) || form.matches(":valid"),
  body: fieldsOf,
  show(form, { glance = [], refusal = "" }) {
    const figures = glance.map(([label, figure]) => {
      const pair = document.createElement("span");
      pair.append(`${label} `, Object.assign(document.createElement("b"), { textContent: figure }));
      return pair;
    });
    this.shownIn(form)?.replaceChildren(...figures, refusal);
  },
};

// Each place that shows an answer knows the `request` that it answers, what that `read`, and what has `changed` since.
// Odds also know their `fieldsRead`, so that a wound which does not affect them is no reason to ask again.
const placesIn = (form) => [NARROWING, ODDS].map((question) => [question, question.shownIn(form)]).filter(([, place]) => place);

// An answer with a `ticket` is instead kept current by the host, for as long as that is among its `forms`.
function isOutdated({ read, fieldsRead, changed = new Set(), ticket, forms }) {
  if (ticket) return Boolean(forms) && !forms.includes(ticket);
  if (!read || changed.has(undefined)) return changed.size > 0;
  return [...changed].some((name) => {
    const [id, field] = name.split("."); // character-3, or character-3.health
    const wasRead = read.includes(id) || read.includes(id.split("-")[0]);
    return wasRead && (!field || !fieldsRead || fieldsRead.includes(name) || fieldsRead.includes(`${id}.*`));
  });
}

// An answer to what the form no longer says is hidden at once.
export function hideStale(form) {
  for (const [question, place] of placesIn(form)) {
    place.style.visibility = question.isWanted(form) && place.request !== JSON.stringify(question.body(form)) ? "hidden" : "";
  }
}

export function noteChanges(form, { changed: ids = [undefined], forms = [], slots = {} }) {
  for (const [, place] of placesIn(form)) {
    ids.forEach((id) => (place.changed ??= new Set()).add(id));
    place.forms = forms;
    place.pushed = Object.fromEntries(forms.map((ticket) => [ticket, { ...place.pushed?.[ticket], ...slots[ticket] }]));
  }
}

export function keepUp(form) {
  if (!isShown(form)) return;
  hideStale(form);
  for (const [question, place] of placesIn(form)) askIfNeeded(form, question, place);
}

function showPushed(form, question, place) {
  const html = Object.values(place.pushed?.[place.ticket] ?? {}).join("");
  place.pushed = {};
  if (html) question.show(form, { html }, false);
}

async function askIfNeeded(form, question, place) {
  if (!question.isWanted(form)) place.request = null;
  const body = question.body(form);
  const request = JSON.stringify(body);
  if (place.asking || !question.isWanted(form)) return;
  if (place.request === request && !isOutdated(place)) return showPushed(form, question, place);
  const own = !isOutdated(place);
  Object.assign(place, { asking: true, changed: new Set(), forms: null, pushed: {} });
  const answer = await ask(`${form.dataset.post}/${question.path}`, body).catch((error) => !(error instanceof Unreachable) && { refusal: error.message });
  const fits = answer && request === JSON.stringify(question.body(form));
  Object.assign(place, { request: fits && request, read: answer.read, fieldsRead: answer.fields_read, ticket: answer.ticket });
  if (fits) await question.show(form, answer, own);
  hideStale(form);
  if (!answer) await pause(TRY_AGAIN_MS);
  place.asking = false;
  keepUp(form);
}
