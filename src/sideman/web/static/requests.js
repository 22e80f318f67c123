// Talking to the host, and saying so when that goes wrong.

const RETRIES = 8;
const PATIENCE_MS = 10_000;

export class Refused extends Error {}

export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

// crypto.randomUUID does not exist over plain HTTP.
export const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

// A request with a key is tried again if the network fails: the host acts on each key only once.
export async function post(path, body, key) {
  const url = path.startsWith("/") ? path : `${document.body.dataset.api}/${path}`;
  const headers = { "Content-Type": "application/json", "X-Sideman": "1", ...(key && { "Idempotency-Key": key }) };
  for (let attempt = 0; ; attempt++) {
    try {
      const signal = key && AbortSignal.timeout(PATIENCE_MS);
      const response = await fetch(url, { method: "POST", headers, body: JSON.stringify(body), signal });
      const reply = await response.json();
      if (!response.ok) throw new Refused(reply.error);
      return reply;
    } catch (error) {
      if (error instanceof Refused) throw error;
      if (!key || attempt === RETRIES) throw new Error("The table cannot be reached. Check the network, and try again.");
      await pause(Math.min(250 * 2 ** attempt, 3000));
    }
  }
}

export function trouble(error) {
  const notice = document.getElementById("trouble");
  const message = error?.message ?? "";
  notice.hidden = !message;
  notice.classList.toggle("pointing", /^\s*\^+\s*$/m.test(message));
  notice.querySelector("p").textContent = message;
}

// Fetched by script so that a refusal or a warning can be shown instead of being saved as the file.
export async function download(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Refused((await response.json()).error);
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await response.blob());
  link.download = decodeURIComponent(response.headers.get("Content-Disposition").split("''")[1]);
  link.click();
  trouble({ message: decodeURIComponent(response.headers.get("Sideman-Warning") ?? "") });
}
