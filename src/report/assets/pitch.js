// Draws a clip into an <svg>, in metres and the way round that a monitor shows it.
'use strict';

class Pitch
{
	static WHOLE = { x : -57, y: -38, width: 114, height: 76 };
	static NARROWEST = 48; // metres
	static MARGIN = 7;
	static TRAIL_FRAMES = 10;
	static LINES = 'M-52.5-34h105v68h-105zM0-34v68M-9.15 0a9.15 9.15 0 0 0 18.3 0' +
		'a9.15 9.15 0 0 0-18.3 0';
	static ONE_END = 'M52.5-20.16h-16.5v40.32h16.5M52.5-9.16h-5.5v18.32h5.5' +
		'M52.5-7.01h2v14.02h-2M36-7.31a9.15 9.15 0 0 0 0 14.62';

	constructor(svg)
	{
		this.svg = svg;
	}

	add(parent, tag, attributes, text = '')
	{
		const element = document.createElementNS(this.svg.namespaceURI, tag);
		Object.entries(attributes).forEach(([ name,
			value ]) => element.setAttribute(name, value));
		element.textContent = text;
		return parent.appendChild(element);
	}

	// The smallest view in the pitch's own proportions that holds all the points.
	static viewOf(points)
	{
		const whole = Pitch.WHOLE, shape = whole.width / whole.height;
		const xs = points.map(point => point.x), ys = points.map(point => point.y);
		const span = values => Math.max(...values) - Math.min(...values) + 2 * Pitch.MARGIN;
		const start = (values, size, low, room) => Math.min(low + room - size,
			Math.max(low, (Math.max(...values) + Math.min(...values) - size) / 2));
		const width = Math.min(
			whole.width, Math.max(Pitch.NARROWEST, span(xs), span(ys) * shape));
		const height = width / shape;

		return {
			x : start(xs, width, whole.x, whole.width),
			y : start(ys, height, whole.y, whole.height),
			width,
			height,
		};
	}

	// clip: track, side, team, stars and beaten (player indices), and plan (null unless
	// missed).
	stage(clip, whole)
	{
		const action = clip.track.frames.flatMap(
			frame => [frame.ball, ...clip.stars.map(index => frame.players[index])]);
		const view = whole
			? Pitch.WHOLE
			: Pitch.viewOf(
				  [...action, ...Object.values(clip.plan ?? {}) ].filter(Boolean));

		this.clip = clip;
		// Marks shrink as the view closes in, so that they stay about one size on the
		// screen.
		this.unit = view.width / Math.min(60, Math.max(40, this.svg.clientWidth / 10));
		this.svg.setAttribute(
			'viewBox', `${view.x} ${view.y} ${view.width} ${view.height}`);
		this.svg.replaceChildren();
		this.drawGround();
		this.offside = this.add(this.svg, 'path', { class : 'offside' });
		this.trail = this.add(this.svg, 'polyline', { class : 'trail' });
		if (clip.plan)
			this.drawPlan(clip.plan);
		this.players =
			clip.track.frames[0].players.map((_, index) => this.drawPlayer(index));
		this.ball = this.add(this.svg, 'circle', { class : 'ball', r : 0.45 * this.unit });
		this.drawDirection(view);
	}

	drawGround()
	{
		this.add(this.svg, 'rect',
			{ class : 'grass', x : -52.5, y : -34, width : 105, height : 68 });
		this.add(this.svg, 'path', { class : 'chalk', d : Pitch.LINES + Pitch.ONE_END });
		this.add(this.svg, 'path',
			{ class : 'chalk', d : Pitch.ONE_END, transform : 'rotate(180)' });
	}

	drawDirection(view)
	{
		const { side, team } = this.clip;
		this.add(this.svg, 'text', {
			class : `caption ${side}`,
			x : view.x + view.width / 2,
			y : view.y + 1.4 * this.unit,
			'font-size' : 1.3 * this.unit,
		},
			side === 'l' ? `${team} attacks →` : `← ${team} attacks`);
	}

	drawPlayer(index)
	{
		const role = this.clip.stars.includes(index) ? 'star'
			: this.clip.beaten.includes(index)   ? 'beaten'
							     : '';
		const player = this.add(
			this.svg, 'g', { class : `man ${index < 11 ? 'l' : 'r'} ${role}` });
		this.add(player, 'circle', { r : 0.95 * this.unit });
		this.add(player, 'text', { 'font-size' : 1.1 * this.unit }, index % 11 + 1);
		return player;
	}

	drawPlan({ give, wall, back })
	{
		const plan = this.add(this.svg, 'g', { class : 'plan' });
		const centre = {
			x : (give.x + wall.x + back.x) / 3,
			y : (give.y + wall.y + back.y) / 3
		};

		this.drawLeg(plan, 'give', give, wall, centre);
		this.drawLeg(plan, 'return', wall, back, centre);
		this.drawLeg(plan, 'run', give, back, centre);
		this.add(plan, 'circle', { cx : back.x, cy : back.y, r : 0.95 * this.unit });
	}

	// An arrow, named on the side that faces away from the plan's centre.
	drawLeg(plan, name, from, to, centre)
	{
		const unit = this.unit, length = Math.hypot(to.x - from.x, to.y - from.y) || 1;
		const ux = (to.x - from.x) / length, uy = (to.y - from.y) / length;
		const tip = Math.max(0, length - unit);
		const point = (along, across) => [from.x + ux * along - uy * across,
			from.y + uy * along + ux * across];
		const away = (centre.y - from.y) * ux - (centre.x - from.x) * uy > 0 ? -1 : 1;
		const [x, y] = point(length / 2, away * unit * (1.1 + 1.2 * Math.abs(uy)));
		const barb = across => point(tip - unit, across * unit);

		this.add(plan, 'path', { class : name, d : `M${point(0, 0)}L${point(tip, 0)}` });
		this.add(plan, 'path', { d : `M${barb(0.5)}L${point(tip, 0)}L${barb(-0.5)}` });
		this.add(
			plan, 'text', { class : 'caption', x, y, 'font-size' : 1.25 * unit }, name);
	}

	show(time)
	{
		const track = this.clip.track, scene = track.at(time), now = Math.floor(time);
		const before = track.frames.slice(Math.max(0, now - Pitch.TRAIL_FRAMES), now + 1);
		const place = (element, point) => {
			element.style.display = point ? '' : 'none';
			if (point)
				element.setAttribute(
					'transform', `translate(${point.x} ${point.y})`);
		};

		scene.players.forEach((point, index) => place(this.players[index], point));
		place(this.ball, scene.ball);
		this.offside.setAttribute('d', `M${scene.offside} -34v68`);
		this.trail.setAttribute('points',
			[...before, scene ].map(({ ball }) => `${ball.x},${ball.y}`).join(' '));
	}
}
