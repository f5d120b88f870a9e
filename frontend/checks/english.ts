// Unit tests read English.

import { loadWords } from "../src/words/language";

await loadWords("later");
