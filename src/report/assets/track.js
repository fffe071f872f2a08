// A clip's movement, from the `track` column of clips.csv.
'use strict';

class Track {
  static DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
  static VALUES = 48;
  static ABSENT = 9999;
  static LONGEST_STEP = 5;  // metres; what moves further in a frame was put there

  constructor(text) {
    const values = new Array(Track.VALUES).fill(0);
    this.frames = [];
    Track.numbers(text).forEach((change, index) => {
      values[index % Track.VALUES] += change;
      if (index % Track.VALUES === Track.VALUES - 1) this.frames.push(Track.frame(values));
    });
    this.last = this.frames.length - 1;
  }

  static numbers(text) {
    const numbers = [];
    let sum = 0, weight = 1;
    for (const letter of text) {
      const digit = Track.DIGITS.indexOf(letter);
      sum += digit % 32 * weight;
      weight *= 32;
      if (digit < 32) {
        numbers.push(sum % 2 ? (1 - sum) / 2 : sum / 2);
        sum = 0;
        weight = 1;
      }
    }
    return numbers;
  }

  // In metres; an absent player is null.
  static frame(values) {
    const points = [];
    for (let i = 2; i < Track.VALUES; i += 2) {
      const point = {x: values[i] / 10, y: values[i + 1] / 10};
      points.push(values[i] === Track.ABSENT ? null : point);
    }
    const [ball, ...players] = points;
    return {cycle: values[0], offside: values[1] / 10, ball, players};
  }

  // The scene at a time in frames from the clip's start, which may lie between two.
  at(time) {
    const from = this.frames[Math.floor(time)], to = this.frames[Math.ceil(time)];
    const mix = (a, b) => a + (b - a) * (time % 1);
    const glides = (a, b) => a && b && Math.hypot(b.x - a.x, b.y - a.y) < Track.LONGEST_STEP;
    const between = (a, b) => glides(a, b) ? {x: mix(a.x, b.x), y: mix(a.y, b.y)} : a;

    return {
      cycle: from.cycle,
      offside: mix(from.offside, to.offside),
      ball: between(from.ball, to.ball),
      players: from.players.map((player, i) => between(player, to.players[i])),
    };
  }
}
