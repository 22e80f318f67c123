// Keeps the page in step with the table. The page's own address gives a stream of what changes in it.
// Where a proxy holds that back, the same address is polled until the stream keeps up again.
//
//   data-same    from the host: this part of the page has not changed
//   data-panel   on a <details>: the host fills it only once it has been opened

import { morph } from "./morph.js";
import { patience, pause } from "./requests.js";
import { seated } from "./seat.js";

const WATCH_MS = 250;
const LATE_MS = 2200; // a stream pulses every 1.5 seconds
const POLL_MS = 1000;
const REOPEN_MS = 1500;
const GIVE_UP_MS = 15_000;
const PUSH_MS = 400; // how long the result of one's own move may take to come by itself
const LATEST_FRAME_MS = 200;

const opened = new Set();
const waiters = new Set();
let stream = null;
let streamBegan = -Infinity;
let trustedUntil = 0;
let lastPoll = -Infinity;
let polls = Promise.resolve();
let polling = 0;
let updates = Promise.resolve();

const shown = () => Number(document.body.dataset.seq ?? 0);
const now = () => performance.now();
const showPings = (detail) => document.dispatchEvent(new CustomEvent("pinged", { detail }));

// Resolves once the page shows an entry or, given none, once all of it has been fetched afresh.
export async function refresh(seq) {
  if (!seq) return poll(true);
  if (seq > shown() && now() < trustedUntil) await pushed(seq);
  await updates;
  if (seq > shown()) await poll();
}

function pushed(seq) {
  return new Promise((resolve) => {
    const waiter = { seq, resolve };
    waiters.add(waiter);
    setTimeout(() => waiters.delete(waiter) && resolve(), PUSH_MS);
  });
}

function ask(signal, headers) {
  const state = { "Sideman-After": shown(), "Sideman-Opened": [...opened].join(" ") };
  return fetch(seated(location.href), { signal, cache: "no-store", headers: { ...state, ...headers } });
}

// Updates are shown one at a time, in the order in which they came.
function inOrder(task) {
  const done = updates.then(task);
  updates = done.catch(() => {});
  return done;
}

function poll(whole = false) {
  polling++;
  polls = polls
    .then(() => fetchUpdate(whole))
    .then(() => showOffline(false), () => showOffline(true))
    .finally(() => {
      polling--;
      lastPoll = now();
    });
  return polls;
}

async function fetchUpdate(whole) {
  const before = shown();
  const response = await ask(patience(GIVE_UP_MS), { "Sideman-Whole": whole });
  if (response.status === 401 || response.status === 404) return location.reload();
  if (!response.ok) throw new Error(response.statusText);
  showPings(JSON.parse(response.headers.get("Sideman-Pings") ?? "[]"));
  if (response.status === 204) return;
  const update = document.body.dataset.api ? await response.json() : { page: await response.text() };
  const overtaken = await inOrder(async () => {
    if (shown() !== before && update.seq < shown()) return true;
    await show(update);
  });
  if (overtaken && whole) await fetchUpdate(whole);
}

async function* eventsOf(response) {
  const reader = response.body.getReader();
  const decoder = new TextDecoder();
  let unread = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const lines = (unread + decoder.decode(chunk.value, { stream: true })).split("\n");
    unread = lines.pop();
    for (const line of lines) if (line.startsWith("data: ")) yield JSON.parse(line.slice(6));
  }
}

function close() {
  stream?.abort();
  stream = null;
}

async function listen() {
  close();
  if (document.hidden) return; // a browser has only six connections to share among its tabs
  const own = (stream = new AbortController());
  const began = (streamBegan = now());
  try {
    for await (const event of eventsOf(await ask(own.signal, { Accept: "text/event-stream" }))) {
      // Trust goes by when an event was sent, so one that a proxy has kept back earns none.
      trustedUntil = began + event.age + LATE_MS;
      if (now() < trustedUntil) showOffline(false);
      if (event.pings && now() < trustedUntil) showPings(event.pings);
      if (event.seq) inOrder(() => take(event));
    }
  } catch {
    // The next poll finds out whether it is the network or the seat that has gone.
  }
  if (stream === own) [stream, trustedUntil] = [null, 0];
}

// An update with `since` holds only what differs from the page as it was at that entry.
async function take(update) {
  if (update.seq <= shown()) return;
  if (update.since === undefined || update.since === shown()) await show(update);
  else poll();
}

// The HTML is a whole page, or those of its parts that have changed.
function partsIn(html) {
  const { content } = Object.assign(document.createElement("template"), { innerHTML: html });
  const page = content.getElementById("page");
  return page ? [page] : [...content.children];
}

// Whoever has just tapped is waiting for the dock, so that is drawn before a slow phone works through the rest.
function inSteps(parts) {
  const dock = parts.find(({ id }) => id === "dock");
  const rest = parts.filter((part) => part !== dock);
  return dock && rest.length && document.querySelector("[aria-busy]") ? [[dock], rest] : [parts];
}

// A tab that is out of sight draws nothing.
function drawn() {
  const frame = new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return Promise.race([frame, pause(LATEST_FRAME_MS)]);
}

async function show({ page, seq, changed, forms, slots, told = [] }) {
  const parts = partsIn(page);
  const onPage = ({ id }) => document.getElementById(id);
  if (!parts.flatMap((part) => [part, ...part.querySelectorAll("[data-same]")]).every(onPage)) return void poll(true);
  for (const [step, some] of inSteps(parts).entries()) {
    if (step) await drawn();
    await morph(some.map((part) => [onPage(part), part]));
  }
  const before = shown();
  if (seq) document.body.dataset.seq = seq;
  document.dispatchEvent(new CustomEvent("refreshed", { detail: { changed, forms, slots } }));
  for (const [entry, headline] of told) if (entry > before) announce(entry, headline);
  for (const waiter of waiters) if (waiter.seq <= seq && waiters.delete(waiter)) waiter.resolve();
}

function announce(seq, headline) {
  const question = document.querySelector(`.yours #question-${seq} h2`)?.textContent ?? "";
  const announcer = document.getElementById("announcer");
  announcer.append(Object.assign(document.createElement("p"), { textContent: `${headline} ${question}` }));
  if (announcer.childElementCount > 5) announcer.firstChild.remove();
}

function showOffline(offline) {
  const notice = document.getElementById("offline");
  const text = offline && document.body.dataset.api ? "Offline. Your seat is kept; reconnecting…" : "";
  if (notice.textContent !== text) notice.textContent = text;
}

function watch() {
  if (document.hidden || now() < trustedUntil) return;
  if (!polling && now() - lastPoll > POLL_MS) poll();
  if (now() - Math.max(streamBegan, trustedUntil) > (stream ? GIVE_UP_MS : REOPEN_MS)) listen();
}

function start() {
  trustedUntil = now() + LATE_MS;
  listen();
}

async function loadPanels() {
  const fresh = [...document.querySelectorAll("[data-panel][open]")].filter(({ id }) => !opened.has(id));
  if (!fresh.length) return;
  for (const { id } of fresh) opened.add(id);
  listen();
  await poll(true);
}

// A panel that someone opens near the foot of the screen would otherwise fill out of sight.
async function onToggle({ target }) {
  await loadPanels();
  if (target.matches("[data-panel][open]:has(> summary:focus)")) target.scrollIntoView({ block: "nearest" });
}

export function goLive() {
  start();
  loadPanels();
  setInterval(watch, WATCH_MS);
  document.addEventListener("toggle", onToggle, true);
  document.addEventListener("visibilitychange", start);
  addEventListener("online", start);
  addEventListener("offline", () => {
    close();
    trustedUntil = 0;
    showOffline(true);
  });
  addEventListener("pagehide", close);
  addEventListener("pageshow", ({ persisted }) => persisted && start());
}
