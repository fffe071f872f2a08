// The view as the part of the address after #. docs/report.md lists the keys.
'use strict';

/** @typedef {Object<string, (string|number|undefined)>} View An empty value is the default. */

class Address {
  static SETTLE_MS = 150;  // browsers limit how often the address may change

  /** @param {View} view @return {string} */
  static of(view) {
    const pairs = Object.entries(view).filter(([, value]) => (value ?? '') !== '');
    return `#${new URLSearchParams(pairs)}`.replaceAll('%2C', ',');
  }

  /** @return {?View} Null if the address names a section of the page. */
  static read() {
    const text = location.hash.slice(1);
    if (/^\w+-\d+-[lr]$/.test(text)) return {moment: text};
    return !text || text.includes('=') ? Object.fromEntries(new URLSearchParams(text)) : null;
  }

  /** @param {function(View)} onArrive After a link, Back or Forward. */
  constructor(onArrive) {
    this.due = null;
    addEventListener('popstate', () => {
      const view = Address.read();
      this.due = null;
      if (view) onArrive(view);
    });
    addEventListener('click', () => this.settle(), {capture: true});
  }

  /** A step that Back undoes. @param {View} view */
  push(view) {
    this.settle();
    if (Address.of(view) !== location.hash) history.pushState(history.state, '', Address.of(view));
  }

  /** @param {View} view */
  amend(view) {
    this.due = view;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.settle(), Address.SETTLE_MS);
  }

  settle() {
    if (this.due) history.replaceState(history.state, '', Address.of(this.due));
    this.due = null;
  }
}
