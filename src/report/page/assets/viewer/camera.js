// Which part of the pitch is shown.
'use strict';

/** @typedef {{x: number, y: number, width: number, height: number}} Box In metres. */

class Camera {
  /** @type {Box} */
  static WHOLE = {x: -57, y: -38, width: 114, height: 76};
  static NARROWEST = 52;  // metres
  static NARROWEST_SMALL = 32;
  static SMALL_SCREEN = 560;  // pixels of pitch
  static MARGIN = 7;          // metres around the action
  static STEADYING = 8;       // frames either way

  /** @param {Array<Point>} points @return {Box} The smallest view that holds them. */
  static around(points, narrowest = Camera.NARROWEST, margin = Camera.MARGIN) {
    const xs = points.map(point => point.x), ys = points.map(point => point.y);
    const whole = Camera.WHOLE, shape = whole.width / whole.height;
    const span = values => Math.max(...values) - Math.min(...values) + 2 * margin;
    const width = clamp(Math.max(span(xs), span(ys) * shape), narrowest, whole.width);
    const height = width / shape;
    const start = (values, size, edge) =>
        clamp((Math.max(...values) + Math.min(...values) - size) / 2, edge, -edge - size);

    return {x: start(xs, width, whole.x), y: start(ys, height, whole.y), width, height};
  }

  /** On a small screen it comes closer, and follows the ball. */
  static get isSmall() {
    return byId('pitch').clientWidth < Camera.SMALL_SCREEN;
  }

  /** @param {Track} track @param {Moment} moment @return {Box} */
  static onMoment(track, moment) {
    return Camera.onPoints(Camera.pointsOf(track, moment), Boolean(moment.draw));
  }

  /** @param {Track} track @param {Moment} moment @return {Array<Point>} All that must be seen. */
  static pointsOf(track, moment) {
    const key = track.at(moment.frame);
    const scenes = moment.draw ? [key] : track.between(moment.first, moment.last);
    return [
      ...Sketches.pointsOf(track, moment),
      ...scenes.map(scene => scene?.ball),
      ...moment.unums.slice(0, moment.draw ? 1 : undefined)
          .map(unum => key?.players[playerIndex(moment.side, unum)]),
      ...moment.arrows.flatMap(({from, to}) => [from, to]),
      moment.at,
    ].filter(Boolean);
  }

  /** @param {Array<Point>} points @param {boolean} isClose @return {Box} */
  static onPoints(points, isClose) {
    if (!points.length) return Camera.WHOLE;
    if (isClose) return Camera.around(points, Camera.NARROWEST_SMALL, Camera.MARGIN * 2 / 3);
    return Camera.isSmall ? Camera.around(points, Camera.NARROWEST_SMALL, Camera.MARGIN / 2) :
                            Camera.around(points);
  }

  /** @param {Track} track @param {number} time @return {Box} */
  static onBall(track, time) {
    const balls = [];
    for (let shift = -Camera.STEADYING; shift <= Camera.STEADYING; shift++)
      balls.push(track.at(time + shift)?.ball ?? track.at(time).ball);
    const mean = axis => balls.reduce((sum, ball) => sum + ball[axis], 0) / balls.length;
    return Camera.around([{x: mean('x'), y: mean('y')}, track.at(time).ball]);
  }
}
