// The list of moments beside the pitch, with its filters.
'use strict';

/** @type {function(string): HTMLElement} */
const byId = id => document.getElementById(id);

/**
 * @param {string} tag
 * @param {Object} properties
 * @param {...(Node|string)} children
 * @return {HTMLElement}
 */
function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

class MomentList {
  static FILTERS = ['list', 'team', 'player', 'order'];

  /** @param {Array<Moment>} moments @param {{l: string, r: string}} teams */
  constructor(moments, teams) {
    this.moments = moments;
    this.teams = teams;
    this.shown = [];
    this.body = byId('moments').tBodies[0];
    this.kinds = Object.keys(LISTS).filter(list => moments.some(one => one.lists.includes(list)));
    byId('list').append(...this.kinds.map(list => new Option(LISTS[list][0], list)));
    byId('team').append(new Option(teams.l, 'l'), new Option(teams.r, 'r'));
    for (let unum = 1; unum <= 11; unum++) byId('player').append(new Option(`No. ${unum}`, unum));
  }

  /**
   * @param {View} view
   * @return {boolean} Whether the list has changed.
   */
  filter({list, team = '', player = '', order = ''}) {
    const wanted = {list: this.kinds.includes(list) ? list : this.kinds[0], team, player, order};
    if (JSON.stringify(wanted) === JSON.stringify(this.filters)) return false;
    const theirs = this.moments.filter(
        ({side, owners}) => (!team || side === team) && (!player || owners.includes(player)));
    const listed = kind => theirs.filter(moment => moment.lists.includes(kind));

    this.filters = wanted;
    for (const name in wanted) byId(name).value = wanted[name];
    for (const option of byId('list').options)
      option.text = `${LISTS[option.value][0]} (${listed(option.value).length})`;
    this.shown = listed(wanted.list);
    if (order) this.shown.sort(Moments.byWorth);
    byId('worth').textContent = LISTS[wanted.list]?.[1] ?? '';
    byId('nothing').hidden = this.shown.length > 0;
    this.body.replaceChildren(...this.shown.map(moment => this.row(moment)));
    this.body.closest('.scroll').scrollTop = 0;
    return true;
  }

  /** @param {Moment} moment @return {HTMLElement} */
  row(moment) {
    const href = Address.of({...Cues.of(moment), ...this.filters});
    if (moment.place) return Playlist.row(moment, Address.of(Cues.of(moment)));
    const team =
        element('span', {className: `team ${moment.side}`, title: this.teams[moment.side]});
    const cell = (className, ...children) => element('td', {className}, ...children);
    return element(
        'tr', {moment}, cell('', element('a', {href, className: 'watch'}, moment.row.cycle)),
        cell('text', team, moment.who),
        cell('text what', element('i', {className: `mark ${moment.mark}`}), moment.what),
        cell('', Moments.worthText(moment, this.filters.list)));
  }

  /** @param {?Moment} moment @return {number} -1 if it is not shown. */
  placeOf(moment) {
    return this.shown.indexOf(moment?.place ? moment : moment?.plain ?? moment);
  }

  /** Marks its row, which is then the list's one stop for the Tab key. @param {?Moment} moment */
  point(moment) {
    const place = this.placeOf(moment), rows = [...this.body.rows];
    const list = this.body.closest('.scroll'), hadFocus = list.contains(document.activeElement);

    rows.forEach((row, i) => {
      row.setAttribute('aria-current', i === place);
      row.querySelector('a').tabIndex = i === Math.max(0, place) ? 0 : -1;
    });
    if (place < 0) return;
    if (hadFocus) rows[place].querySelector('a').focus({preventScroll: true});
    // Scrolls the list alone; scrollIntoView would move the page too.
    const top = rows[place].offsetTop - list.scrollTop, height = rows[place].offsetHeight;
    if (top < 2 * height || top + height > list.clientHeight)
      list.scrollTop = rows[place].offsetTop - list.clientHeight / 2;
  }

  /**
   * @param {?Moment} moment
   * @param {number} time Counts if the moment is not in the list.
   * @param {number} way 1 or -1.
   * @return {Moment|undefined}
   */
  neighbour(moment, time, way) {
    const place = this.placeOf(moment);
    if (place >= 0) return this.shown[place + way];
    if (this.filters.order) return this.shown[0];
    return way > 0 ? this.shown.find(next => next.frame >= time) :
                     this.shown.findLast(next => next.frame < time);
  }
}
