// A tree of variations. A node's first child goes on with its line. Nothing here recurses, since a
// file may nest as deep as it likes.

import type { FlatTree } from "../protocol.ts";

export type Marks = Record<string, string>;

export type Node = {
  move: string;
  parent: Node | undefined;
  children: Node[];
  comment: string;
  marks: Marks;
  /** What else its file had, as SGF. */
  properties: string;
};

const NO_MARKS: Marks = {};

export const nodeOf = (move = "", parent?: Node): Node => ({
  move,
  parent,
  children: [],
  comment: "",
  marks: NO_MARKS,
  properties: "",
});

/** It is made if there is none. So two variations that begin alike are one, as far as they agree. */
export function childOf(parent: Node, move: string): Node {
  const known = move !== "" && parent.children.find((child) => child.move === move);
  if (known) return known;
  const child = nodeOf(move, parent);
  parent.children.push(child);
  return child;
}

export const hasNotes = ({ comment, marks }: Node): boolean => comment !== "" || marks !== NO_MARKS;

export function setMarks(node: Node, marks: Marks): void {
  node.marks = Object.keys(marks).length > 0 ? marks : NO_MARKS;
}

export function unflatten({ depths, moves, notes }: FlatTree): Node {
  const root = nodeOf();
  const line = [root];
  const nodes = depths.map((depth, index) => {
    if (index === 0) return root;
    line[depth] = childOf(line[depth - 1] ?? root, moves[index] ?? "");
    return line[depth];
  });
  for (const { node: index, comment, marks, properties } of notes) {
    const node = nodes[index] ?? root;
    node.comment = [node.comment, comment].filter(Boolean).join("\n");
    node.properties += properties;
    setMarks(node, { ...node.marks, ...marks });
  }
  return root;
}

/** Depth first, from `top` itself. */
export function visit(top: Node, see: (node: Node, depth: number) => void): void {
  const [nodes, depths] = [[top], [0]];
  for (let node = nodes.pop(); node; node = nodes.pop()) {
    const depth = depths.pop() ?? 0;
    see(node, depth);
    for (let index = node.children.length - 1; index >= 0; index--) {
      nodes.push(node.children[index] as Node);
      depths.push(depth + 1);
    }
  }
}

export function flatten(root: Node): FlatTree {
  const flat: FlatTree = { depths: [], moves: [], notes: [] };
  visit(root, (node, depth) => {
    const { move, comment, marks, properties } = node;
    if (hasNotes(node) || properties !== "")
      flat.notes.push({ node: flat.moves.length, comment, marks, properties });
    flat.depths.push(depth);
    flat.moves.push(move);
  });
  return flat;
}

/** Without the root. */
export function pathTo(node: Node): Node[] {
  const path: Node[] = [];
  for (let above = node; above.parent; above = above.parent) path.push(above);
  return path.reverse();
}

/** The way to `node`, and on to the end of its line. */
export function lineThrough(node: Node): Node[] {
  const line = pathTo(node);
  for (let next = node.children[0]; next; next = next.children[0]) line.push(next);
  return line;
}

export const isOnMainLine = (node: Node): boolean =>
  pathTo(node).every((step) => step.parent?.children[0] === step);

export function promote(node: Node): void {
  for (const step of pathTo(node)) {
    const siblings = step.parent?.children ?? [];
    siblings.unshift(...siblings.splice(siblings.indexOf(step), 1));
  }
}

export function sizeOf(top: Node): number {
  let size = 0;
  visit(top, () => size++);
  return size;
}
