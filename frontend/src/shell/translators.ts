// A browser's translator swaps text nodes for its own, and Preact would go on changing nodes that
// nobody sees. So ours stay beside the translation, emptied, and come back when Preact changes them.

import { options } from "preact";

interface Translation {
  /** With the text that each had. */
  ours: Map<Text, string>;
  theirs: Node[];
}

export function outlastTranslators(root: HTMLElement): void {
  const byParent = new WeakMap<Node, Translation>();
  const observer = new MutationObserver((records) => read(records));

  /** The translator then does that element again. */
  const undo = (parent: Node): void => {
    const translation = byParent.get(parent);
    byParent.delete(parent);
    for (const node of translation?.theirs ?? []) node.parentNode?.removeChild(node);
    for (const [node, text] of translation?.ours ?? []) node.data = text;
  };

  const takeBack = ({ target, previousSibling, removedNodes }: MutationRecord): void => {
    let last = previousSibling?.parentNode === target ? previousSibling : null;
    for (const node of removedNodes) {
      const translation: Translation = byParent.get(target) ?? { ours: new Map(), theirs: [] };
      const isOurs = node instanceof Text && !translation.theirs.includes(node);
      if (isOurs && node.data.trim() && node.parentNode !== target) {
        node.replaceWith(node.cloneNode());
        target.insertBefore(node, last ? last.nextSibling : target.firstChild);
        byParent.set(target, translation);
        translation.ours.set(node, node.data);
        node.data = "";
        observer.observe(node, { characterData: true });
      }
      if (node.parentNode === target) last = node;
    }
  };

  const read = (records: MutationRecord[], isPreact = false): void => {
    const changed = new Set<Node>();
    for (const record of records) {
      const { target, type } = record;
      if (type === "characterData" && target.parentNode) {
        byParent.get(target.parentNode)?.ours.delete(target as Text);
        changed.add(target.parentNode);
      } else if (isPreact) changed.add(target);
      else takeBack(record);
    }
    const moved = new Set(records.flatMap(({ removedNodes }) => [...removedNodes]));
    for (const { target, addedNodes } of isPreact ? [] : records) {
      const added = [...addedNodes].filter((node) => !moved.has(node));
      byParent.get(target)?.theirs.push(...added);
    }
    changed.forEach(undo);
    observer.takeRecords();
  };

  observer.observe(root, { childList: true, subtree: true });
  options.debounceRendering = (render) =>
    queueMicrotask(() => {
      read(observer.takeRecords());
      render();
      read(observer.takeRecords(), true);
    });
}
