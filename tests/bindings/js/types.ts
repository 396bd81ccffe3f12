/** A user's program, to be checked against the package's declarations. */
import { Game, KEY, load, poseAt, type Pose } from "escapetogether";

await load();
using game = new Game({ mode: "nook", seed: 7n });
game.apply({ seat: 0, node: "table", verb: "input", value: { kind: "key", number: KEY.TAB } });
export const poses: Pose[] = game.view(0).nodes.map((node) => poseAt(node, 0));
export const hash: bigint = game.hash();

// @ts-expect-error A seed is a bigint.
new Game({ mode: "remix", seed: 7 }).close();
// @ts-expect-error A step needs its number.
game.apply({ seat: 0, node: "dial.1", verb: "step" });
// @ts-expect-error There is no such role.
game.view(0).nodes.filter((node) => node.role === "knob");
// @ts-expect-error Its memory is the package's own.
export const block: unknown = game.block;
