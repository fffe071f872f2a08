// The rows of result tables that a page carries, as CSV in <template data-table=NAME>.
'use strict';

/** @typedef {Object<string, string>} Row An empty cell is left out. */

/** @param {string} table @return {Array<Row>} */
function readRows(table) {
  const text = document.querySelector(`template[data-table=${table}]`)?.content.textContent ?? '';
  const [names, ...lines] = text.trim().split('\n').map(line => line.split(','));

  return lines.map(cells => {
    const row = {};
    cells.forEach((cell, column) => cell && (row[names[column]] = cell));
    return row;
  });
}

/** @param {Row} row @param {string=} prefix As in "wall_". @return {?Point} */
function pointOf(row, prefix = '') {
  const point = {x: Number(row[`${prefix}x`]), y: Number(row[`${prefix}y`])};
  return Number.isFinite(point.x + point.y) ? point : null;
}
