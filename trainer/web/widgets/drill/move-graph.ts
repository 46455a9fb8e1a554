// Lets the player lay cards without Python, by looking each press up in a graph that Python has
// worked out beforehand (speed_trainer/drills/move_graph.py).

import { cue, cueCardInRun } from "../../components/sound/cue.ts";
import type { DrillBoard } from "./board.ts";

/** The one press in a graph that is not a card. */
export const FLIP = "flip";

interface MoveHandlers {
  moved: (node: Py.GraphNode, press: string) => void;
  refused: (reason: string, press: string) => void;
}

/** Take over the board's presses, starting from the graph's first node. */
export function followMoveGraph(board: DrillBoard, nodes: Py.GraphNode[], handlers: MoveHandlers) {
  let [node] = nodes;
  let cardsLaid = 0;

  const move = ({ to, movements }: Py.GraphEdge, press: string) => {
    node = nodes[to];
    board.show({ ...node.scene, movements });
    if (press === FLIP) cue("flip");
    else cueCardInRun(++cardsLaid);
    handlers.moved(node, press);
  };

  const shake = (card: string, slot: HTMLElement) => {
    const index = board.zones.hand0.slots.indexOf(slot);
    const refusal: Py.Movement = { kind: "wrong", card, source: ["hand0", index], target: null };
    board.show({ ...node.scene, movements: [refusal] });
    cue("wrong");
  };

  board.onPress = (card, slot, pile) => {
    const press = pile === null ? card : `${card}:${pile}`;
    // The graph lists a drag only where it differs from a tap.
    const outcome = node.presses[press] ?? node.presses[card];
    if (typeof outcome === "object") move(outcome, press);
    else if (outcome) {
      shake(card, slot);
      handlers.refused(outcome, press);
    }
  };

  return {
    flip() {
      const outcome = node.presses[FLIP];
      if (typeof outcome === "object") move(outcome, FLIP);
    },
  };
}

/** Whether the graph has a move for a tap on this card. */
export const canLay = (node: Py.GraphNode, card = "") => typeof node.presses[card] === "object";
