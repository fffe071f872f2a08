// @ts-check
// Draws what a caption measures, for the player whom it names. The keys are those of a cue's
// `draw`.
'use strict';

/**
 * @typedef {Object} Stroke
 * @property {Array<Point>} points
 * @property {string=} style
 * @property {string=} text
 */
/**
 * @typedef {Object} Subject
 * @property {Track} track
 * @property {Scene} scene
 * @property {Moment} moment
 * @property {number} index Of the player, in a scene.
 * @property {Player} player
 */

class Sketches {
  static RUN_FRAMES = 10;
  static BACK_LINE = 4;      // players
  static DANGER_RANGE = 30;  // metres from the goal, within which an attacker is marked
  static CONE_REACH = 12;    // metres of a view cone that must be in the picture

  /** @type {Object<string, function(Subject): Array<Stroke>>} */
  static ALL = {
    view: Sketches.view,
    run: Sketches.run,
    depth: ({player: {x}}) => [{points: [{x, y: -34}, {x, y: 34}], style: 'rule'}],
    across: ({player: {y}}) => [{points: [{x: -52.5, y}, {x: 52.5, y}], style: 'rule'}],
    line: Sketches.line,
    offside: Sketches.offside,
    rival: Sketches.rival,
    marking: Sketches.marking,
    ball: it => [Sketches.gap(it.player, it.scene.ball), ...Sketches.path(it)],
    cover: Sketches.cover,
    kick: Sketches.kick,
  };

  /** @param {Point} from @param {Point} to @return {Stroke} */
  static gap(from, to) {
    return {points: [from, to], text: `${distance(from, to).toFixed(1)} m`};
  }

  /** Up to where the mover is put somewhere else. @param {Array<Point>} all @return {Stroke[]} */
  static steps(all) {
    const jump = all.findIndex((point, i) => i && distance(all[i - 1], point) > Track.LONGEST_STEP);
    const points = jump < 0 ? all : all.slice(0, jump);
    return points.length > 1 ? [{points, style: 'steps'}] : [];
  }

  /** A line across the pitch, and his gap to it. @param {Point} player @param {number} x */
  static gapAcross(player, x) {
    const rule = {points: [{x, y: -34}, {x, y: 34}], style: 'rule'};
    return [rule, Sketches.gap(player, {x, y: player.y})];
  }

  /** @param {Subject} subject @return {Point} */
  static ownGoal({index}) {
    return {x: index < 11 ? -52.5 : 52.5, y: 0};
  }

  /** @param {Scene} scene @param {boolean} isLeft @return {Array<Player>} */
  static outfield({players}, isLeft) {
    return players.slice(isLeft ? 0 : 11, isLeft ? 11 : 22)
        .flatMap(player => player && !player.keeper ? [player] : []);
  }

  /** @param {Array<Player>} players @param {Point} point @return {Player|undefined} */
  static nearest(players, point) {
    return players[Viewer.nearest(players, point)];
  }

  /** The two edges of his cone. @param {Subject} subject @return {Array<Stroke>} */
  static view({player}) {
    const {x, y, face = 0, width} = player, reach = Sketches.CONE_REACH;
    if (!width) return [];
    const [left, right] = [-1, 1].map(turn => {
      const angle = (face + turn * width / 2) * Math.PI / 180;
      return {x: x + reach * Math.cos(angle), y: y + reach * Math.sin(angle)};
    });
    return [{points: [player, left], text: `${width}° wide`}, {points: [player, right]}];
  }

  /** Where he goes from the key frame on. @param {Subject} subject @return {Array<Stroke>} */
  static path({track, moment: {frame, last}, index}) {
    const scenes = track.between(frame, Math.min(last, frame + Sketches.RUN_FRAMES));
    const points = scenes.flatMap(({players}) => players[index] ?? []);
    return Sketches.steps(points);
  }

  /** @param {Subject} subject @return {Array<Stroke>} */
  static run(subject) {
    return Sketches.path(subject).map(({points, style}) => {
      const steps = points.slice(1).map((point, i) => distance(points[i], point));
      const length = steps.reduce((sum, step) => sum + step, 0).toFixed(1);
      return {points, style, text: `${length} m in ${Story.count(`${steps.length}`, 'cycle')}`};
    });
  }

  /** @param {Subject} subject @return {Array<Stroke>} */
  static offside({scene: {offside: x, attackers}, moment, player}) {
    return x !== null && attackers === moment.side ? Sketches.gapAcross(player, x) : [];
  }

  /** @param {Subject} subject @return {Array<Stroke>} */
  static line({scene, index, player}) {
    const backs = Sketches.outfield(scene, index < 11)
                      .sort((a, b) => index < 11 ? a.x - b.x : b.x - a.x)
                      .slice(0, Sketches.BACK_LINE);
    if (!backs.length) return [];
    const middle = backs.reduce((sum, {x}) => sum + x, 0) / backs.length;
    const chain = {points: backs.sort((a, b) => a.y - b.y), style: 'other'};
    return [chain, ...Sketches.gapAcross(player, middle)];
  }

  /** @param {Subject} subject @return {Array<Stroke>} */
  static rival(subject) {
    const {scene, index, player} = subject;
    const rival = Sketches.nearest(Sketches.outfield(scene, index >= 11), player);
    return rival ? [Sketches.gap(player, rival)] : [];
  }

  /**
   * To each attacker near the goal who has no nearer defender.
   * @param {Subject} subject
   * @return {Array<Stroke>}
   */
  static marking(subject) {
    const {scene, index, player} = subject, own = Sketches.outfield(scene, index < 11);
    return Sketches.outfield(scene, index >= 11)
        .filter(rival => distance(rival, Sketches.ownGoal(subject)) <= Sketches.DANGER_RANGE)
        .filter(rival => Sketches.nearest(own, rival) === player)
        .map(rival => Sketches.gap(player, rival));
  }

  /** @param {Subject} subject @return {Array<Stroke>} */
  static cover(subject) {
    const {scene: {ball}, player} = subject, goal = Sketches.ownGoal(subject);
    const dx = goal.x - ball.x, dy = goal.y - ball.y;
    const along = clamp(
        ((player.x - ball.x) * dx + (player.y - ball.y) * dy) / (dx * dx + dy * dy || 1), 0, 1);
    const foot = {x: ball.x + along * dx, y: ball.y + along * dy}, gap = Sketches.gap(player, foot);
    return [{points: [ball, goal]}, {...gap, text: `${gap.text} off the line`}];
  }

  /** @param {Subject} subject @return {Array<Stroke>} */
  static kick({track, moment: {frame, row}}) {
    const steps = Number(Object.hasOwn(row, 'steps') ? row.steps : Sketches.RUN_FRAMES);
    return Sketches.steps(track.between(frame - 1, frame + steps - 1).map(({ball}) => ball));
  }

  /**
   * @param {Track} track
   * @param {Scene|undefined} scene
   * @param {?Moment} moment
   * @return {Array<Stroke>}
   */
  static strokes(track, scene, moment) {
    if (!scene || !moment?.draw) return [];
    const index = playerIndex(moment.side, moment.unums[0]), player = scene.players[index];
    return player ? Sketches.ALL[moment.draw]({track, scene, moment, index, player}) : [];
  }

  /**
   * @param {Track} track
   * @param {Moment} moment
   * @return {Array<Point>} What the camera must hold at the key frame.
   */
  static pointsOf(track, moment) {
    return Sketches.strokes(track, track.at(moment.frame), moment)
        .flatMap(({style, points}) => style === 'rule' ? [] : points);
  }

  /**
   * Beside another shot, that one's line through the player is drawn too, in dashes.
   * @param {Shot} shot
   * @return {string} SVG.
   */
  static draw({track, scene, moment, other, captions = [], unit = 1}) {
    const own = Sketches.strokes(track, scene, moment);
    const isPlace = ['depth', 'across'].includes(moment?.draw ?? '');
    const theirs = other && isPlace ? Sketches.strokes(other.track, other.scene, other.moment) : [];

    return [...theirs.map(({points}) => ({points, style: 'other', text: ''})), ...own]
        .map(({points, style = '', text}) => {
          const last = points.length - 1;
          const dot = (/** @type {Point} */ at, /** @type {number} */ i) =>
              Svg.circle('', at, unit * (i === last ? 0.45 : 0.2));
          const dots = style === 'steps' ? points.map(dot) : [];

          if (text || dots.length)
            captions.push({style: 'sketch', text: text ?? '', from: points[0], to: points[last]});
          return `<g class="sketch ${style}">${Svg.line('', points)}${dots.join('')}</g>`;
        })
        .join('');
  }
}
