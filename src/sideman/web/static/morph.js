// Makes the page match a fresh copy of itself, leaving alone what the person is in the middle of:
// typed text, choices, focus, open menus and the scroll position.

export function morphPage(page, fresh) {
  const anchor = scrollY > 0 && anchorIn(page);
  const top = anchor && anchor.getBoundingClientRect().top;
  morphChildren(page, fresh);
  if (anchor && anchor.isConnected) scrollBy(0, anchor.getBoundingClientRect().top - top);
}

// Something small and in view, to hold still while the page changes around it.
function anchorIn(page) {
  const inView = (element) => {
    const box = element.getBoundingClientRect();
    return box.height && box.top >= 0 && box.top < innerHeight && !element.closest(".dock, .bar");
  };
  return [document.activeElement, ...page.querySelectorAll("[id]:not(.column)")].find(inView);
}

function keyOf(node) {
  if (node.nodeType !== Node.ELEMENT_NODE) return node.nodeName;
  if (node.id) return `#${node.id}`;
  const control = node.matches("label") ? (node.querySelector("[name]") ?? node) : node;
  const choice = control.matches("option, [type=radio], [type=checkbox]") && control.getAttribute("value");
  const { key, post, when } = node.dataset;
  return [node.nodeName, node.classList[0], key, post, when, control.getAttribute("name"), choice].join();
}

function morphChildren(parent, fresh) {
  const spare = new Map();
  for (const node of parent.childNodes) {
    const key = keyOf(node);
    spare.has(key) ? spare.get(key).push(node) : spare.set(key, [node]);
  }
  const pairs = [...fresh.childNodes].map((node) => [spare.get(keyOf(node))?.shift(), node]);
  for (const node of [...spare.values()].flat()) node.remove();
  let cursor = parent.firstChild;
  for (const [old, node] of pairs) {
    // An element that moves loses its focus, so the text between elements moves instead.
    while (old?.nodeType === Node.ELEMENT_NODE && cursor && cursor.nodeType !== Node.ELEMENT_NODE) {
      const skipped = cursor;
      cursor = cursor.nextSibling;
      skipped.remove();
    }
    if (old && old === cursor) cursor = cursor.nextSibling;
    else parent.insertBefore(old ?? node, cursor);
    if (old) morph(old, node);
  }
}

function morph(old, fresh) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  if (old.hasAttribute("data-keep") || fresh.hasAttribute("data-same") || old.editing) return;
  const saved = old.matches("[data-path], [data-auto] :is(input:not([type=file]), select)");
  const { value, checked } = fresh;
  const theirs = (name) => name === "open" || name === "aria-busy" || (name === "hidden" && old.dataset.when);
  for (const { name } of [...old.attributes]) {
    if (!fresh.hasAttribute(name) && !theirs(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value && !theirs(name)) old.setAttribute(name, value);
  }
  morphChildren(old, fresh);
  // A control that stands for something saved shows what is saved. Any other keeps what was entered.
  if (!saved) return;
  if (old.matches("[type=radio], [type=checkbox]")) old.checked = checked;
  else if (old.value !== value && !(old === document.activeElement && old.value.trim() === value)) old.value = value;
}
