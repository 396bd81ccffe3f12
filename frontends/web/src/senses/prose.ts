// What a view has to be read, as lines for the ear. Controls are left to the focus to tell of.
import { is, nodesIn, type Region, tableIn, type View, type ViewNode } from "../core/view";

const PROSE_REGIONS: Region[] = ["menu", "brief", "documents", "dialog"];

function isProse(view: View, node: ViewNode): boolean {
  if (node.region === "header") {
    return node === nodesIn(view, "header")[0];
  }
  // A table has a status line of its own, which waits for the hand to rest.
  const isStatus =
    node.region === "brief" && tableIn(view) && nodesIn(view, "documents").length === 0;
  if (!PROSE_REGIONS.includes(node.region) || isStatus) {
    return false;
  }
  const isPicture = node.role === "image" && !is(node, "scenery") && node.art !== "qr";
  return isPicture || ["heading", "text", "document"].includes(node.role);
}

function linesOf({ role, region, label, text = "" }: ViewNode): string[] {
  if (role === "heading" && region === "brief") {
    return [`You are the ${label}`];
  }
  return (role === "document" ? `${label}\n${text}` : label).split("\n").filter(Boolean);
}

export class Prose {
  /** The lines that have been read, by the id of their node. */
  private known = new Map<string, string[]>();

  /** The lines that have come since it was last asked. Those under a dialog wait for it to close. */
  takeNew(view: View): string[] {
    const isInDialog = nodesIn(view, "dialog").length > 0;
    const known = new Map<string, string[]>();
    const fresh: string[] = [];
    for (const node of view.nodes.filter((each) => isProse(view, each))) {
      const before = this.known.get(node.id) ?? [];
      const isCovered = isInDialog && node.region !== "dialog";
      const lines = isCovered ? before : linesOf(node);
      const added = lines.filter((line) => !before.includes(line));
      known.set(node.id, lines);
      // A paper's new lines mean little without its title, which may be the scene's too.
      if (node.role === "document" && added.length > 0 && !fresh.includes(node.label)) {
        fresh.push(node.label);
      }
      fresh.push(...added.filter((line) => node.role !== "document" || line !== node.label));
    }
    this.known = known;
    return fresh;
  }
}
