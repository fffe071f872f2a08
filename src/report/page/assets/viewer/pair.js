// @ts-check
// Two moments side by side, with one clock and one camera, so that their key frames come together.
'use strict';

/** @typedef {{moment: Moment, track: Track, last: number}} Half `last` is its own last frame. */

class Pair {
  /** @param {Pitch} pitch The page's own, which gets a second beside it. */
  constructor(pitch) {
    const second = /** @type {SVGSVGElement} */ (pitch.svg.cloneNode(true));
    const both = element('div', {id: 'pair'});

    second.id = 'twin';
    pitch.svg.replaceWith(both);
    this.pitches = [pitch, new Pitch(second)];
    this.words = this.pitches.map(({svg}) => {
      const say = element('b', {}), story = element('span', {});
      both.append(element('figure', {}, element('figcaption', {}, say), svg, story));
      return {say, story};
    });
    byId('watch').classList.add('pairs');
    /** @type {Array<Half>} */
    this.halves = [];
  }

  /**
   * The clock is the first moment's, which is made as long as its twin.
   * @param {Moment} moment
   * @param {Track} track
   * @return {Box} A view that suits both.
   */
  take(moment, track) {
    const twin = /** @type {Moment} */ (moment.twin), game = /** @type {Game} */ (twin.game);

    this.halves = [
      {moment, track, last: Pair.ends.get(moment) ?? moment.last},
      {moment: twin, track: game.track(twin.first, twin.last), last: twin.last},
    ];
    Pair.ends.set(moment, this.halves[0].last);
    moment.last =
        Math.min(track.last, Math.max(moment.last, moment.frame + twin.last - twin.frame));
    this.halves.forEach((half, i) => {
      const isLost = !half.track.at(half.moment.frame);
      this.words[i].say.textContent = half.moment.say ?? '';
      this.words[i].story.textContent =
          isLost ? Viewer.NO_FRAMES : Story.tell(half.moment, half.track);
    });
    return Camera.onPoints(
        this.halves.flatMap(half => Camera.pointsOf(half.track, {...half.moment, last: half.last})),
        Boolean(moment.draw));
  }

  /** @type {WeakMap<Moment, number>} Where each first moment ended before it was lengthened. */
  static ends = new WeakMap();

  /**
   * @param {number} time Of the first moment.
   * @param {function(Track, number, Moment): Shot} shoot
   */
  show(time, shoot) {
    const shots = this.halves.map(({moment, track, last}) => {
      const own = clamp(time - this.halves[0].moment.frame + moment.frame, track.first, last);
      return track.at(own) && shoot(track, own, moment);
    });

    this.pitches.forEach((pitch, i) => {
      const shot = shots[i];
      if (shot)
        pitch.show({...shot, other: shots[1 - i]});
      else
        pitch.stage.replaceChildren();
    });
  }
}
