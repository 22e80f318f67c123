// Turns forms and buttons into requests.
//
//   data-post     where it goes: a path, or one under this table's API
//   data-fields   JSON sent together with the form's controls
//   data-odds     show the move's chances in the form's .odds as it is filled in
//   data-auto     send as soon as a control changes
//   data-then     the page to go to; {name} is filled in from the result
//   data-confirm  a question to ask first
//   data-when     on a part of a form: "action=harm,heal" shows and sends it only then
//   data-stays    on a text box: keep its text after sending
//
// A control named a.b nests, and one named a[] or a[0] joins a list. An empty one is left out.

import { refresh } from "./live.js";
import { Refused, download, newKey, post, trouble } from "./requests.js";

const DOUBLE_TAP_MS = 600;

let queue = Promise.resolve();

// Requests go one at a time, in the order in which they were made.
export function inTurn(task) {
  return (queue = queue.then(task).catch(trouble));
}

export async function enter(token) {
  const { page } = await post("/api/session", { token });
  location.replace(page);
}

function fieldsOf(source, submitter) {
  const body = JSON.parse(source.dataset.fields ?? "{}");
  const controls = [...(source.elements ?? [])].filter((control) => {
    if (!control.name || control.matches(":disabled, [type=file]") || control.closest("[data-when][hidden]")) return false;
    return control.matches("button") ? control === submitter : control.type !== "radio" || control.checked;
  });
  for (const control of controls) {
    const isSwitch = control.type === "checkbox" && !control.hasAttribute("value");
    const value = isSwitch ? control.checked : control.type === "checkbox" && !control.checked ? "" : control.value;
    if (value === "") continue;
    const [, path, list] = control.name.match(/^(.*?)(\[\d*\])?$/);
    const keys = path.split(".");
    const last = keys.pop();
    const holder = keys.reduce((within, key) => (within[key] ??= {}), body);
    holder[last] = list ? [...(holder[last] ?? []), value] : value;
  }
  return body;
}

function base64(file) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split(",")[1] ?? "");
    reader.readAsDataURL(file);
  });
}

// The second tap of a double tap may land on whatever took the first one's place, such as a question.
let lastTap = { time: -Infinity };

function isDoubleTap(source, event) {
  const tap = { source, time: event.timeStamp, repeat: event.detail > 1 };
  const again = tap.time - lastTap.time < DOUBLE_TAP_MS && (tap.repeat || source === lastTap.source);
  if (!again) lastTap = tap;
  return again;
}

export function send(source, submitter) {
  const { post: path, confirm: question } = source.dataset;
  if (source.ariaBusy || (question && !confirm(question))) return;
  const body = fieldsOf(source, submitter);
  const typed = [...source.querySelectorAll("input[type=text], input:not([type]), input[type=file], textarea")].map((box) => [box, box.value]);
  source.setAttribute("aria-busy", "true");
  // A request that may have arrived keeps its key, so that trying it again cannot roll twice.
  const request = JSON.stringify([path, body]);
  if (source.unsure?.request !== request) source.unsure = { request, key: newKey() };
  return inTurn(async () => {
    try {
      for (const input of source.querySelectorAll("[type=file]")) body[input.name] = await base64(input.files[0]);
      const reply = await post(path, body, path.includes("/tables/") || !path.startsWith("/") ? source.unsure.key : null);
      source.unsure = null;
      trouble(null);
      for (const [box, value] of typed) {
        if (box.value === value && !box.matches("[data-stays]") && !box.defaultValue) box.value = "";
      }
      await follow(source, reply);
    } catch (error) {
      if (error instanceof Refused) source.unsure = null;
      for (const input of source.querySelectorAll("[type=file]")) input.value = "";
      if ("auto" in source.dataset) refresh();
      throw error;
    } finally {
      source.removeAttribute("aria-busy");
    }
  });
}

async function follow(source, reply) {
  const token = reply.token ?? reply.gm_token;
  const next = source.dataset.then?.replace(/\{(\w+)\}/g, (_, name) => reply.result[name]);
  if (token) await enter(token);
  else if (next) location.assign(next);
  else await refresh(reply.move && reply.seq);
}

function showParts(form) {
  for (const part of form.querySelectorAll("[data-when]")) {
    const [name, values] = part.dataset.when.split("=");
    const control = form.elements[name];
    part.hidden = !values.split(",").includes(String(control?.type === "checkbox" ? control.checked : control?.value));
  }
}

async function showOdds(form) {
  const odds = form.querySelector(".odds");
  if (!odds || !form.offsetParent || form.closest("details:not([open])")) return;
  const asked = (odds.asked = {});
  const { glance = [], refusal = "" } = await post(`${form.dataset.post}/odds`, fieldsOf(form)).catch(() => ({}));
  if (odds.asked !== asked) return;
  const figures = glance.map(([label, figure]) => {
    const pair = document.createElement("span");
    pair.append(`${label} `, Object.assign(document.createElement("b"), { textContent: figure }));
    return pair;
  });
  odds.replaceChildren(...figures, refusal);
}

function update(form) {
  showParts(form);
  if ("odds" in form.dataset) showOdds(form);
}

export function watchForms() {
  const updateAll = (same = []) => [...document.forms].filter((form) => !same.some((part) => part.contains(form))).forEach(update);
  for (const input of document.querySelectorAll("[data-from-link]")) input.value = location.hash.slice(1);
  updateAll();
  document.addEventListener("refreshed", ({ detail }) => updateAll(detail.same));
  document.addEventListener("toggle", ({ target }) => target.querySelectorAll("form").forEach(update), true);
  document.addEventListener("submit", (event) => {
    if (!event.target.dataset.post) return;
    event.preventDefault();
    send(event.target, event.submitter);
  });
  document.addEventListener("change", ({ target: { form } }) => {
    if (form) "auto" in form.dataset ? send(form) : update(form);
  });
  document.addEventListener("click", (event) => {
    const button = event.target.closest("button[data-post], form[data-post] button");
    const link = event.target.closest("a[download]");
    if (button && isDoubleTap(button, event)) event.preventDefault();
    else if (button?.dataset.post) send(button);
    else if (link) {
      event.preventDefault();
      download(link.href).catch(trouble);
    } else if (event.target.closest("#trouble button")) trouble(null);
    else if (event.target.matches(".link")) event.target.select();
  });
}
