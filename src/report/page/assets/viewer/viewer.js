// Holds the view, and keeps pitch, list and address in step with it.
'use strict';

class Viewer {
  static OVERLAYS = 'plan,cone,offside';  // unless the address says otherwise
  static NO_FRAMES = 'This folder has no tracks for this moment. Analyse its log again to see it.';

  /** @param {Game} game @param {?Array<Moment>} playlist Its moments may be of any game. */
  constructor(game, playlist) {
    this.isPlaylist = Boolean(playlist);
    this.isClip = byId('watch').classList.contains('clip');
    this.pitch = new Pitch(byId('pitch'));
    this.list = new MomentList(playlist ?? game.moments, game.teams);
    this.address = new Address(view => this.arrive(view));
    /** @type {View} */
    this.view = {};
    /** @type {?Moment} */
    this.moment = null;
    this.pair = playlist?.some(({twin}) => twin) ? new Pair(this.pitch) : null;
    this.use(game, playlist ? new Track([]) : game.track(0, Infinity));
    this.home = this.isClip ?
        Camera.around(this.track.between(0, this.track.last).map(({ball}) => ball)) :
        Camera.WHOLE;
  }

  /** @param {Game} game @param {Track} track */
  use(game, track) {
    const speed = this.playback?.speed ?? 1;

    this.playback?.stop();
    this.game = game;
    this.track = track;
    this.timeline = new Timeline(track, game);
    this.playback = new Playback(track, {onChange: () => this.draw(), onEnd: () => this.ended()});
    this.playback.speed = speed;
  }

  /** @param {View} view @return {?Moment} */
  find(view) {
    return this.isPlaylist ? this.list.moments[view.cue - 1] ?? null : Cues.find(this.game, view);
  }

  /**
   * Takes up an address. A link to a moment plays it; a clip or a playlist plays by itself.
   * @param {View} view
   */
  arrive(view) {
    const {cycle, section, ...kept} = view, named = this.find(view);
    const due = this.isPlaylist && (named ?? this.list.moments[0]);
    if (due?.load) return due.load().then(() => this.arrive(view));
    const frame = cycle ? this.track.frameOf(Number(cycle)) : parseInt(view.frame);
    const isPlain = !named && Number.isNaN(frame), part = section && byId(section);

    this.view = {list: named?.lists[0], ...kept, frame: Number.isNaN(frame) ? '' : frame};
    this.refresh();
    this.choose(isPlain && !this.isClip ? this.opener() : named);
    this.playback.pause(Number.isNaN(frame) ? this.moment?.frame ?? 0 : frame);
    if (part) return part.scrollIntoView();
    if (Object.keys(view).length) this.reveal();
    if (view.map || this.pair) return;
    if (isPlain && this.isClip) this.play();
    if (isPlain && this.isPlaylist) this.playAll();
    if (named && Number.isNaN(frame)) this.replay();
  }

  /** @return {Moment|undefined} The list's biggest missed chance, or else its biggest moment. */
  opener() {
    if (this.isPlaylist || this.list.filters.list === 'episode') return this.list.shown[0];
    const ranked = [...this.list.shown].sort(Moments.byWorth);
    return ranked.find(({lingerAt}) => lingerAt) ?? ranked[0];
  }

  /** @param {?Moment=} moment */
  choose(moment) {
    const AROUND = 30;  // frames
    if (this.isPlaylist && moment)
      this.use(moment.game, moment.game.track(moment.first - AROUND, moment.last + AROUND));
    this.moment = moment ?? null;
    this.box = this.pair ? this.pair.take(moment, this.track) :
                           moment && Camera.onMoment(this.track, moment);
    if (this.isPlaylist) this.list.moments[moment?.place]?.load?.();
    this.list.point(this.moment);
    byId('replay').disabled = byId('key').disabled = !moment;
  }

  /** Goes to a part of the page, and keeps the moment in the address. @param {Element} section */
  visit(section) {
    this.pause();
    this.address.push({...this.view, section: section.id});
    section.tabIndex = -1;
    section.focus({preventScroll: true});
    section.scrollIntoView();
  }

  /** Brings the controls and the list into line with the view. */
  refresh() {
    byId('speed').value = this.view.speed ?? 1;
    byId('speed').value ||= 1;
    this.playback.speed = Number(byId('speed').value);
    byId('whole').setAttribute('aria-pressed', Boolean(this.view.whole));
    byId('map').setAttribute('aria-pressed', Boolean(this.view.map));
    const isNew = this.list.filter(this.view);
    // Without its name, an address with a moment would open that moment's own list.
    if (!this.isPlaylist) this.view.list = this.list.filters.list;
    if (!isNew) return;
    if (!this.isPlaylist) this.timeline.show(this.list);
    this.list.point(this.moment);
  }

  reveal() {
    const {top} = byId('pitch').getBoundingClientRect(),
          {bottom} = byId('words').getBoundingClientRect();
    if (top < 0 || bottom > innerHeight) byId('watch').scrollIntoView();
  }

  /** @return {boolean} Whether the next moment of the list follows this one. */
  get playsAll() {
    return Boolean(this.view.all);
  }

  /** @return {Array<string>} Beside a sketch, none that would draw the eye from it. */
  get overlays() {
    const draw = this.moment?.draw, own = draw === 'view' ? 'plan,cone' : 'plan';
    return (this.view.show ?? (draw ? own : Viewer.OVERLAYS)).split(',');
  }

  /** @return {?Moment} The chosen one, while the clock is within it. */
  get current() {
    const {moment, playback: {time}} = this;
    return moment && time >= moment.first && time <= moment.last ? moment : null;
  }

  /** @return {?Moment} The one to draw and tell: the chosen one, or else one of the list. */
  get shown() {
    if (this.isPlaylist) return this.moment;
    const {time} = this.playback, isOn = ({first, last}) => time >= first && time <= last;
    const passing = this.list.shown.filter(isOn).sort((a, b) => a.frame - b.frame);
    return this.current ?? passing.find(({kind}) => kind === 'goal') ??
        passing.findLast(({frame}) => frame <= time) ?? passing[0] ?? null;
  }

  /** @return {Array<Moment>} */
  get mapped() {
    return this.list.shown.filter(({at}) => at);
  }

  /** A change that Back passes over. @param {View} change */
  adjust(change) {
    Object.assign(this.view, this.moment && Cues.of(this.moment), change);
    this.address.amend(this.view);
    this.refresh();
    this.draw();
  }

  /** A moment that the new list lacks gives way to one of its own. @param {View} change */
  filter(change) {
    this.pause();
    this.address.settle();
    this.view = {...this.view, all: '', ...change};
    this.refresh();
    if (!('map' in change) && this.list.placeOf(this.moment) < 0) {
      this.choose(this.opener());
      this.playback.pause(this.moment?.frame ?? this.track.first);
      Object.assign(this.view, Cues.of(this.moment), {frame: this.playback.time});
    }
    this.address.push(this.view);
    this.draw();
  }

  /** @param {string} name */
  toggleOverlay(name) {
    const others = this.overlays.filter(other => other !== name && other !== 'none');
    const show = this.overlays.includes(name) ? others : [...others, name];
    this.adjust({show: show.join(',') || 'none'});
  }

  /**
   * Back passes over the clips of a playlist, and over those that came by themselves.
   * @param {Moment} moment
   * @param {boolean=} isNext Whether it comes by itself, after the one before.
   */
  watch(moment, isNext = false) {
    if (moment.load) return moment.load().then(() => this.watch(moment, isNext));
    const isListed = this.list.placeOf(moment) >= 0 || !moment.lists.length;
    const filters =
        isListed ? this.list.filters : {list: moment.lists[0], team: '', player: '', all: ''};

    this.address.settle();
    this.view = {...this.view, ...Cues.of(moment), ...filters, frame: '', focus: '', map: ''};
    if (isNext || this.isPlaylist)
      this.address.amend(this.view);
    else
      this.address.push(this.view);
    this.refresh();
    this.choose(moment);
    if (!isNext) this.reveal();
    if (this.pair && !this.playsAll)
      this.seek(moment.frame);
    else
      this.replay();
  }

  replay() {
    if (!this.moment) return;
    const {first, frame} = this.moment;
    let start = this.track.nearest(frame);
    while (start > first && this.track.scenes[start - 1]) start--;
    this.playback.pause(start);
    if (this.current && this.track.at(frame))
      this.play();
    else if (this.playsAll)
      this.ended();
  }

  /** To the end of the moment, or from there on through the match. */
  play() {
    const {current, playback, track} = this;
    if (this.view.map) this.adjust({map: ''});
    if (this.playsAll && playback.time >= this.moment?.last) return this.advance();
    if (this.pair && playback.time === current?.frame && current.first < current.frame)
      return this.replay();
    if (!track.scenes[playback.time + 1]) {
      if (current && current.first < playback.time && track.scenes[playback.time - 1])
        return this.replay();
      playback.pause(track.frames.find(frame => frame > playback.time) ?? track.first);
    }
    const within = current && playback.time < current.last ? current : null;
    playback.play({until: within?.last, lingerAt: within?.lingerAt});
  }

  /** It rests first, long enough for a goal to be seen. A pair goes back to its key frame. */
  ended() {
    const rest = this.moment?.endsInGoal ? Playback.GOAL_REST_MS : Playback.REST_MS;
    if (this.playsAll && this.next)
      this.playback.rest(rest, () => this.advance());
    else if (this.pair)
      this.playback.rest(rest, () => this.seek(this.moment.frame, {all: ''}));
    else
      this.advance();
  }

  /** @return {Moment|undefined} */
  get next() {
    return this.list.neighbour(this.moment, this.playback.time, 1);
  }

  advance() {
    if (this.playsAll && this.next)
      this.watch(this.next, true);
    else
      this.seek(this.playback.time, {all: ''});
  }

  /** A playlist goes on from the clip that is shown, unless that is its last. */
  playAll() {
    if (this.playsAll) return this.seek(this.playback.time, {all: ''});
    if (!this.list.shown.length) return;
    this.address.settle();
    this.view.all = 1;
    this.watch(this.isPlaylist && this.next ? this.moment : this.list.shown[0]);
  }

  /** It leaves the map and "Play all" as they are. */
  pause() {
    this.playback.pause();
    this.adjust({frame: this.playback.time});
  }

  toggle() {
    if (this.playback.playing)
      this.pause();
    else
      this.play();
  }

  /**
   * To leave the moment on a match's page is to end "Play all".
   * @param {number} time In frames.
   * @param {View=} change
   */
  seek(time, change = {}) {
    this.playback.pause(time);
    const all = this.isPlaylist || this.current ? this.view.all : '';
    this.adjust({frame: this.playback.time, map: '', all, ...change});
  }

  /** @param {number} frames */
  step(frames) {
    this.playback.step(frames);
    this.seek(this.playback.time);
  }

  /** @param {number} way 1 for the list's next moment, -1 for the one before. */
  skip(way) {
    const moment =
        this.list.neighbour(this.isPlaylist ? this.moment : this.current, this.playback.time, way);
    if (moment) this.watch(moment);
  }

  /** @param {number} cycle */
  goToCycle(cycle) {
    this.pause();
    this.address.settle();
    const frame = this.track.frameOf(cycle);
    this.view = {...this.view, ...Cues.of(null), frame, map: '', all: ''};
    this.address.push(this.view);
    this.choose(null);
    this.playback.pause(this.view.frame);
  }

  /** @param {Point} point */
  tap(point) {
    if (this.view.map) return this.tapMap(point);
    const players = this.track.at(this.playback.time)?.players ?? [];
    const index = Viewer.nearest(players, point);
    if (index < 0 || distance(players[index], point) > 1.8 * this.pitch.unit) return this.toggle();
    const focus = `${index < 11 ? 'l' : 'r'}${index % 11 + 1}`;
    this.adjust({focus: focus === this.view.focus ? '' : focus});
  }

  /** @param {Point} point */
  tapMap(point) {
    const moment = this.mapped[Viewer.nearest(this.mapped.map(({at}) => at), point)];
    if (moment) this.watch(moment);
  }

  /** @param {Array<?Point>} players @param {Point} point @return {number} -1 without any. */
  static nearest(players, point) {
    const gaps = players.map(player => player ? distance(player, point) : Infinity);
    return players.some(Boolean) ? gaps.indexOf(Math.min(...gaps)) : -1;
  }

  /**
   * @param {Track} track
   * @param {number} time
   * @param {?Moment} moment
   * @return {Shot}
   */
  shot(track, time, moment) {
    const {overlays, view} = this, {flights} = (moment?.game ?? this.game).rows;
    const scene = track.at(time), isChosen = this.current || this.pair;
    const picked = view.focus ? [playerIndex(view.focus[0], view.focus.slice(1))] : [];
    const own = moment?.unums.map(unum => playerIndex(moment.side, unum)) ?? [];
    const rivals = moment?.rivals.map(unum => playerIndex(moment.side === 'l' ? 'r' : 'l', unum));
    const box = isChosen ? this.box : Camera.isSmall ? Camera.onBall(track, time) : this.home;
    const isHis =
        isChosen && !['goal', 'chain', 'attack', 'set_piece', 'episode'].includes(moment.kind);

    return {
      track,
      time,
      scene,
      moment,
      flights,
      overlays,
      stars: [...own, ...picked, ...rivals ?? []],
      focus: picked[0] ?? (isHis ? own[0] : null) ?? Viewer.nearest(scene.players, scene.ball),
      box: view.whole ? Camera.WHOLE : box,
    };
  }

  draw() {
    const {time, playing} = this.playback, scene = this.track.at(time),
                 shown = this.view.map ? null : this.shown;
    const isLost = !scene || (this.moment && !this.track.at(this.moment.frame));
    const {teams} = this.game, told = shown ? Story.tell(shown, this.track) : '';
    const story = told && shown.side ? `${teams[shown.side]}: ${told}` : told;

    showText('play', playing ? 'Pause' : 'Play');
    showText('say', shown?.say ?? '');
    showText('story', isLost && this.list.moments.length ? Viewer.NO_FRAMES : story);
    byId('all').setAttribute('aria-pressed', this.playsAll);
    for (const button of document.querySelectorAll('[data-overlay]'))
      button.setAttribute('aria-pressed', this.overlays.includes(button.dataset.overlay));
    byId('scrubber').value = Math.floor(time);
    byId('source').hidden = !shown?.source;
    if (shown?.source) byId('source').href = shown.source;
    showScoreboard(scene, time, this.game);
    if (!scene) return this.pitch.stage.replaceChildren();
    if (this.view.map)
      this.pitch.showMap(this.mapped);
    else if (this.pair)
      this.pair.show(time, (...instant) => this.shot(...instant));
    else
      this.pitch.show(this.shot(this.track, time, shown));
  }
}
