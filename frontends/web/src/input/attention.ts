// Following what the player attends to: the focus, the name of what is under the mouse, and
// whether it is keys or a finger that are in use.
import { centreOf, figureAt, find, is, isUsable, type ViewNode } from "../core/view";
import { cameFrom, type Desk, elementOf, idOf } from "../desk";
import { hasHalfAMessage } from "../screen/drafts";
import { placeAt, pointOf } from "../stage/scene";

const NAMED_REGIONS = ["stage", "inventory", "toolbar"];

/** The id of a node whose name is shown while it is attended to. */
export function tipFor(node: ViewNode | undefined): string | undefined {
  const isNamed =
    node &&
    NAMED_REGIONS.includes(node.region) &&
    !["field", "canvas", "table"].includes(node.role) &&
    !is(node, "blurred");
  return isNamed ? node.id : undefined;
}

export class Attention {
  /** Where the app last wanted the focus. It is moved only when that changes. */
  private wanted = "";
  private wasTalkingInDialog = false;

  constructor(private readonly desk: Desk) {
    addEventListener("keydown", () => this.useKeys(true), true);
    addEventListener("pointerdown", (event) => this.press(event), true);
    addEventListener("pointermove", (event) => this.hover(event));
    addEventListener("focusin", (event) => this.noteFocus(event));
    document.documentElement.addEventListener("pointerleave", () => this.name(undefined));
  }

  /** Call this after each drawing. */
  follow(): void {
    const { focus } = this.desk.driver;
    const active = document.activeElement;
    const isLost = !active || active === document.body || active.closest("[inert]") !== null;
    const isTyping = active instanceof HTMLInputElement && !isLost && !active.closest(".card");
    const isMoved = focus !== this.wanted;
    this.wanted = focus;
    const isCutShort = this.wasTalkingInDialog && isLost && hasHalfAMessage();
    if (isCutShort) {
      this.wasTalkingInDialog = false;
      // The rest of the sentence must not be taken for the tools' keys.
      queueMicrotask(() => {
        this.desk.arrange({ drawer: "chat" });
        elementOf("app.talk")?.focus();
      });
    } else if (isLost || (isMoved && !isTyping)) {
      const aim = document.querySelector<HTMLElement>(`[data-aim="${CSS.escape(focus)}"]`);
      this.focus(aim ?? elementOf(focus) ?? document.querySelector<HTMLElement>(".dialog"));
    }
  }

  focus(element: HTMLElement | null | undefined): void {
    // Focusing a field would bring up a phone's keyboard unasked.
    if (!(element instanceof HTMLInputElement && this.desk.usesTouch)) {
      element?.focus({ preventScroll: !this.desk.usesKeys });
    }
  }

  private useKeys(usesKeys: boolean): void {
    this.desk.usesKeys = usesKeys;
    document.body.classList.toggle("uses-keys", usesKeys);
  }

  private press(event: PointerEvent): void {
    const { desk } = this;
    desk.hand = pointOf(event);
    desk.usesTouch = event.pointerType !== "mouse";
    this.useKeys(false);
    desk.arrange({
      tip: desk.usesTouch ? undefined : desk.now.tip,
      pressed: cameFrom(event, ".press-menu") ? desk.now.pressed : undefined,
      showsMoreTools: cameFrom(event, ".toolbar") && desk.now.showsMoreTools === true,
    });
  }

  private hover(event: PointerEvent): void {
    const { view } = this.desk.driver;
    this.desk.hand = pointOf(event);
    if (event.pointerType !== "mouse") {
      return;
    }
    const place = placeAt(this.desk.hand);
    const isOnStage = cameFrom(event, ".stage");
    const node = isOnStage ? figureAt(view, place) : find(view, idOf(event.target));
    this.name(event.buttons === 0 ? node : undefined);
  }

  private noteFocus(event: FocusEvent): void {
    const { driver } = this.desk;
    const node = find(driver.view, idOf(event.target));
    this.wasTalkingInDialog = node?.id === "app.talk" && node.region === "dialog";
    if (node) {
      driver.focus = this.wanted = driver.app.putFocus(node.id);
    }
    // With one switch, the name goes with the frame.
    if (this.desk.usesKeys && !driver.settings.single_switch) {
      // Naming it draws the screen, which must wait if the focus was moved by a drawing.
      queueMicrotask(() => this.name(node));
      if (node?.region === "stage") {
        driver.moveCursor(centreOf(node));
      }
    }
  }

  private name(node: ViewNode | undefined): void {
    const tip = tipFor(node);
    if (
      tip !== undefined &&
      tip !== this.desk.now.tip &&
      node?.region === "stage" &&
      isUsable(node)
    ) {
      this.desk.cue("highlight");
    }
    this.desk.arrange({ tip });
  }
}
