// A coupon's QR code opens this page with its code after the #. The key stays on this phone.

const form = document.querySelector("form");
const { key, code } = form.elements;
const [verdict, title, redeem, forget] = ["verdict", "title", "redeem", "forget"].map((id) => document.getElementById(id));

// By a coupon's state or an error's code, in the language that the page came in.
const WORDS = document.querySelector("template").dataset;

/** Cuts off the request whose answer is awaited. */
let pending = new AbortController();

/** A verdict and its button belong to one code and one request, and go when either changes. */
function clear() {
  pending.abort();
  pending = new AbortController();
  [verdict.hidden, verdict.textContent, title.textContent, verdict.parentElement.className] = [true, "", "", ""];
  redeem.hidden = true;
}

function show(isGood, words, about = "") {
  verdict.parentElement.className = isGood ? "good" : "bad";
  [verdict.textContent, verdict.hidden, title.textContent] = [words, false, about];
}

/** Gives the coupon, or else shows why not. If there was no answer at all, it calls `onLost`. */
async function ask(method, path, body, onLost) {
  clear();
  const { signal } = pending;
  try {
    const headers = { authorization: `Bearer ${key.value.trim().replace(/[^ -~]/g, "?")}` };
    const response = await fetch(`api/v1/coupons/${path}`, { method, headers, body, signal });
    const answer = await response.json();
    signal.throwIfAborted();
    if (response.ok) return answer;
    show(false, WORDS[answer.error] ?? answer.message);
  } catch {
    if (signal.aborted) return;
    show(false, WORDS.unreachable, WORDS.unreachableAbout);
    onLost?.();
  }
}

/** With the same id, a second try cannot be taken for a second use of the coupon. */
function offerToRedeem(checked, id = crypto.getRandomValues(new BigUint64Array(3)).join("-")) {
  redeem.hidden = false;
  redeem.onclick = async () => {
    const coupon = await ask("POST", `${checked}/redeem`, JSON.stringify({ request_id: id }), () => offerToRedeem(checked, id));
    if (coupon) show(true, WORDS.redeemed, coupon.title);
  };
}

async function check() {
  const coupon = await ask("GET", encodeURIComponent(code.value.replaceAll(".", "")) || "-");
  if (!coupon) return;
  show(coupon.state === "valid", WORDS[coupon.state], coupon.title);
  if (coupon.state === "valid") offerToRedeem(coupon.code);
  localStorage.setItem("ludo-staff-key", key.value);
  forget.hidden = false;
}

/** The code is taken out of the address, so that scanning the same coupon again is a change too. */
function arrive() {
  clear();
  code.value = location.hash.slice(1);
  history.replaceState(null, "", location.pathname);
  if (key.value && code.value) check();
}

function showStoredKey() {
  clear();
  key.value = localStorage.getItem("ludo-staff-key") ?? "";
  forget.hidden = !key.value;
}

form.onsubmit = (event) => {
  event.preventDefault();
  check();
};
forget.onclick = () => {
  localStorage.removeItem("ludo-staff-key");
  showStoredKey();
};
// Each scan opens a tab, and none of them may keep a key that has been forgotten.
window.onstorage = (event) => event.key === "ludo-staff-key" && showStoredKey();
form.oninput = clear;
window.onhashchange = arrive;
showStoredKey();
arrive();
