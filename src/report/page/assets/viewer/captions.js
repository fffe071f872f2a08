// @ts-check
// Puts words on the pitch where they cover no player, no arrow and no other words. A thin line ties
// them to what they speak of, unless they stand right beside it.
'use strict';

/**
 * @typedef {{style: string, text: string, from: Point, to: Point}} Caption
 * It belongs to a line. One without a text only keeps the others off its line.
 */

class Captions {
  static PIXELS = 12;        // of the letters' height
  static LETTER = 0.5;       // of a line's height, in width
  static MISLEADING = 0.01;  // as bad as covering this much of a letter

  constructor() {
    /** @type {Map<string, number>} The spot that each last had, and keeps while that is free. */
    this.spots = new Map();
  }

  /**
   * @param {Box} a
   * @param {Box} b
   * @return {number} The area that they share.
   */
  static overlap(a, b) {
    const wide = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
    const high = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
    return Math.max(0, wide) * Math.max(0, high);
  }

  /**
   * @param {Point} point
   * @param {Box} box
   * @return {Point} The point of the box that is nearest to it.
   */
  static nearestIn(point, {x, y, width, height}) {
    return {x: clamp(point.x, x, x + width), y: clamp(point.y, y, y + height)};
  }

  /**
   * @param {Caption} caption
   * @param {Box} spot
   * @return {[Point, Point]} The shortest way from its line to the spot.
   */
  static leader({from, to}, spot) {
    const ways = [0, 0.25, 0.5, 0.75, 1].map(along => {
      const start = {x: from.x + along * (to.x - from.x), y: from.y + along * (to.y - from.y)};
      return /** @type {[Point, Point]} */ ([start, Captions.nearestIn(start, spot)]);
    });
    return ways.reduce((best, way) => distance(...way) < distance(...best) ? way : best);
  }

  /**
   * Beside its line and within the view, the nearest first.
   * @param {Caption} caption
   * @param {number} height Of a letter, in metres.
   * @param {Box} view
   * @return {Array<Box>}
   */
  static spotsFor({text, from, to}, height, view) {
    const width = Captions.LETTER * height * text.length;
    const angle = Math.atan2(to.y - from.y, to.x - from.x);
    const spotAt = (/** @type {number[]} */[along, turn, gap]) => {
      const dx = Math.cos(angle + turn * Math.PI / 2), dy = Math.sin(angle + turn * Math.PI / 2);
      const reach = (Math.abs(dx) * width + Math.abs(dy) * height) / 2 + gap * height;
      const x = from.x + along * (to.x - from.x) + dx * reach - width / 2;
      const y = from.y + along * (to.y - from.y) + dy * reach - height / 2;
      return {
        x: clamp(x, view.x, view.x + view.width - width),
        y: clamp(y, view.y, view.y + view.height - height),
        width,
        height,
      };
    };
    const ways = [
      [0.5, 1], [0.5, -1], [0.75, 1], [0.75, -1], [1, 0], [1, 1], [1, -1], [0.25, 1], [0.25, -1],
      [0, 2]
    ];
    return [0.3, 1, 1.8, 2.8, 4, 5.5, 7].flatMap(gap => ways.map(way => spotAt([...way, gap])));
  }

  /**
   * @param {Array<Caption>} captions
   * @param {Array<?Point>} markers
   * @param {number} radius Of a marker, in metres.
   * @param {Box} view
   * @param {number} pixels Across the view.
   * @return {string} SVG.
   */
  draw(captions, markers, radius, view, pixels) {
    const size = Captions.PIXELS * view.width / pixels, side = 2.3 * radius;
    const taken = markers.flatMap(
        at => at ? [{x: at.x - side / 2, y: at.y - side / 2, width: side, height: side}] : []);
    for (const {from, to} of captions)
      for (let along = 0, step = size / distance(from, to) / 2; along <= 1; along += step) {
        const x = from.x + along * (to.x - from.x), y = from.y + along * (to.y - from.y);
        taken.push({x: x - size / 8, y: y - size / 8, width: size / 4, height: size / 4});
      }
    const place = (/** @type {Caption} */ caption) => {
      const spots = Captions.spotsFor(caption, 1.2 * size, view);
      const key = `${caption.text} ${caption.from.x}`, before = this.spots.get(key) ?? 0;
      const others = markers.filter(at => at && distance(at, caption.from) > 1.5 * radius);
      // Words that stand nearer to someone else than to their own line seem to speak of him.
      const misleads = (/** @type {Box} */ spot) => {
        const gap = distance(...Captions.leader(caption, spot));
        return others.some(at => at && distance(at, Captions.nearestIn(at, spot)) < gap);
      };
      const flaws = spots.map(
          spot => taken.reduce((sum, box) => sum + Captions.overlap(spot, box), 0) +
              Number(misleads(spot)) * Captions.MISLEADING * size * size);
      const best = flaws[before] ? flaws.indexOf(Math.min(...flaws)) : before;
      const spot = spots[best], leader = Captions.leader(caption, spot);
      const isAstray = misleads(spot) || distance(...leader) > radius + size;
      const middle = {x: spot.x + spot.width / 2, y: spot.y + spot.height / 2};

      this.spots.set(key, best);
      taken.push(spot);
      return (isAstray ? Svg.line(`leader ${caption.style}`, leader) : '') +
          Svg.text(`caption ${caption.style}`, middle, caption.text);
    };
    const isInView = (/** @type {Point} */ {x, y}) =>
        x >= view.x && x <= view.x + view.width && y >= view.y && y <= view.y + view.height;
    const seen = captions.filter(({text, from, to}) => text && (isInView(from) || isInView(to)));

    return `<g font-size="${size}">${seen.map(place).join('')}</g>`;
  }
}
