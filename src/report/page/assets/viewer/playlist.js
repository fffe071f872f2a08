// @ts-check
// Moments from several games. src/report/page/playlist.c describes the lists.
'use strict';

/**
 * @typedef {GameScripts & {page?: string, about?: string}} PlaylistGame
 * Its scripts, or else the name of its page in the report that this page lies in.
 */
/**
 * @typedef {Object} Listing What a clip's row says, which is known before its game is loaded.
 * @property {string} match
 * @property {{l: string, r: string}} teams
 * @property {string} when
 */

class Playlist {
  /** Games are loaded in turn, since each sets the same two variables. */
  static queue = Promise.resolve();
  /** @type {Map<string, Game>} By its place among GAMES, and whether it is turned. */
  static games = new Map();

  /**
   * @param {string} address
   * @return {Promise<unknown>} Also if it fails: its moments then say that they have no tracks.
   */
  static run(address) {
    return new Promise(done => {
      document.head.append(element('script', {src: address, onload: done, onerror: done}));
    });
  }

  /**
   * @param {string} page
   * @return {Promise<GameScripts>}
   */
  static async load(page) {
    const scripts = /** @type {GameScripts} */ (/** @type {unknown} */ (window));
    Object.assign(scripts, {ROWS: undefined, TRACKS: undefined});
    await Playlist.run(`${page}.rows.js`);
    if (scripts.ROWS?.tracks) await Playlist.run(scripts.ROWS.tracks);
    return scripts;
  }

  /**
   * A game of the report is loaded only when one of its clips comes near.
   * @param {Cue} given
   * @param {number} place
   * @return {Moment}
   */
  static clip(given, place) {
    /** @type {PlaylistGame} */
    const source = Reflect.get(window, 'GAMES')[Number(given.game)];
    const {page} = source, isTurned = Boolean(given.turn), key = `${given.game} ${isTurned}`;
    const cue = isTurned ? Turn.cue(given) : given;
    const [, frame, side] = (cue.moment ?? '').split('-');
    const about = new URLSearchParams(source.about ?? source.ROWS?.about);
    const listing = {
      match: about.get('match') ?? '',
      teams: Turn.teams(about, isTurned),
      when: cue.cycle ? `cycle ${cue.cycle}` : `frame ${frame}`,
    };
    const own = {place, listing, lists: ['cue'], load: undefined};
    /** @type {Moment} */
    const clip = {...Cues.extend(Moments.bare(Number(frame), side, false), cue), ...own};
    const fill = (/** @type {GameScripts} */ scripts) => {
      const game = Playlist.games.get(key) ?? new Game(scripts, isTurned);
      const cycle = game.cycleAt(Number(frame));

      Playlist.games.set(key, game);
      if (cycle !== undefined) listing.when = `cycle ${cycle}`;
      Object.assign(clip, Cues.find(game, cue), own, {game});
    };

    if (page) {
      clip.source = `${page}.html${Address.of(Cues.named(given))}`;
      clip.load = () => Playlist.queue = Playlist.queue.then(async () => {
        if (clip.load) fill(Playlist.games.has(key) ? {} : await Playlist.load(page));
      });
    } else {
      fill(source);
    }
    return clip;
  }

  /** @param {Cue} head */
  static showHead({title = 'Playlist', note = '', back = '', from = ''}) {
    document.title = byId('title').textContent = title;
    byId('note').textContent = note;
    byId('nothing').textContent = 'This playlist is empty.';
    byId('when').textContent = 'Clip';
    Object.assign(byId('way-back'), {href: back, textContent: `← ${from}`, hidden: !back});
  }

  /**
   * The page's own list, or the one of the report that its address names.
   * @return {Promise<Array<Moment>>}
   */
  static async read() {
    const wanted = new URLSearchParams(location.search), page = wanted.get('of') ?? '';
    if (/^[\w~.-]+$/.test(page)) await Playlist.run(`${page}.lists.js`);
    /** @type {string} */
    const list = Reflect.get(window, 'PLAYLISTS')?.[Number(wanted.get('list'))] ?? '';
    const [head, ...cues] =
        list.split(';').map(part => Object.fromEntries(new URLSearchParams(part)));
    /** @type {Array<Moment>} */
    const clips = [];

    Playlist.showHead(head);
    for (const cue of cues) {
      const clip = Playlist.clip({say: head.say, ...cue}, clips.length + 1), before = clips.at(-1);
      if (cue.beside && before)
        before.twin = clip;
      else
        clips.push(clip);
    }
    return clips;
  }

  /**
   * @param {Moment} clip
   * @return {Array<HTMLElement>} The two cells that say who is seen doing what.
   */
  static cells({side, say, what, unums: [unum = ''], listing}) {
    const {match, when, teams: {l, r}} = /** @type {Listing} */ (listing);
    const [own, other] = side === 'r' ? [r, l] : [l, r];
    const small = (/** @type {string} */ text) => element('small', {}, text);

    return [
      element('td', {className: 'text'}, `${own} ${unum}`, small(`v ${other}`), small(when)),
      element('td', {className: 'text what'}, say ?? what, small(say ? what : ''), small(match)),
    ];
  }

  /**
   * @param {Moment} moment
   * @param {string} href
   * @return {HTMLElement} Its row of the list.
   */
  static row(moment, href) {
    const link = element('a', {href, className: 'watch'}, `${moment.place}`);
    const cells = [moment, moment.twin].flatMap(clip => clip ? Playlist.cells(clip) : []);
    return element('tr', {moment}, element('td', {}, link), ...cells, element('td', {}));
  }
}
