import { Block } from "./native/block.js";
import { encoded, recordOf } from "./native/checks.js";
import { LANGUAGE, PHRASE } from "./native/layouts.js";
import { heap } from "./native/memory.js";
import { Resource } from "./resource.js";

/** As strcmp orders them. JavaScript's own order is UTF-16's, which differs. */
function compare(one: Uint8Array, other: Uint8Array): number {
  const index = one.findIndex((byte, place) => byte !== other[place]);
  return (one[index] ?? 0) - (other[index] ?? 0);
}

/** One block, with the language, then its phrases, and then their texts. */
function blockOf(translations: [unknown, unknown][]): Block {
  const phrases = translations
    .map(([english, translated]) => ({
      english: encoded(english, "A phrase"),
      translated: encoded(translated, `The translation of "${String(english)}"`),
    }))
    .sort((one, other) => compare(one.english, other.english));
  const tablesSize = LANGUAGE.size + PHRASE.size * phrases.length;
  const block = new Block(
    phrases.reduce(
      (size, phrase) => size + phrase.english.length + phrase.translated.length,
      tablesSize,
    ),
  );

  let end = block.address + tablesSize;
  function store(text: Uint8Array) {
    heap().set(text, end);
    end += text.length;
    return end - text.length;
  }

  const first = block.address + LANGUAGE.size;
  LANGUAGE.update(block.address, { phrases: first, phraseCount: phrases.length });
  phrases.forEach(({ english, translated }, index) => {
    PHRASE.update(first + index * PHRASE.size, {
      english: store(english),
      translated: store(translated),
    });
  });
  return block;
}

/** A translation, for views, events and frames. A phrase that it lacks is shown in English. */
export class Language extends Resource {
  /** @param phrases By their English, in any order. Both use {1} to {4} for what is filled in. */
  constructor(phrases: Readonly<Record<string, string>> | ReadonlyMap<string, string>) {
    super(
      blockOf(
        phrases instanceof Map
          ? [...(phrases as Map<unknown, unknown>)]
          : Object.entries(recordOf(phrases, "phrases")),
      ),
    );
  }
}
