// Draws what the table sends, and sends back what is pressed. It knows no rule.
"use strict";

const FAREWELLS = { 4000: "refused", 4001: "locked", 4002: "replaced", 4003: "closed" };
const HEARTBEAT_MS = 1500;
const SILENCE_MS = 5000;
const RETRY_MS = 400;
// A finger that was already on its way down meant the moment before.
const GUARD_MS = 300;
const NOTICE_MS = 2500;
// In pixels: the widest card, the least that a finger can pick, and the gap between two.
const WIDEST = 100, FINGER = 34, GAP = 3;
// In card widths: a card's height, and the corner that holds its index.
const TALL = 1.4, INDEX_ACROSS = 0.44, INDEX_DOWN = 0.56;

const part = (id) => document.getElementById(id);
const words = document.body.dataset;

// Private browsing may refuse storage. The seat then lasts until a reload.
const kept = {};
try { Object.assign(kept, JSON.parse(localStorage.table)); } catch {}
function keep(changes) {
  Object.assign(kept, changes);
  try { localStorage.table = JSON.stringify(kept); } catch {}
}

let socket = null;
let resting = false;
let heardAt = 0;
let page = {};
let changedAt = 0;
let pressedAt = null;
let noticeTimer = 0;

function connect(code = "") {
  drop();
  resting = false;
  const own = (socket = new WebSocket(`ws://${location.host}/table`));
  heardAt = performance.now();
  const { key = "", name = "", secret = "" } = kept;
  own.onopen = () => send(code ? { code, name } : { key, name, secret });
  own.onmessage = (event) => {
    heardAt = performance.now();
    const sent = JSON.parse(event.data);
    if (sent.keep) {
      keep(sent.keep);
      history.replaceState(null, "", `#${kept.key}`);
      draw(sent);
    }
  };
  own.onclose = (event) => {
    socket = null;
    const why = FAREWELLS[event.code];
    if (why === "refused" && kept.secret) {
      // The screen has taken the seat back, and perhaps no more than that.
      keep({ secret: "", name: "" });
      return connect();
    }
    resting = Boolean(why);
    draw({ status: words[why ?? "connecting"], typing: why && why !== "replaced" && words.code });
    part("here").hidden = why !== "replaced";
    if (!why) setTimeout(wake, RETRY_MS);
  };
}

function drop() {
  if (!socket) return;
  socket.onclose = socket.onmessage = socket.onopen = null;
  socket.close();
  socket = null;
}

function wake() {
  if (!socket && !resting && !document.hidden) connect();
}

function send(message) {
  if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
}

function press(event, id, value = "") {
  const { at = "", when } = (event.detail && pressedAt) || { at: page.at, when: performance.now() };
  const isCard = id.startsWith("card.");
  const disabled = event.currentTarget.getAttribute("aria-disabled") === "true";
  if (!disabled && (isCard || when < changedAt || when - changedAt > GUARD_MS)) send({ press: id, value, at });
}

// An element is kept for as long as its id is, so that a screen reader keeps its place.
function fill(parent, items, make, update) {
  const old = new Map([...parent.children].map((child) => [child.dataset.id, child]));
  const wanted = new Set(items.map((item) => item.id));
  for (const [id, child] of old) if (!wanted.has(id)) child.remove();
  items.forEach((item, index) => {
    const child = old.get(item.id) ?? make(item);
    child.dataset.id = item.id;
    update(child, item);
    if (parent.children[index] !== child) parent.insertBefore(child, parent.children[index] ?? null);
  });
}

function write(element, text = "") {
  if (element.textContent !== text) element.textContent = text;
}

function makeControl(control) {
  if (!control.options) {
    const button = document.createElement("button");
    button.onclick = (event) => press(event, control.id);
    return button;
  }
  const label = document.createElement("label");
  const select = document.createElement("select");
  select.onchange = (event) => press(event, control.id, select.value);
  label.append(document.createElement("span"), select);
  return label;
}

function updateControl(element, control) {
  if (control.options) {
    const [caption, select] = element.children;
    write(caption, control.label);
    fill(select, control.options, (option) => new Option("", option.id), (o, { label }) => write(o, label));
    select.value = control.value;
    return;
  }
  write(element, control.label);
  element.classList.toggle("primary", Boolean(control.primary));
  element.classList.toggle("public", Boolean(control.public));
  element.setAttribute("aria-disabled", !control.enabled);
  if ("pressed" in control) element.setAttribute("aria-pressed", control.pressed);
}

function updateCard(element, card) {
  element.setAttribute("aria-label", card.label);
  element.setAttribute("aria-pressed", card.picked);
  element.className = card.due ? "due" : "";
  element.style.setProperty("--x", card.x);
  element.style.setProperty("--y", card.y);
}

function makeRow() {
  return Object.assign(document.createElement("div"), { className: "row" });
}

function draw(next) {
  if (next.at !== page.at) changedAt = performance.now();
  if (next.yours && !page.yours && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(60);
  page = next;
  const { hand, call, rows = [] } = page;
  write(part("name"), page.name ?? document.title);
  write(part("claim"), page.claim);
  part("here").hidden = true;
  part("hand").hidden = part("hide").hidden = !hand;
  document.body.classList.toggle("holding", Boolean(hand));
  fill(part("hand"), hand ?? [], makeControl, updateCard);
  part("call").hidden = !call;
  if (call) updateControl(part("call"), call);
  fill(part("controls"), rows, makeRow, (row, { controls }) => fill(row, controls, makeControl, updateControl));
  part("typing").hidden = !page.typing;
  write(part("asked"), page.typing || "");
  arrange();
  if (page.notice) {
    write(part("notice"), page.notice);
    clearTimeout(noticeTimer);
    noticeTimer = setTimeout(() => write(part("notice")), NOTICE_MS);
  }
}

function arrange() {
  const covered = Boolean(page.hand && kept.covered);
  const status = (covered && page.public_status) || page.status;
  document.body.classList.toggle("covered", covered);
  write(part("hide"), part("hide").dataset[covered ? "show" : "hide"]);
  write(part("status"), status === page.claim ? "" : status);
  fitNews();
  // The controls keep the most room that they have needed, so that no card moves under a finger.
  const { style, children } = part("controls");
  const needed = children.length && children[children.length - 1].getBoundingClientRect().bottom
    - children[0].getBoundingClientRect().top;
  style.minHeight = page.hand ? `${Math.max(needed, parseFloat(style.minHeight) || 0)}px` : "";
  if (page.hand) fitCards(page.hand.length);
}

function fitNews() {
  const news = part("news");
  for (let percent = 100; percent >= 60; percent -= 5) {
    news.style.fontSize = `${percent}%`;
    if (part("claim").offsetHeight + part("status").offsetHeight <= news.clientHeight) break;
  }
}

// As large as the felt allows. A long hand shows only each card's corner, and a longer one scrolls.
function fitCards(count) {
  const hand = part("hand");
  const [width, height] = [hand.clientWidth - 9 + GAP, hand.clientHeight - 15 + GAP];
  let best = { across: FINGER, down: FINGER * 1.2, merit: 0 };
  for (let columns = 1; width / columns - GAP >= FINGER; columns++) {
    const across = Math.min(WIDEST, width / columns - GAP);
    const down = Math.min(across * TALL, height / Math.ceil(count / columns) - GAP);
    // Of two that are as easy to pick, the taller shows more.
    const merit = Math.min(across, down / 1.1) + down / 100;
    if (down >= FINGER && merit > best.merit) best = { across, down, merit };
  }
  const { across, down } = best;
  const corner = Math.min(across / INDEX_ACROSS, down / INDEX_DOWN, WIDEST);
  const sizes = { across, down, width: across >= 1.5 * FINGER && down >= across * TALL ? across : corner };
  for (const name in sizes) hand.style.setProperty(`--${name}`, `${sizes[name]}px`);
}

function begin() {
  const key = location.hash.slice(1);
  if (key && key !== kept.key) keep({ key, secret: "" });
  if (kept.key) return connect();
  resting = true;
  draw({ typing: words.code });
}

part("hand").style.setProperty("--cards", `url(${part("cards").href})`);
part("call").onclick = (event) => press(event, "call");
part("here").onclick = () => connect();
part("hide").onclick = () => {
  keep({ covered: !kept.covered });
  arrange();
};
part("typing").onsubmit = (event) => {
  event.preventDefault();
  const typed = part("typed").value;
  part("typed").value = "";
  if (socket) send({ press: "name", value: typed, at: page.at });
  else connect(typed);
};
addEventListener("pointerdown", () => (pressedAt = { at: page.at, when: performance.now() }), true);
addEventListener("hashchange", begin);
addEventListener("online", wake);
new ResizeObserver(arrange).observe(document.body);
document.fonts.addEventListener("loadingdone", arrange);
// A phone that is put away says so, and its seat goes behind the curtain until it is back.
document.addEventListener("visibilitychange", () => (document.hidden ? drop() : wake()));
setInterval(() => {
  if (socket && performance.now() - heardAt > SILENCE_MS) {
    draw({ status: words.connecting });
    connect();
  }
  send({});
}, HEARTBEAT_MS);
begin();
