// Tells apart people whose names look the same, by a mark that depends only on who they are.

export interface Person {
  player: string;
  name: string;
  bot?: boolean;
}

/** By player, for those who need one. */
export type Marks = ReadonlyMap<string, string>;

/** No two of these look alike. */
const MARK_LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ";
const MARK_LENGTH = 4;

/** Each letter, and the Latin, Cyrillic and Greek ones that pass for it in either case. */
const LOOKALIKES =
  "aаαɑ bвβь cсϲς dԁ eеε gɡ hнһ jјϳ kкκ li1|ıіӏιǀ mмμ nηпո o0оοօ pрρ qԛ sѕ tтτ vνѵ wԝω xхχ yуүυγ zζ".split(
    " ",
  );
/** Greek capitals that pass for another letter than their small forms do. */
const CAPITALS: Record<string, string> = { Η: "h", Ν: "n" };
const PLAIN = new Map(LOOKALIKES.flatMap((row) => [...row].map((one) => [one, row.charAt(0)])));

export function marksAmong(people: Person[]): Marks {
  const byLook = new Map<string, Map<string, Person>>();
  for (const person of people) {
    const look = lookOf(person.name);
    byLook.set(look, (byLook.get(look) ?? new Map()).set(person.player, person));
  }
  const twins = [...byLook.values()].flatMap((same) => (same.size > 1 ? [...same.values()] : []));
  return new Map(twins.filter(({ bot }) => !bot).map(({ player }) => [player, markOf(player)]));
}

/** For a label, where the mark cannot be drawn apart from the name. */
export function marked({ player, name }: Person, marks: Marks): string {
  return marks.has(player) ? `${name} ${marks.get(player)}` : name;
}

/** Errs towards sameness, since a needless mark costs little. */
function lookOf(name: string): string {
  const bare = name
    .normalize("NFKD")
    // A name may end in a copy of someone's mark, or of the host's.
    .replace(/#.*|\bhost\W*$/i, "")
    .replace(/[\p{M}\p{P}\p{Z}\p{Default_Ignorable_Code_Point}]/gu, "");
  const small = [...bare].map((one) => CAPITALS[one] ?? one.toLowerCase());
  const plain = small.map((one) => PLAIN.get(one) ?? one).join("");
  return plain.replaceAll("rn", "m").replaceAll("vv", "w");
}

/** FNV-1a. */
function markOf(player: string): string {
  let hash = 0x811c9dc5;
  for (const one of player) hash = Math.imul(hash ^ one.charCodeAt(0), 0x01000193) >>> 0;
  const { length } = MARK_LETTERS;
  const letter = (_: unknown, place: number): string =>
    MARK_LETTERS.charAt(Math.floor(hash / length ** place) % length);
  return `#${Array.from({ length: MARK_LENGTH }, letter).join("")}`;
}
