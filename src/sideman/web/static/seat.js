// A browser may hold several seats at one table, so each window remembers its own and names it when it asks.

const LEAVING_MS = 10_000;

const table = location.pathname.match(/^\/t\/(\w+)/)?.[1];

function withSeat(url, seat) {
  const address = new URL(url, location.href);
  if (seat) address.searchParams.set("seat", seat);
  return address.href;
}

export const seated = (url) => withSeat(url, document.body.dataset.seat);

// Where a link leads. An address names its seat only in a browser that has several.
export function onward(url) {
  const stays = new URL(url, location.href).pathname.startsWith(`/t/${table}`);
  return withSeat(url, stays && new URLSearchParams(location.search).get("seat"));
}

// Until the next page comes, this one may show the new character, and what was chosen on it would be lost.
export function leaveFor(url) {
  const { href, pathname, search, hash } = new URL(onward(url));
  document.body.inert = !(hash && pathname === location.pathname && search === location.search);
  const stay = () => (document.body.inert = false);
  setTimeout(stay, LEAVING_MS); // the person may have stopped the browser
  addEventListener("pageshow", stay); // or come back
  location.assign(href);
}

export function rememberSeat(token) {
  const [table, seat] = token.split(".");
  if (seat) sessionStorage.setItem(`seat ${table}`, seat);
}

export function keepSeat() {
  const { seat } = document.body.dataset;
  if (seat) sessionStorage.setItem(`seat ${table}`, seat);
  const question = document.getElementById("which-seat");
  const own = sessionStorage.getItem(`seat ${table}`);
  if (question && own) location.replace(withSeat(location.href, own));
  else if (question) question.hidden = false;
}
