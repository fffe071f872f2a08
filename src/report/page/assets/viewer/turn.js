// @ts-check
// A game as if the teams had had the other ends, so that a playlist's team always plays one way.
'use strict';

class Turn {
  /**
   * @template {string|undefined} Side
   * @param {Side} side
   * @return {string|Side}
   */
  static side(side) {
    return side === 'l' ? 'r' : side === 'r' ? 'l' : side;
  }

  /**
   * @param {URLSearchParams} about
   * @param {boolean} isTurned
   * @return {{l: string, r: string}}
   */
  static teams(about, isTurned) {
    const l = about.get('l') ?? '', r = about.get('r') ?? '';
    return isTurned ? {l: r, r: l} : {l, r};
  }

  /** @param {Row} row It is changed in place. */
  static row(row) {
    for (const [name, cell] of Object.entries(row))
      if (/(^|_)[xy]$/.test(name))
        row[name] = `${- Number(cell)}`;
      else if (/(^|_)side$|^attacking$/.test(name))
        row[name] = Turn.side(cell);
  }

  /**
   * @param {Scene} scene
   * @return {Scene}
   */
  static scene({cycle, ball, players, attackers, offside, phase}) {
    const turned =
        players.map(it => it && {...it, x: -it.x, y: -it.y, face: ((it.face ?? 0) + 180) % 360});
    return {
      cycle,
      ball: {x: -ball.x, y: -ball.y},
      players: [...turned.slice(11), ...turned.slice(0, 11)],
      attackers: Turn.side(attackers),
      offside: offside === null ? null : -offside,
      phase: phase &&
          {...phase, side: Turn.side(phase.side), goals: phase.goals && [...phase.goals].reverse()},
    };
  }

  /**
   * @param {Cue} cue
   * @return {Cue}
   */
  static cue(cue) {
    return {
      ...cue,
      moment: cue.moment?.replace(/[lr]$/, Turn.side),
      arrow: cue.arrow?.split(',').map(number => -Number(number)).join(),
    };
  }
}
