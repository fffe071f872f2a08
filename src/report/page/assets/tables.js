// Sorting for each table.sortable, filtering by an input[data-filter] that names a table, and a key
// to the headings that have a title.
'use strict';

{
  const collator = new Intl.Collator('en', {numeric: true});

  // A cell sorts by its first number, but "3 of 4 (75%)" by the percentage. Null for an empty one,
  // which goes last in either direction.
  const sortKey = (cell, isText) => {
    const text = (cell?.querySelector('.sort-key') ?? cell)?.textContent.trim() ?? '';
    if (isText) return text === '–' ? null : text || null;
    const figure =
        /^[^a-z%]*(?: of [^a-z%]*)?%/.test(text) ? text.match(/[-−]?[\d.]+(?=%)/) : text;
    const number = parseFloat(`${figure}`.replace('−', '-').replace(/^[^-\d]*/, ''));
    return Number.isNaN(number) ? null : number;
  };

  // Scrolls the cell out from under the pinned column and headings, or in from the edge.
  const uncover = cell => {
    const box = cell?.closest('.scroll'), pinned = cell?.parentNode.cells[0];
    if (!box) return;
    const own = cell.getBoundingClientRect(), view = box.getBoundingClientRect();
    const head = cell.closest('table').tHead;
    if (cell !== pinned)
      box.scrollLeft += Math.min(
          own.left - pinned.getBoundingClientRect().right,
          Math.max(0, Math.ceil(own.right - view.left - box.clientWidth)));
    if (head && !head.contains(cell))
      box.scrollTop += Math.min(0, own.top - head.getBoundingClientRect().bottom);
  };

  // What the reader has set is kept with this step of the history, so that Back restores it.
  const remember = (key, value) => history.replaceState({...history.state, [key]: value}, '');

  const sortBy = (table, header, ascending) => {
    const isText = header.classList.contains('text');
    const compare = isText ? collator.compare : (a, b) => a - b;
    const body = table.tBodies[0];
    const keyed =
        [...body.rows].map(row => ({row, key: sortKey(row.cells[header.cellIndex], isText)}));

    keyed.sort((a, b) => {
      if (a.key === null || b.key === null) return (a.key === null) - (b.key === null);
      return ascending ? compare(a.key, b.key) : compare(b.key, a.key);
    });
    body.replaceChildren();
    keyed.forEach(entry => body.append(entry.row));
    table.querySelector('[aria-sort]')?.removeAttribute('aria-sort');
    header.setAttribute('aria-sort', ascending ? 'ascending' : 'descending');
    uncover(header);
  };

  const makeSortable = (table, place) => {
    const key = `sort ${place}`, [column, wasAscending] = history.state?.[key] ?? [];
    const turn = header => {
      const before = header.getAttribute('aria-sort');
      const ascending = before ? before === 'descending' : header.classList.contains('text');
      sortBy(table, header, ascending);
      remember(key, [header.cellIndex, ascending]);
    };
    for (const header of [...table.tHead.rows].pop().cells) {
      const button = document.createElement('button');
      button.append(...header.childNodes);
      button.addEventListener('click', () => turn(header));
      header.append(button);
      if (header.cellIndex === column) sortBy(table, header, wasAscending);
    }
  };

  const keepOpen = (details, place) => {
    details.open = history.state?.[`open ${place}`] ?? details.open;
    details.addEventListener('toggle', () => remember(`open ${place}`, details.open));
  };

  const makeFilter = input => {
    const apply = () => {
      const wanted = input.value.trim().toLowerCase();
      for (const row of document.getElementById(input.dataset.filter).tBodies[0].rows)
        row.hidden = !row.textContent.toLowerCase().includes(wanted);
    };
    const keep = () => remember('filter', input.value);

    input.autocomplete = 'off';
    input.value = history.state?.filter ?? '';
    input.addEventListener('input', apply);
    addEventListener('click', keep, {capture: true});
    addEventListener('hashchange', keep);
    input.addEventListener('change', keep);
    addEventListener('pageshow', apply);
  };

  // A title shows only under a mouse.
  const addKey = card => {
    const make = (tag, ...children) => {
      const made = document.createElement(tag);
      made.append(...children);
      return made;
    };
    const terms = [...card.querySelectorAll('th[title]')].flatMap(
        heading => [make('dt', heading.textContent), make('dd', heading.title)]);
    const key = make('details', make('summary', 'What these mean'), make('dl', ...terms));
    key.className = 'key';
    if (terms.length) card.append(key);
  };

  addEventListener('DOMContentLoaded', () => {
    document.querySelectorAll('.card').forEach(addKey);
    document.querySelectorAll('table.sortable').forEach(makeSortable);
    document.querySelectorAll('details.topic').forEach(keepOpen);
    document.querySelectorAll('input[data-filter]').forEach(makeFilter);
  });
  // After the browser's own scrolling, and not for a pointer, whose target must stay under it.
  addEventListener('focusin', ({target}) => {
    if (target.matches(':focus-visible'))
      requestAnimationFrame(() => uncover(target.closest('td, th')));
  });
}
