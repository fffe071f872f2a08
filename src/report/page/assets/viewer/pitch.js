// Draws one instant into an <svg>, in metres and the way round that a monitor shows it.
'use strict';

/**
 * @typedef {Object} Shot All that one picture is made from.
 * @property {Track} track
 * @property {number} time In frames.
 * @property {Scene} scene
 * @property {?Moment} moment If the time lies in it.
 * @property {Array<Row>} flights
 * @property {number} focus The player whose view is shown.
 * @property {Array<number>} stars The players to point out, the main one first.
 * @property {Array<string>} overlays
 * @property {Box} box
 * @property {Shot=} other The one that is shown beside it.
 * @property {number=} unit A player's radius, in metres.
 * @property {Array<Caption>=} captions For overlays to add to.
 */

class Pitch {
  static TRAIL_FRAMES = 10;
  static NET_HALF_WIDTH = 6.8;  // metres, less the ball
  static BALL = 0.45;           // of a player's radius

  /** @param {SVGSVGElement} svg */
  constructor(svg) {
    this.svg = svg;
    this.stage = svg.appendChild(document.createElementNS(svg.namespaceURI, 'g'));
    this.captions = new Captions();
    this.frame(Camera.WHOLE);
  }

  /** @param {Box} box */
  frame({x, y, width, height}) {
    this.svg.setAttribute('viewBox', `${x} ${y} ${width} ${height}`);
  }

  /** @param {{clientX: number, clientY: number}} event @return {Point} */
  pointAt({clientX, clientY}) {
    return new DOMPoint(clientX, clientY).matrixTransform(this.svg.getScreenCTM().inverse());
  }

  /**
   * The server has no net, so a goal from a tight angle is logged beyond the post.
   * @param {Shot} shot
   * @return {Point}
   */
  static ballOf({time, scene: {ball, phase}, moment}) {
    const isGoal = ['goal', 'penalty_score'].includes(phase?.mode) ||
        (moment?.kind === 'goal' && time > moment.frame - 1);
    const y = clamp(ball.y, -Pitch.NET_HALF_WIDTH, Pitch.NET_HALF_WIDTH);
    return isGoal && Math.abs(ball.x) > 52.5 ? {x: ball.x, y} : ball;
  }

  /**
   * Markers are larger than life, so a ball at his feet would hide the main player's number.
   * @param {Point} ball
   * @param {Shot} shot
   * @return {Point}
   */
  static besideMarker(ball, {scene, stars, unit}) {
    const player = scene.players[stars[0]], rim = (0.8 + Pitch.BALL) * unit;
    const gap = player ? distance(player, ball) : Infinity;
    if (gap >= rim) return ball;
    const [dx, dy] = gap ? [(ball.x - player.x) / gap, (ball.y - player.y) / gap] : [1, 0];
    return {x: player.x + rim * dx, y: player.y + rim * dy};
  }

  /** The left team is round and the right team square. @param {Shot} shot */
  static drawPlayer({scene, stars, unit}, index) {
    const player = scene.players[index], half = 0.92 * unit;
    if (!player) return '';
    const body = index < 11 ? `<circle r="${unit}"/>` :
                              `<rect x="${- half}" y="${- half}" width="${2 * half}" height="${
                                  2 * half}" rx="${unit / 5}"/>`;
    const style =
        [index < 11 ? 'l' : 'r', player.keeper && 'keeper', stars.includes(index) && 'star'];
    return `<g class="man ${style.filter(Boolean).join(' ')}" data-index="${index}" ` +
        `transform="translate(${player.x} ${player.y})">${body}<text>${index % 11 + 1}</text></g>`;
  }

  /**
   * In place of an instant: where each moment was, and where its ball went.
   * @param {Array<Moment>} moments
   */
  showMap(moments) {
    const size = 0.7;
    const ways = ({side, arrows}) => arrows.filter(({style}) => style === 'did')
                                         .map(({from, to}) => Svg.line(`way ${side}`, [from, to]))
                                         .join('');
    const pin = ({side, at}) => side === 'l' ?
        Svg.circle('pin l', at, size) :
        `<rect class="pin r" x="${at.x - size}" y="${at.y - size}" width="${2 * size}" height="${
            2 * size}"/>`;

    this.frame(Camera.WHOLE);
    this.stage.innerHTML = moments.map(ways).join('') + moments.map(pin).join('');
  }

  /** @param {Shot} given */
  show(given) {
    const pixels = this.svg.clientWidth || 1, radius = clamp(pixels / 72, 8, 10.5);
    const shot = {...given, unit: radius * given.box.width / pixels, captions: []};
    const {track, time, scene, stars, unit} = shot,
                                      ball = Pitch.besideMarker(Pitch.ballOf(shot), shot);
    const now = Math.floor(time), trail = [ball];
    const height = index => stars.includes(index) ? stars.length - stars.indexOf(index) : 0;
    const order = [...scene.players.keys()].sort((a, b) => height(a) - height(b));
    const overlays = Object.keys(Overlays).filter(name => shot.overlays.includes(name));

    for (let frame = Math.ceil(time) - 1; frame >= now - Pitch.TRAIL_FRAMES; frame--) {
      const earlier = track.at(frame)?.ball;
      if (!earlier || distance(earlier, trail.at(-1)) > Track.LONGEST_STEP) break;
      trail.push(earlier);
    }
    this.unit = unit;
    this.frame(shot.box);
    this.stage.setAttribute('font-size', 1.2 * unit);
    this.stage.innerHTML = overlays.map(name => Overlays[name](shot)).join('') +
        Sketches.draw(shot) + Svg.line('trail', trail) +
        order.map(index => Pitch.drawPlayer(shot, index)).join('') +
        Svg.circle('ball', ball, Pitch.BALL * unit) +
        this.captions.draw(shot.captions, [ball, ...scene.players], unit, shot.box, pixels);
  }
}
