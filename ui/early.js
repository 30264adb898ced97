// Shows Home or an invitation at once, from the pages that `src/early.rs` has drawn. When the app has
// started, it gets what was typed and tapped meanwhile. This has to parse in old browsers too.

/** It outlasts a download that fails, and the reload after it. */
const TYPED_KEY = "ludo-early-name";

const labelOf = (button) => button.getAttribute("aria-label") || button.textContent;

/** Null for any other address, and for a device that has played, whose first screen is its own. */
function earlyTemplate(language) {
  const isNew = Object.keys(localStorage).every((key) => !key.startsWith("ludo:") || key === "ludo:settings");
  const isLink = /\/j\/[^/]+$/.test(location.pathname) && !location.hash;
  const page = isLink ? "invitation" : /^(#\/?)?$/.test(location.hash) && "home";
  return isNew && page ? document.querySelector(`template.early-${page}:lang(${language})`) : null;
}

/* exported showEarlyPage */
function showEarlyPage(language) {
  const [template, app] = [earlyTemplate(language), document.getElementById("app")];
  if (!template) return;
  Object.assign(document.documentElement, { lang: template.lang, dir: template.dir });
  const page = Object.assign(document.createElement("div"), { className: "early" });
  page.append(template.content);
  app.before(page);

  // The labels are read now, before a browser can translate them.
  const labels = new Map([...page.querySelectorAll("button")].map((button) => [button, labelOf(button)]));
  const field = page.querySelector("input");
  if (field) {
    field.value = sessionStorage.getItem(TYPED_KEY) || "";
    field.addEventListener("input", () => sessionStorage.setItem(TYPED_KEY, field.value));
  }
  let tapped = null;
  page.addEventListener("click", (event) => {
    const button = event.target.closest("button");
    if (!button) return;
    event.preventDefault();
    if (button.form && !field.value.trim()) return field.focus();
    if (tapped) tapped.removeAttribute("aria-busy");
    tapped = button;
    tapped.setAttribute("aria-busy", "true");
  });

  const isAtRest = watchHands(page);
  const isReady = () => page.isConnected && isAtRest() && app.querySelector("main") && !app.querySelector(".arriving");
  whenFound(isReady, () => {
    const hadFocus = document.activeElement;
    // The field stays for a moment longer, so that a phone's keyboard does not close.
    page.className = "spoken";
    if (field) passName(app, field, hadFocus === field);
    page.remove();
    const twinOf = (early) => [...app.querySelectorAll("button")].find((own) => labelOf(own) === labels.get(early));
    const focused = twinOf(hadFocus);
    if (focused) focused.focus();
    if (!tapped) return;
    const press = () => twinOf(tapped) && twinOf(tapped).click();
    // Join can be pressed once the app has taken the name in.
    if (!tapped.hasAttribute("form")) return press();
    const callOff = whenFound(() => app.querySelector("[form=join]:enabled"), press);
    for (const step of ["popstate", "beforeinput"]) addEventListener(step, callOff, { once: true });
  });
}

/** It gives the function that says whether no finger or half-written word is on the page. */
function watchHands(page) {
  const busy = new Set();
  for (const [start, ...ends] of [["pointerdown", "pointerup", "pointercancel"], ["compositionstart", "compositionend"]]) {
    page.addEventListener(start, () => busy.add(start));
    // A phone sends the click a moment after the finger has lifted. The attribute makes `whenFound` look again.
    const rest = () => setTimeout(() => busy.delete(start) && page.toggleAttribute("data-rested"), 100);
    for (const end of ends) addEventListener(end, rest);
  }
  return () => busy.size === 0;
}

/** Calls `then` with what `find` gives, now or at the first change of the page after which it gives something. It returns the function that calls that off. */
function whenFound(find, then) {
  const look = () => {
    const found = find();
    if (!found) return;
    observer.disconnect();
    then(found);
  };
  const observer = new MutationObserver(look);
  observer.observe(document.body, { childList: true, subtree: true, attributes: true });
  look();
  return () => observer.disconnect();
}

/** The lobby may come only after a message, or after a wrong code has been mended. At Home the phone may change hands. */
function passName(app, { value, selectionStart, selectionEnd }, hasFocus) {
  whenFound(() => app.querySelector("#join [type=text], .home-screen"), (field) => {
    sessionStorage.removeItem(TYPED_KEY);
    if (!field.matches("input")) return;
    if (hasFocus) field.focus();
    if (!value || field.value) return;
    field.value = value;
    if (hasFocus) field.setSelectionRange(selectionStart, selectionEnd);
    field.dispatchEvent(new InputEvent("input", { bubbles: true }));
  });
}
