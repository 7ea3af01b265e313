"""Plays in Chromium as a person would, by what is on the page."""

import os
import shutil

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True, "device_scale_factor": 2}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
# Loopback counts as secure, and a home network does not. This name is plain HTTP, as phones get it.
INSECURE_NAME = "cards.test"

# Returns what lies outside the window, or is clipped, and each card in the hand that a finger could not hit.
FAULTS = """() => {
  const faults = [], root = document.documentElement, isTable = document.querySelector(".table");
  const { width, height } = visualViewport;
  if (root.scrollWidth > width) faults.push("the page scrolls sideways");
  if (isTable && root.scrollHeight > height) faults.push(`the table scrolls by ${root.scrollHeight - height}`);
  for (const node of document.querySelectorAll(".screen *, dialog *")) {
    if (node.closest("svg, .unseen, pre, option") || !node.checkVisibility({ opacityProperty: true })) continue;
    const box = node.getBoundingClientRect();
    const name = `${node.className || node.tagName} ${node.textContent.slice(0, 30)}`;
    const scrolls = node.closest("aside, dialog, .lobby");
    if (box.left < -1 || box.right > width + 1 || (!scrolls && (box.top < -1 || box.bottom > height + 1)))
      faults.push(`outside: ${name}`);
    const isClipped = getComputedStyle(node).overflowX !== "visible" && !node.matches("input, select");
    const isTall = !scrolls && node.scrollHeight > node.clientHeight + 1;
    if (isClipped && (node.scrollWidth > node.clientWidth + 1 || isTall)) faults.push(`clipped: ${name}`);
  }
  for (const card of document.querySelector("dialog") ? [] : document.querySelectorAll(".hand .card, .spread .card")) {
    const { left, top } = card.getBoundingClientRect();
    const hits = (x, y) => document.elementFromPoint(left + x, top + y)?.closest(".card") === card;
    const side = card.closest(".hand") ? 28 : 22;
    if (!(hits(4, 4) && hits(side, 4) && hits(4, side) && hits(side, side))) faults.push(`covered: ${card.title}`);
  }
  return faults;
}"""

# Returns what to tap next, and where: a button of the sheet or of a move, a lit catch, or a card.
NEXT = """() => {
  if (document.querySelector(".result")) return { what: "end" };
  const unfinished = document.querySelector(".moves button:disabled");
  const wanted = ["dialog .buttons button", ".card.takeable", ".moves button[data-move]", ".moves .main:enabled"];
  const order = (unfinished ? [] : wanted).concat(".card.playable");
  const found = order.map((all) => document.querySelector(all)).find(Boolean);
  if (!found || (document.querySelector("dialog") && !found.closest("dialog"))) return null;
  if (found.getAnimations().length) return null;
  const { left, top } = found.getBoundingClientRect();
  return { what: found.closest("dialog") ? "sheet" : "move", x: left + 14, y: top + 16 };
}"""


def chromium():
    names = (os.environ.get("CARDRULES_CHROMIUM"), "chromium", "chromium-browser", "google-chrome")
    return next(filter(None, (shutil.which(name) for name in names if name)), None)


def launch(playwright):
    flags = [f"--host-resolver-rules=MAP {INSECURE_NAME} 127.0.0.1", "--no-proxy-server"]
    return playwright.chromium.launch(executable_path=chromium(), args=flags)


class Visitor:
    """One person's own browser."""

    def __init__(self, browser, link, device=PHONE, **more):
        self.context, self.is_phone = browser.new_context(**device, **more), device is PHONE
        self.page, self.errors = self.context.new_page(), []
        self.page.on("console", lambda message: self.errors.append(message.text) if message.type == "error" else None)
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.goto(link)

    def press(self, name, within="body"):
        button = self.page.locator(within).get_by_role("button", name=name, exact=True).first
        button.tap() if self.is_phone else button.click()

    def faults(self):
        self.page.wait_for_function("() => !document.getAnimations().length")
        return self.page.evaluate(FAULTS)

    def step(self):
        """Tap once, if there is anything to tap. Return what it was."""
        if not (found := self.page.evaluate(NEXT)) or found["what"] == "end":
            return found and "end"
        (self.page.touchscreen.tap if self.is_phone else self.page.mouse.click)(found["x"], found["y"])
        return found["what"]
