// Drawing a small maze, with the game's own figures.

import angel from "../../../assets/art/angel.svg";
import guard from "../../../assets/art/guard.svg";
import team from "../../../assets/art/team.svg";
import { tr } from "../../scripts/language.js";
import { shape } from "./elements.js";

/** @import { Picture, PictureCell } from "../types" */

/** The side of a cell, in the picture's own units. */
const CELL = 100;
const LARGEST_CELL_PIXELS = 72;

const FIGURES = { angel: atRest(angel), guard: atRest(guard), team: atRest(team) };

/** @param {string} sheet A row of square frames, of which the first is the figure at rest. */
function atRest(sheet) {
  const frame = sheet.replace(/viewBox="[^"]*"/, 'viewBox="0 0 128 128"');
  return `data:image/svg+xml,${encodeURIComponent(frame)}`;
}

/** @param {Picture} picture */
export function drawMaze({ rows, route }) {
  const [height, width] = [rows.length, rows[0].length];
  // The numbers of the rows and columns keep their size on the screen, more or less.
  const margin = CELL * Math.max(0.36, Math.max(height, width) / 14);
  const cells = rows.flatMap((cells, row) => cells.map((cell, col) => ({ cell, row, col })));
  const layer = (/** @type {(cell: PictureCell, isDark: boolean) => SVGElement[]} */ draw) =>
    cells.map(({ cell, row, col }) =>
      shape(
        "g",
        { transform: `translate(${col * CELL} ${row * CELL})` },
        ...draw(cell, (row + col) % 2 === 1),
      ),
    );
  const points = route.map(([row, col]) => `${(col + 0.5) * CELL},${(row + 0.5) * CELL}`).join(" ");
  const text = rows.map((cells) => cells.map((cell) => cell.letter).join(""));
  const [wide, high] = [width * CELL + margin, height * CELL + margin];

  return shape(
    "svg",
    {
      class: "maze",
      role: "img",
      "aria-label": tr("A maze with these rows: {rows}", { rows: text.join(", ") }),
      viewBox: `${-margin} ${-margin} ${wide} ${high}`,
      width: (wide / CELL) * LARGEST_CELL_PIXELS,
    },
    ...layer(ground),
    shape("polyline", { class: "route", points }),
    ...layer(figure),
    ...layer(marks),
    ruler(height, width, margin),
  );
}

/**
 * @param {PictureCell} cell
 * @param {boolean} isDark
 */
function ground({ kind }, isDark) {
  const floor = isDark ? "dark-floor" : "floor";
  return [shape("rect", { class: kind === "wall" ? "wall" : floor, width: CELL, height: CELL })];
}

/** @param {PictureCell} cell */
function figure({ kind, letter }) {
  switch (kind) {
    case "floor":
    case "wall":
      return [];
    case "angel":
    case "guard":
    case "team":
      return [shape("image", { href: FIGURES[kind], width: CELL, height: CELL })];
    // These show the judge's letter, which is what the program reads.
    case "key":
      return [shape("circle", { class: "key", cx: 50, cy: 50, r: 30 }), label("key-letter", letter)];
    case "door":
      return [
        shape("path", { class: "door", d: "M12 94V46a38 38 0 0 1 76 0v48z" }),
        label("door-letter", letter),
      ];
  }
}

/**
 * @param {string} style
 * @param {string} letter
 */
function label(style, letter) {
  return shape("text", { class: style, x: 50, y: 52 }, letter);
}

/** @param {PictureCell} cell */
function marks({ number, isWrong }) {
  const drawn = [];
  if (isWrong) {
    drawn.push(shape("rect", { class: "wrong-cell", x: 4, y: 4, width: 92, height: 92, rx: 8 }));
  }
  if (number !== null) {
    const text = isWrong ? `${number}!` : String(number);
    const width = 18 + 18 * text.length;
    drawn.push(
      shape(
        "g",
        { class: isWrong ? "number wrong" : "number" },
        shape("rect", { x: 3, y: 3, width, height: 38, rx: 9 }),
        shape("text", { x: 3 + width / 2, y: 23 }, text),
      ),
    );
  }
  return drawn;
}

/**
 * Rows and columns count from 1, as in the checker's sentences.
 * @param {number} height
 * @param {number} width
 * @param {number} margin
 */
function ruler(height, width, margin) {
  const step = Math.max(height, width) > 10 ? 5 : 1;
  const numbers = (/** @type {number} */ count) =>
    Array.from({ length: count }, (_, index) => index + 1).filter(
      (number) => number === 1 || number % step === 0,
    );
  const middle = (/** @type {number} */ number) => (number - 0.5) * CELL;
  return shape(
    "g",
    { class: "ruler", "font-size": margin * 0.6 },
    ...numbers(width).map((col) => shape("text", { x: middle(col), y: -margin / 2 }, String(col))),
    ...numbers(height).map((row) => shape("text", { x: -margin / 2, y: middle(row) }, String(row))),
  );
}
