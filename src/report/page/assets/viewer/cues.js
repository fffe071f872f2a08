// @ts-check
// A moment's address, and the moment that an address names. docs/report.md lists the keys.
'use strict';

/** @typedef {Object<string, string|undefined>} Cue The keys of a view that name a moment. */

class Cues {
  static NONE = {
    cue: '',
    moment: '',
    from: '',
    until: '',
    mark: '',
    mate: '',
    rival: '',
    arrow: '',
    draw: '',
    say: ''
  };
  static LAST_FRAMES = 100;
  static SAME_ARROW = 3;  // metres

  /**
   * @param {?Moment} moment
   * @return {View} What names it, or none, with each other key of a cue emptied.
   */
  static of(moment) {
    if (!moment) return Cues.NONE;
    const {kind, frame, side, unums, cue, place} = moment;
    if (place) return {cue: place};
    return {
      ...Cues.NONE,
      ...cue ??
          {
            moment: `${kind}-${frame}-${side}`, mark: unums[0]
          }
    };
  }

  /**
   * @param {View} view
   * @return {Cue} Those of its keys that name a moment.
   */
  static named(view) {
    const given = Object.keys(Cues.NONE).filter(key => view[key]);
    return Object.fromEntries(given.map(key => [key, `${view[key]}`]));
  }

  /**
   * A decision with nothing better is only a kick, which shows a frame later.
   * @param {Array<Moment>} moments
   * @param {{kind: string, frame: number, side: string, mark?: string, until?: string}} wanted
   * @return {Moment|undefined}
   */
  static rowAt(moments, {kind, frame, side, mark, until}) {
    const there = (/** @type {number} */ at) =>
        moments.slice(countBefore(moments, at), countBefore(moments, at + 1))
            .filter(other => !side || other.side === side || other.kind === 'episode');
    const his = (/** @type {Moment[]} */ others) => others.find(({unums}) => unums[0] === mark);
    const now = there(frame), named = now.filter(other => other.kind === kind);
    const kicks = there(frame + 1).filter(other => Deeds.KICKS.includes(other.kind));
    const likely = [...now.filter(({lingerAt}) => lingerAt), ...now, ...kicks];

    if (kind === 'sketch kick') return his(now.filter(other => Deeds.KICKS.includes(other.kind)));
    if (kind === 'sketch ball')
      return his([...now, ...there(frame + 1)].filter(it => ['catch', 'tackle'].includes(it.kind)));
    if (kind === 'decision') return his(named) ?? named[0] ?? (mark ? his(kicks) : kicks[0]);
    if (kind !== 'any') return his(named) ?? named[0];
    return now.find(
               other => other.kind === 'episode' || (until && other.row.last_frame === until)) ??
        (mark ? his(likely) : likely[0]);
  }

  /**
   * @param {Moment} plain
   * @param {Cue} cue
   * @return {Moment} A copy with what the cue adds: its frames, players, arrow and caption.
   */
  static extend(plain, cue) {
    const [x, y, toX, toY] = cue.arrow?.split(',').map(Number) ?? [];
    const from = {x, y}, to = {x: toX, y: toY};
    const isNew = Number.isFinite(x + y + toX + toY) &&
        plain.arrows.every(
            other => distance(other.from, from) + distance(other.to, to) > Cues.SAME_ARROW);
    const isOwnSide = cue.moment?.endsWith(`-${plain.side}`);
    const ringed = (/** @type {string[]} */ own, /** @type {(string|undefined)[]} */ more) =>
        [...new Set([...own, ...isOwnSide ? more.map(String) : []])].filter(
            unum => /^([1-9]|1[01])$/.test(unum));

    return {
      ...plain,
      plain,
      cue,
      say: cue.say,
      draw: Object.hasOwn(Sketches.ALL, cue.draw ?? '') ? cue.draw : undefined,
      lingerAt: plain.lingerAt ?? (cue.say || isNew ? plain.frame : undefined),
      first: Math.min(plain.first, Number(cue.from) || Infinity),
      last: Math.max(plain.last, Number(cue.until) || 0),
      unums: ringed(plain.unums, [cue.mark, cue.mate]),
      rivals: ringed(plain.rivals, [cue.rival]),
      arrows: isNew ? [...plain.arrows, {style: 'did', name: '', from, to}] : plain.arrows,
    };
  }

  /**
   * @param {Game} game
   * @param {View} view
   * @return {?Moment} One of the game's, or else just its frames.
   */
  static find({moments, rows}, view) {
    const cue = Cues.named(view);
    const [, kind, at, side] = cue.moment?.match(/^(\w+)-(\d+)-([lr]?)$/) ?? [];
    if (!kind) return null;
    const frame = Number(at);
    const wanted = {kind: kind === 'frame' ? `sketch ${cue.draw}` : kind, frame, side};
    const plain = Cues.rowAt(moments, {...wanted, mark: cue.mark, until: cue.until}) ??
        Moments.bare(frame, side, Number(cue.until) >= frame, Boolean(cue.draw));
    const moment = Cues.extend(plain, cue);
    // A long stretch is played past its earlier goals.
    const end = {...moment, frame: Math.max(moment.frame, moment.last - Cues.LAST_FRAMES)};

    Moments.trim([end], moments, rows.episodes);
    return {
      ...end,
      frame: cue.draw ? frame : moment.frame,
      lingerAt: cue.draw ? frame : moment.lingerAt,
      first: end.frame === moment.frame ? end.first : moment.first
    };
  }
}
