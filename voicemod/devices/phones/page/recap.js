// Brings whoever is still reading the story back to their seat when the next game is dealt.

import { Link } from "./link.js";

new Link({ onNews: (table) => table && !table.recap && location.replace("/"), onLine: () => {} });
