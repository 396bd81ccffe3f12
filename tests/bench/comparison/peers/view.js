// What both peers send a seat after an action: as much as escape-server's delta holds.

/** @typedef {{ seq: number, scene: number, node: string, verb: string, value: string }} Action */

/**
 * @param {string} room
 * @param {number} seat
 * @param {boolean} isOwn Whether this seat made the action.
 * @param {Action} action
 */
export function viewFor(room, seat, isOwn, action) {
  const node = {
    id: isOwn ? "entry" : "partners_entry",
    role: "field",
    label: "Grandpa's name",
    region: "stage",
    text: action.value,
    art: "name_plate",
    tone: isOwn ? "gold" : "muted",
    states: [isOwn ? "primary" : "partners"],
    maximum: 40,
    x: 340,
    y: 813,
    width: 320,
    height: 187,
  };
  const delta = { scene: action.scene, seat, nodes: [node] };
  return { room, version: action.seq, timestamp: Date.now(), payload: { delta } };
}
