// Where the cards of a hand go: as large as fits, in as many rows as that takes.

const SHAPE = 1.4;
const GAP = 4;
// How much of a card still shows when the next row lies over it.
const ROW_STEP = 0.76;
const ROWS_APART = 1.06;

/**
 * @typedef {object} Layout
 * @property {number} width of a card
 * @property {number} perRow
 * @property {number} rows
 * @property {number} rowStep
 * @property {boolean} overflows whether it needs more room than there is, even at its smallest
 */

/**
 * The number of rows that gives the widest cards, and that width.
 * @param {number} count
 * @param {{width: number, height: number}} box
 * @param {number} most
 * @param {number} step from one row to the next, in card heights
 */
function widest(count, box, most, step) {
  /** @param {number} rows */
  const widthIn = (rows) =>
    Math.min(
      most,
      box.width / Math.ceil(count / rows) - GAP,
      box.height / SHAPE / (1 + (rows - 1) * step),
    );
  let rows = 1;
  // A further row has to earn its place, because one row is the easiest to read.
  for (let more = 2; more <= count; more++) if (widthIn(more) > widthIn(rows) * 1.08) rows = more;
  return { rows, width: Math.floor(widthIn(rows)) };
}

/**
 * @param {number} count
 * @param {{width: number, height: number}} box
 * @param {{least: number, most: number}} widths
 * @returns {Layout}
 */
export function layOut(count, box, { least, most }) {
  const apart = widest(count, box, most, ROWS_APART);
  let { rows, width } = apart.width >= least ? apart : widest(count, box, most, ROW_STEP);
  const overflows = width < least && count > 1;
  let perRow = Math.ceil(count / rows);
  if (overflows) {
    width = least;
    perRow = Math.max(1, Math.floor(box.width / (least + GAP)));
    rows = Math.ceil(count / perRow);
  }
  const height = width * SHAPE;
  const roomy = rows > 1 ? Math.min(height * ROWS_APART, (box.height - height) / (rows - 1)) : 0;
  return { width, perRow, rows, rowStep: Math.max(roomy, height * ROW_STEP), overflows };
}

/** How many cards of this width show at once. @param {{width: number, height: number}} box @param {number} width */
export function capacity(box, width) {
  const rows = 1 + Math.max(0, Math.floor((box.height / (width * SHAPE) - 1) / ROW_STEP));
  return rows * Math.max(1, Math.floor(box.width / (width + GAP)));
}

/** @param {Layout} layout */
export const heightOf = ({ width, rows, rowStep }) => width * SHAPE + (rows - 1) * rowStep;

/**
 * A card's top left corner, and its tilt: a single row is held in a slight fan.
 * @param {number} place
 * @param {number} count
 * @param {Layout} layout
 * @param {{width: number, height: number}} box
 */
export function positionOf(place, count, layout, box) {
  const { width, perRow, rows, rowStep } = layout;
  const row = Math.floor(place / perRow);
  const inRow = Math.min(perRow, count - row * perRow);
  const fromMiddle = (place % perRow) - (inRow - 1) / 2;
  const spare = Math.max(0, box.height - heightOf(layout));
  const lean = rows === 1 ? fromMiddle / Math.max(3, inRow / 2) : 0;
  const sag = Math.min(spare, width / 6) * (lean ** 2 - 0.5) * (rows === 1 ? 1 : 0);
  return {
    x: box.width / 2 + fromMiddle * (width + GAP) - width / 2,
    y: spare / 2 + row * rowStep + sag,
    tilt: spare > 8 ? lean * 5 : 0,
  };
}
