// A coupon's QR code opens this page with its code after the #. The key stays on this phone.

const form = document.querySelector("form");
const { key, code } = form.elements;
const [verdict, title, redeem] = ["verdict", "title", "redeem"].map((id) => document.getElementById(id));

// By a coupon's state or an error's code, in the language that the page came in.
const WORDS = document.querySelector("template").dataset;

function show(isGood, words, about = "") {
  verdict.parentElement.className = isGood ? "good" : "bad";
  [verdict.textContent, verdict.hidden, title.textContent] = [words, false, about];
}

async function ask(method, rest) {
  redeem.hidden = true;
  try {
    const headers = { authorization: `Bearer ${key.value.trim().replace(/[^ -~]/g, "?")}` };
    const typed = encodeURIComponent(code.value.replaceAll(".", "")) || "-";
    const response = await fetch(`api/v1/coupons/${typed}${rest}`, { method, headers });
    const answer = await response.json();
    if (response.ok) return answer;
    show(false, WORDS[answer.error] ?? answer.message);
  } catch {
    show(false, WORDS.unreachable, WORDS.unreachableAbout);
  }
}

async function check() {
  const coupon = await ask("GET", "");
  if (!coupon) return;
  show(coupon.state === "valid", WORDS[coupon.state], coupon.title);
  redeem.hidden = coupon.state !== "valid";
  localStorage.setItem("ludo-staff-key", key.value);
}

function arrive() {
  code.value = location.hash.slice(1);
  if (key.value && code.value) check();
}

form.onsubmit = (event) => {
  event.preventDefault();
  check();
};
// The button is for the code that was checked, and no other.
code.oninput = () => (redeem.hidden = true);
redeem.onclick = async () => {
  const coupon = await ask("POST", "/redeem");
  if (coupon) show(true, WORDS.redeemed, coupon.title);
};
window.onhashchange = arrive;
key.value = localStorage.getItem("ludo-staff-key") ?? "";
arrive();
