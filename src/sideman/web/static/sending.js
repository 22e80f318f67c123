// Sends a form or a button: as it stood when it was tapped, once, and after all that was typed before it.

import { followTyping } from "./builder.js";
import { objection, spend } from "./choices.js";
import { fieldsOf } from "./fields.js";
import { clearTrouble, remark, trouble } from "./notices.js";
import { catchUp, inTurn, setBack, stopIfSetBack } from "./queue.js";
import { Unreachable, ask, base64, enter, get, newKey, pause, post } from "./requests.js";
import { leaveFor } from "./seat.js";
import { tapBegan } from "./taps.js";

const LOOK_AGAIN_MS = 1500;

const warningMoves = document.querySelector("meta[name=warning-moves]")?.content.split(" ") ?? [];

// The keys of requests that may have arrived, so that trying one again cannot roll twice.
const unsure = new Map();

export function send(source, submitter) {
  const began = tapBegan();
  const { post: path, confirm: question, then } = source.dataset;
  const isForm = source.matches("form");
  const auto = "auto" in source.dataset;
  const body = fieldsOf(source, submitter);
  const uploads = [...source.querySelectorAll("[type=file][name]")].map((input) => [input, input.files[0]]).filter(([, file]) => file);
  const tap = { path, body, began, request: JSON.stringify([path, body]), seen: Number(document.body.dataset.seq) };
  source.sending ??= [];

  // Each tap of a move's button counts, as for +1. Anything else is not sent again while it is on its way.
  const counts = auto || (!isForm && !then && path.startsWith("moves/"));
  if (!counts && source.sending.some(({ request }) => request === tap.request)) return remark("That is on its way already.");
  const message = isForm && objection(source);
  if (message) return trouble({ message });
  if (question && !confirm(question)) return;

  const putBack = isForm ? spend(source) : () => {};
  const withTyping = followTyping();
  source.sending.push(tap);
  source.setAttribute("aria-busy", "true");
  return inTurn(async () => {
    let reply;
    try {
      stopIfSetBack(began);
      withTyping(body);
      for (const [input, file] of uploads) body[input.name] = await base64(file);
      if (!(await isConfirmed(tap))) return;
      reply = await deliver(tap, putBack);
      clearTrouble(began);
      source.dispatchEvent(new CustomEvent("sent", { bubbles: true, detail: body }));
      await follow(reply, then);
    } catch (error) {
      if (error instanceof Unreachable) setBack(error);
      throw error;
    } finally {
      source.sending.shift();
      for (const [input] of uploads) input.value = "";
      if (auto ? !source.sending.length : reply) putBack();
      if (!source.sending.length) source.removeAttribute("aria-busy");
      document.dispatchEvent(new Event("morphed"));
    }
  });
}

async function isConfirmed({ path, body }) {
  if (!warningMoves.some((move) => path === `moves/${move}`)) return true;
  const { warnings } = await ask(`${path}/offer`, body);
  return !warnings.length || confirm(`${warnings.join("\n")}\n\nGo ahead?`);
}

async function deliver(tap, putBack) {
  const { path, body, request } = tap;
  if (path.startsWith("/") && !path.includes("/tables/")) return post(path, body);
  const earlier = unsure.get(request);
  const key = earlier ?? newKey();
  unsure.delete(request);
  try {
    const reply = await post(path, body, key);
    // If the page already showed what the earlier tap did, this tap asks for another.
    return earlier && reply.seq <= tap.seen ? await deliver(tap, putBack) : reply;
  } catch (error) {
    if (error instanceof Unreachable && !unsure.has(request)) {
      unsure.set(request, key);
      if (document.body.dataset.api) findOut(request, key, putBack);
    }
    throw error;
  }
}

// Once the table can be reached again, says what became of a request that got no reply.
async function findOut(request, key, putBack) {
  for (let reply; !reply; ) {
    await pause(LOOK_AGAIN_MS);
    reply = await get(`receipts/${key}`).catch((error) => !(error instanceof Unreachable) && {});
    if (unsure.get(request) !== key) return;
    if (reply.arrived) {
      unsure.delete(request);
      putBack();
      trouble(null);
    } else if (reply) trouble({ message: "The table is back, but your last tap never reached it. Tap again if you still want it." });
  }
}

async function follow(reply, then) {
  const token = reply.token ?? reply.gm_token;
  if (token) await enter(token);
  else if (then) leaveFor(then.replace(/\{(\w+)\}/g, (_, name) => reply.result[name]));
  else await catchUp(reply.move && reply.seq);
}
