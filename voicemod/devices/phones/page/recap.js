// Keeps a reader of the story present at the table, and brings them back to their seat when the next game is dealt.
import { Link } from "./link.js";
import { recall } from "./store.js";

new Link({ tokens: () => [recall("token")], onNews: (table) => table && !table.recap && location.replace("/"), onLine: () => {} });
