// The page for parents.

import { prose } from "../lib/controls.js";
import { openSheet } from "../lib/dialog.js";

export function openParentsPage() {
  openSheet("ui.parents", () => prose("parents"));
}
