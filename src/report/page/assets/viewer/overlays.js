// What can be drawn under the players. Each overlay gives SVG for a shot.
'use strict';

const Overlays = (() => {
  const CONE_LENGTH = 22;  // metres
  const RUN_ON = 2 / 3;    // of his last step, which a player still slides if he stops
  const SLACK = 0.1;       // metres of rounding at the offside line
  const CORNERS = [{x: -52.5, y: -34}, {x: 52.5, y: -34}, {x: 52.5, y: 34}, {x: -52.5, y: 34}];

  const sideOf = index => index < 11 ? 'l' : 'r';

  /** @param {Arrow} arrow @param {Shot} shot */
  function arrow({style, name, from, to}, {unit, captions}) {
    const length = distance(from, to);
    if (name) captions.push({style, text: name, from, to});
    if (length < 2 * unit) return '';
    const ux = (to.x - from.x) / length, uy = (to.y - from.y) / length, tip = length - 0.5 * unit;
    const at = (on, aside) =>
        ({x: from.x + ux * on - uy * aside, y: from.y + uy * on + ux * aside});

    return `<g class="arrow ${style}">` + Svg.line('shaft', [from, at(tip, 0)]) +
        Svg.line('', [at(tip - unit, unit / 2), at(tip, 0), at(tip - unit, -unit / 2)]) + '</g>';
  }

  /** @param {Shot} shot */
  function plan(shot) {
    if (!shot.moment) return '';
    const {arrows, route} = shot.moment;
    const way = route ? shot.track.between(...route) : [];

    return Svg.line('route', way.map(scene => scene.ball)) +
        arrows.map(leg => arrow(leg, shot)).join('');
  }

  /** @param {Shot} shot */
  function cone({scene, focus}) {
    const player = scene.players[focus];
    if (!player?.width) return '';
    const edge = turn => {
      const angle = (player.face + turn * player.width / 2) * Math.PI / 180;
      return `${player.x + CONE_LENGTH * Math.cos(angle)} ${
          player.y + CONE_LENGTH * Math.sin(angle)}`;
    };
    const rim = `A${CONE_LENGTH} ${CONE_LENGTH} 0 0 1 ${edge(1)}`;
    return `<path class="cone" d="M${player.x} ${player.y}L${edge(-1)}${rim}z"/>`;
  }

  /** @param {Shot} shot */
  const offside = ({scene: {offside: x}}) =>
      x === null ? '' : Svg.line('offside', [{x, y: -34}, {x, y: 34}]);

  /** The predictor's verdict on the flight that is under way. @param {Shot} shot */
  function first({scene, time, flights, unit, captions}) {
    const flight = flights.findLast(row => row.frame - 1 <= time);
    if (!flight || time >= Number(flight.frame) + Number(flight.steps)) return '';
    const player = scene.players[playerIndex(flight.pred_side, flight.pred_unum)];
    const point = pointOf(flight, 'pred_');
    if (!player || !point) return '';
    const style = sideOf(playerIndex(flight.pred_side, 1));
    const text = `pass arrives: ${Story.percent(flight.p_complete)}`;

    if (flight.p_complete) captions.push({style, text, from: point, to: point});
    return `<g class="first ${style}">` + Svg.line('', [player, point]) +
        Svg.circle('', point, 1.5 * unit) + '</g>';
  }

  /** The part of a convex polygon that is nearer to `own` than to `other`. */
  function nearerPart(polygon, own, other) {
    const lead = point => distance(point, other) ** 2 - distance(point, own) ** 2;
    return polygon.flatMap((a, i) => {
      const b = polygon[(i + 1) % polygon.length], here = lead(a), there = lead(b);
      const share = here / (here - there);
      const cut = {x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share};
      return [here >= 0 && a, here * there < 0 && cut].filter(Boolean);
    });
  }

  /** A player who is offside holds none. @param {Shot} shot */
  function space({track, scene, time}) {
    const before = track.at(time - 1) ?? scene;
    const {attackers, offside: line} = scene, forward = attackers === 'l' ? 1 : -1;
    const spots = scene.players.map((now, index) => {
      const was = before.players[index];
      if (now && sideOf(index) === attackers && forward * (now.x - line) > SLACK) return null;
      if (!now || !was || distance(now, was) > Track.LONGEST_STEP) return now;
      return {x: now.x + RUN_ON * (now.x - was.x), y: now.y + RUN_ON * (now.y - was.y)};
    });
    const cell = own =>
        spots.reduce((part, other) => other ? nearerPart(part, own, other) : part, CORNERS);
    const draw = (own, index) =>
        own ? `<polygon class="space ${sideOf(index)}" points="${Svg.points(cell(own))}"/>` : '';
    return spots.map(draw).join('');
  }

  /** @type {Object<string, function(Shot): string>} Lowest first. */
  return {space, cone, offside, first, plan};
})();
