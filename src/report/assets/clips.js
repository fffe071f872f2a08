// The list of one-twos and goals, and the controls that play the chosen one.
'use strict';

addEventListener('DOMContentLoaded', () => {
  const FRAME_MS = 100;
  const PLAN_PAUSE_MS = 1200;  // a missed chance stands still, so that its plan can be read
  const KINDS = ['goal', 'completed', 'attempted', 'missed'];

  const byId = id => document.getElementById(id);
  const rows = [...document.querySelectorAll('#clips tbody tr')];
  const pitch = new Pitch(byId('pitch'));
  const scrubber = byId('scrubber');
  let clip = null, time = 0, timer = null;

  function readClip(row) {
    const facts = row.dataset, track = new Track(facts.track ?? '');
    const attackers = facts.side === 'l' ? 0 : 11;
    const indices = (first, unums) => unums.filter(Boolean).map(unum => first + (unum - 1));
    const point = name => ({x: Number(facts[`${name}_x`]), y: Number(facts[`${name}_y`])});
    const plan = {give: point('passer'), wall: point('wall'), back: point('return')};
    const hasPlan = Object.values(plan).every(({x, y}) => Number.isFinite(x + y));

    return track.last < 0 ? null : {
      track,
      side: facts.side,
      team: row.querySelector('.team').textContent,
      moment: Math.max(0, Math.min(track.last, facts.frame - facts.first_frame)),
      stars: indices(attackers, [facts.passer, facts.wall, facts.unum, facts.assist]),
      beaten: indices(11 - attackers, (facts.taken_out_unums ?? '').split(' ')),
      plan: facts.kind === 'missed' && hasPlan ? plan : null,
    };
  }

  function seek(to) {
    time = Math.min(to, clip.track.last);
    const clock = `cycle ${clip.track.frames[Math.floor(time)].cycle}`;
    pitch.show(time);
    scrubber.value = Math.floor(time);
    scrubber.setAttribute('aria-valuetext', clock);
    byId('clock').textContent = clock;
  }

  function pause() {
    cancelAnimationFrame(timer);
    timer = null;
    byId('play').textContent = 'Play';
  }

  function play() {
    let resumeAt = null;
    const step = now => {
      const next = time + Math.max(0, now - (resumeAt ?? now)) * byId('speed').value / FRAME_MS;
      const meetsPlan = clip.plan && time < clip.moment && next >= clip.moment;

      resumeAt = meetsPlan ? now + PLAN_PAUSE_MS : Math.max(now, resumeAt);
      seek(meetsPlan ? clip.moment : next);
      if (time < clip.track.last)
        timer = requestAnimationFrame(step);
      else
        pause();
    };

    pause();
    if (time >= clip.track.last) seek(0);
    byId('play').textContent = 'Pause';
    timer = requestAnimationFrame(step);
  }

  function stage() {
    if (!clip) return;
    pitch.stage(clip, byId('whole').checked);
    seek(time);
  }

  function choose(row) {
    pause();
    rows.forEach(other => other.setAttribute('aria-current', other === row));
    clip = readClip(row);
    byId('story').textContent = tellStory(row.dataset);
    byId('pitch').replaceChildren();
    byId('clock').textContent = 'no clip';
    document.querySelectorAll('.controls :is(button, input, select)')
        .forEach(control => control.disabled = !clip);
    scrubber.max = clip?.track.last ?? 1;
    time = clip?.moment ?? 0;
    stage();
  }

  // Scrolls the list alone; scrollIntoView would move the page too.
  function reveal(row) {
    const list = row.closest('.scroll');
    list.scrollTop = row.offsetTop - list.clientHeight / 2;
  }

  // The page opens on the biggest chance missed, or else on the first clip.
  function openFirst() {
    const worth = row => Number(row.dataset.unused ?? (row.dataset.track ? 0 : -1));
    const row = rows.reduce((best, next) => worth(next) > worth(best) ? next : best);
    choose(row);
    reveal(row);
  }

  function watch(row) {
    choose(row);
    document.querySelector('.player').scrollIntoView({block: 'nearest'});
    if (clip) {
      seek(0);
      play();
    }
  }

  function addFilter(kind) {
    const matches = row => kind === 'all' || row.dataset.kind === kind;
    const count = rows.filter(matches).length;
    const chips = document.querySelector('.chips'), chip = document.createElement('button');

    chip.textContent = `${kind === 'goal' ? 'goals' : kind} ${count}`;
    chip.className = kind === 'all' ? '' : `dot ${kind}`;
    chip.disabled = !count;
    chip.setAttribute('aria-pressed', kind === 'all');
    chip.addEventListener('click', () => {
      [...chips.children].forEach(other => other.setAttribute('aria-pressed', other === chip));
      rows.forEach(row => row.hidden = !matches(row));
    });
    chips.append(chip);
  }

  // The batch page links to a clip by its row's id.
  function followLink() {
    const row = rows.find(({id}) => `#${id}` === location.hash);
    if (!row) return;
    reveal(row);
    byId('clips').scrollIntoView();
    watch(row);
  }

  const pauseAt = to => {
    pause();
    seek(to);
  };

  ['all', ...KINDS].forEach(addFilter);
  rows.forEach(row => row.addEventListener('click', () => watch(row)));
  byId('play').addEventListener('click', () => timer ? pause() : play());
  byId('moment').addEventListener('click', () => pauseAt(clip.moment));
  byId('whole').addEventListener('change', stage);
  scrubber.addEventListener('input', () => pauseAt(Number(scrubber.value)));
  addEventListener('resize', stage);
  addEventListener('load', followLink);
  addEventListener('hashchange', followLink);
  openFirst();
});
