// Draws a clip into an <svg>, in metres and the way round that a monitor shows it.
'use strict';

class Pitch {
  static WHOLE = {x: -57, y: -38, width: 114, height: 76};
  static NARROWEST = 48;  // metres
  static MARGIN = 7;      // metres around the action
  static TRAIL_FRAMES = 10;
  static GRASS = 'M-52.5-34h105v68h-105z';
  static MIDDLE = 'M0-34v68M-9.15 0a9.15 9.15 0 0 0 18.3 0a9.15 9.15 0 0 0-18.3 0';
  static ONE_END = 'M52.5-20.16h-16.5v40.32h16.5M52.5-9.16h-5.5v18.32h5.5' +
      'M52.5-7.01h2v14.02h-2M36-7.31a9.15 9.15 0 0 0 0 14.62';

  constructor(svg) {
    this.svg = svg;
  }

  add(parent, tag, attributes, text = '') {
    const element = document.createElementNS(this.svg.namespaceURI, tag);
    for (const name in attributes) element.setAttribute(name, attributes[name]);
    element.textContent = text;
    return parent.appendChild(element);
  }

  addText(parent, text, style, x, y) {
    this.add(parent, 'text', {class: style, x, y, 'font-size': 1.2 * this.unit}, text);
  }

  // The smallest view in the pitch's own proportions that holds the clip's action.
  static viewOf({track, stars, plan}) {
    const action = track.frames.flatMap(frame => [frame.ball, ...stars.map(i => frame.players[i])]);
    const points = [...action, ...Object.values(plan ?? {})].filter(Boolean);
    const xs = points.map(point => point.x), ys = points.map(point => point.y);
    const whole = Pitch.WHOLE, shape = whole.width / whole.height;
    const span = values => Math.max(...values) - Math.min(...values) + 2 * Pitch.MARGIN;
    const width = Math.min(whole.width, Math.max(Pitch.NARROWEST, span(xs), span(ys) * shape));
    const height = width / shape;
    const start = (values, size, edge) => {
      const centred = (Math.max(...values) + Math.min(...values) - size) / 2;
      return Math.min(-edge - size, Math.max(edge, centred));
    };

    return {x: start(xs, width, whole.x), y: start(ys, height, whole.y), width, height};
  }

  // A clip has a track, side and team, stars and beaten (player indices), and if missed a plan.
  stage(clip, whole) {
    const view = whole ? Pitch.WHOLE : Pitch.viewOf(clip);
    const direction = clip.side === 'l' ? `${clip.team} attacks →` : `← ${clip.team} attacks`;

    this.clip = clip;
    // The size of a mark in metres, such that it stays readable on any screen and in any view.
    this.unit = view.width / Math.min(60, Math.max(40, this.svg.clientWidth / 10));
    this.svg.setAttribute('viewBox', `${view.x} ${view.y} ${view.width} ${view.height}`);
    this.svg.replaceChildren();
    this.drawGround(view);
    this.trail = this.add(this.svg, 'polyline', {class: 'trail'});
    if (clip.plan) this.drawPlan(clip.plan);
    this.players = clip.track.frames[0].players.map((_, index) => this.drawPlayer(index));
    this.svg.append(...this.svg.querySelectorAll('.star'));
    this.ball = this.add(this.svg, 'circle', {class: 'ball', r: 0.38 * this.unit});
    this.addText(
        this.svg, direction, `caption ${clip.side}`, view.x + view.width / 2,
        view.y + 1.4 * this.unit);
  }

  drawGround(view) {
    this.add(this.svg, 'path', {class: 'chalk grass', d: Pitch.GRASS});
    this.add(this.svg, 'path', {class: 'chalk', d: Pitch.MIDDLE + Pitch.ONE_END});
    this.add(this.svg, 'path', {class: 'chalk', d: Pitch.ONE_END, transform: 'rotate(180)'});
    this.offside = this.add(this.svg, 'g', {class: 'offside'});
    this.add(this.offside, 'path', {d: 'M0-34v68'});
    this.addText(this.offside, 'offside', 'caption', 0, view.y + view.height - this.unit);
  }

  drawPlayer(index) {
    const player = this.add(this.svg, 'g', {class: `man ${index < 11 ? 'l' : 'r'}`});
    player.classList.toggle('star', this.clip.stars.includes(index));
    player.classList.toggle('beaten', this.clip.beaten.includes(index));
    this.add(player, 'circle', {r: this.unit});
    this.addText(player, index % 11 + 1, '', 0, 0);
    return player;
  }

  drawPlan({give, wall, back}) {
    const plan = this.add(this.svg, 'g', {class: 'plan'});
    const centre = {x: (give.x + wall.x + back.x) / 3, y: (give.y + wall.y + back.y) / 3};

    this.drawLeg(plan, 'give', give, wall, centre);
    this.drawLeg(plan, 'return', wall, back, centre);
    this.drawLeg(plan, 'run', give, back, centre);
    this.add(plan, 'circle', {cx: back.x, cy: back.y, r: this.unit});
  }

  // An arrow, named on the side that faces away from the plan's centre.
  drawLeg(plan, name, from, to, centre) {
    const unit = this.unit, length = Math.hypot(to.x - from.x, to.y - from.y) || 1;
    const ux = (to.x - from.x) / length, uy = (to.y - from.y) / length;
    const tip = Math.max(0, length - unit);
    const point = (on, aside) => [from.x + ux * on - uy * aside, from.y + uy * on + ux * aside];
    const barb = aside => point(tip - unit, aside * unit);
    const away = (centre.y - from.y) * ux - (centre.x - from.x) * uy > 0 ? -unit : unit;

    this.add(plan, 'path', {class: name, d: `M${point(0, 0)}L${point(tip, 0)}`});
    this.add(plan, 'path', {d: `M${barb(0.5)}L${point(tip, 0)}L${barb(-0.5)}`});
    this.addText(plan, name, 'caption', ...point(length / 2, away * (1.1 + 1.4 * Math.abs(uy))));
  }

  show(time) {
    const track = this.clip.track, scene = track.at(time), now = Math.floor(time);
    const trail = [...track.frames.slice(Math.max(0, now - Pitch.TRAIL_FRAMES), now + 1), scene];
    const place = (element, point) => {
      element.style.display = point ? '' : 'none';
      if (point) element.setAttribute('transform', `translate(${point.x} ${point.y})`);
    };

    scene.players.forEach((point, index) => place(this.players[index], point));
    place(this.ball, scene.ball);
    place(this.offside, {x: scene.offside, y: 0});
    this.trail.setAttribute('points', trail.map(({ball}) => `${ball.x},${ball.y}`).join(' '));
  }
}
