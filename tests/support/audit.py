"""Checking a screen: axe-core, the size of what is touched, and that nothing runs off its side."""

from pathlib import Path

AXE = Path(__file__).parents[2] / "frontends/web/node_modules/axe-core/axe.min.js"

SERIOUS = """
axe.run(document, { resultTypes: ["violations"], preload: false }).then(({ violations }) =>
  violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 160)}`)))
"""

# Links in a sentence are exempt, as in WCAG.
# A turned figure's box on the screen is larger than it is, so its own size is what counts.
TOO_SMALL = """
all("button, input, [role=spinbutton], [role=slider]")
  .filter((target) => probe.isShown(target) && !target.matches(":disabled, [aria-disabled=true]"))
  .filter(({ offsetWidth, offsetHeight }) => Math.min(offsetWidth, offsetHeight) < 44)
  .map((target) => `too small: ${nameOf(target)}, ${target.offsetWidth} by ${target.offsetHeight}`)
"""

# The page clips, so it never scrolls sideways: what would have made it do so is looked for.
# Pictures bleed off the edge by design, and the bot's sentences are a row that scrolls.
OVERFLOWING = """
all("body *")
  .filter((part) => probe.isShown(part) && !part.closest("img, svg, .unseen, .replies > *"))
  .filter((part) => part.matches("button, input, p, h1, h2, .scrolls, .words, .tip, .paper"))
  .filter((part) => {
    const { left, right } = part.getBoundingClientRect();
    const hides = part.matches(".scrolls:not(.replies)") && part.scrollWidth > part.clientWidth + 1;
    return left < -1 || right > innerWidth + 1 || hides;
  })
  .map((part) => `overflows: ${part.outerHTML.slice(0, 160)}`)
"""


class Auditor:
    def __init__(self, page):
        self.page = page

    def findings(self):
        page = self.page
        if page.read("window.axe === undefined"):
            page.driver.execute_script(AXE.read_text())
        page.until("document.fonts.status === 'loaded'")
        return page.read(f"Promise.all([{TOO_SMALL}, {OVERFLOWING}, {SERIOUS}])"
                         ".then((lists) => lists.flat())")
