// @ts-check
// All that the viewer knows of one match.
'use strict';

/**
 * @typedef {Object} GameScripts What a match's two scripts set. Either may have failed to load.
 * @property {{about: string, tables: Object<string, string>, tracks?: string}=} ROWS
 * @property {(Piece|Array<Piece>)=} TRACKS
 */

class Game {
  /**
   * @param {GameScripts} scripts
   * @param {boolean} isTurned Whether to show it as if the teams had had the other ends.
   */
  constructor({ROWS, TRACKS}, isTurned = false) {
    const about = new URLSearchParams(ROWS?.about);
    const tables =
        Object.entries(ROWS?.tables ?? {events: '', trends: '', flights: '', episodes: ''});

    this.name = about.get('match') ?? '';
    this.teams = Turn.teams(about, isTurned);
    this.isTurned = isTurned;
    this.isWhole = Boolean(ROWS?.tracks);
    this.pieces = TrackFile.piecesOf(TRACKS);
    this.rows = Object.fromEntries(tables.map(([name, text]) => [name, readRows(text)]));
    if (isTurned) Object.values(this.rows).flat().forEach(Turn.row);
    const passes =
        new Map(this.rows.events.filter(row => row.event === 'pass').map(row => [row.frame, row]));
    for (const flight of this.rows.flights)
      flight.p_complete = passes.get(flight.frame)?.p_complete ?? '';
    this.penalties = this.rows.events.filter(row => row.event === 'shoot_out');
    // The first release kept the movement of only some moments.
    const isKept = (/** @type {Moment} */ {frame}) => this.cycleAt(frame) !== undefined;
    this.moments = ROWS ? Moments.read(this.rows).filter(isKept) : [];
  }

  /**
   * @param {number} frame
   * @return {number|undefined}
   */
  cycleAt(frame) {
    return TrackFile.cycleAt(this.pieces, frame);
  }

  /**
   * @param {number} first
   * @param {number} last
   * @return {Track}
   */
  track(first, last) {
    const scenes = TrackFile.read(this.pieces, first, last);
    return new Track(this.isTurned ? scenes.map(Turn.scene) : scenes);
  }
}
