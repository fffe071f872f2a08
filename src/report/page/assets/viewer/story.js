// What happens in a moment, in a coach's words.
'use strict';

const Story = (() => {
  const PARTNERED = ['pass', 'space_pass', 'onetwo'];
  const REASONS = {
    give_lost: 'the give was lost',
    return_lost: 'the return was lost',
    return_not_played: 'the return never came',
    offside: 'the referee called offside',
  };
  const ENDINGS = {
    completed: 'It arrived.',
    kept: 'The team kept the ball.',
    lost: 'The ball was lost.',
    contested: 'The ball was contested.',
    out: 'The ball went out.',
    offside: 'The referee called offside.',
    stoppage: 'Play was stopped.',
    own_goal: 'It ended in an own goal.',
    goal: 'It ended in a goal.',
    shot: 'It led to a shot.',
    saved: 'The keeper saved it.',
    blocked: 'It was blocked.',
    wide: 'It went wide.',
    intercepted: 'The ball was intercepted.',
    dispossessed: 'The ball was taken off its carrier.',
    foul: 'It ended in a foul.',
  };
  const STARTS = {
    win: 'after winning the ball',
    gift: 'that the opponents gave away',
    indirect_free_kick: 'from an indirect free kick',
    keeper_ball: 'after a catch',
  };
  const SEQUELS = {
    goal: 'A goal followed.',
    shot: 'A shot followed.',
    loss: 'The ball was lost soon after.',
  };

  const percent = share => share > 0.99 ? 'over 99%' :
      share < 0.01                      ? 'under 1%' :
                                          `${Math.round(100 * share)}%`;
  const goals = value => `${Number(value).toFixed(Math.abs(value) < 0.1 ? 3 : 2)} goals`;
  const count = (number, one, many = `${one}s`) => `${number} ${number === '1' ? one : many}`;
  const capital = text => text.charAt(0).toUpperCase() + text.slice(1);

  /** Whether the player's cone, as it is drawn, takes in the point. */
  function isInCone(player, point) {
    if (!player?.width || !point) return false;
    const bearing = Math.atan2(point.y - player.y, point.x - player.x) * 180 / Math.PI;
    return Math.abs((bearing - player.face + 900) % 360 - 180) <= player.width / 2;
  }

  /**
   * The cone moves in every cycle, but the server sends a wide view only in every second or third.
   * @param {string=} seen
   * @param {Moment} moment
   * @param {Scene=} scene At its key frame.
   * @param {string=} mate Who is meant, or else the end of the plan is.
   */
  function sight(seen, {side, unums: [unum], arrows: [plan], row}, scene, mate) {
    const at = number => scene?.players[playerIndex(side, number)];
    const what = mate ?? (row.best === 'shot' ? 'that part of the goal' : 'that spot');

    if (seen === '1') return `He had seen ${what} in the last three cycles: a fault of choice.`;
    if (seen !== '0') return '';
    return isInCone(at(unum), mate ? at(mate) : plan?.to) ?
        `${capital(what)} had only just come into his cone, and the next view had not arrived.` :
        `No view of the last three cycles had shown him ${what}: a fault of looking.`;
  }

  function goal({outcome, unum, assist, other_unum: culprit}) {
    if (outcome === 'own_goal')
      return [culprit ? `An own goal by their ${culprit}.` : 'An own goal.'];
    if (!unum) return ['The log does not show who scored.'];
    return [assist ? `${unum} scored after a pass from ${assist}.` : `${unum} scored.`];
  }

  const shot = ({unum, assist, xg, outcome}) =>
      [assist ? `${unum} shot after a pass from ${assist}.` : `${unum} shot.`,
       xg && `Of such chances, ${percent(xg)} go in.`,
       ENDINGS[outcome],
  ];

  /** How a kick ended, with the player who got it. */
  function fate({event, outcome, side, unum, other_side: taker, other_unum: next}) {
    if (outcome === 'completed' && next) return `It reached ${next}.`;
    if (outcome === 'kept' && taker === side && next === unum)
      return event === 'pass' && 'He got it back himself.';
    return outcome === 'lost' && next ? `Their ${next} took it.` : ENDINGS[outcome];
  }

  /** @param {?Deed} deed */
  function sequel(deed) {
    if (!deed?.tackle) return deed && fate(deed.kick);
    const {unum, outcome, cycle} = deed.tackle;
    return `Then their ${unum} ${outcome === 'foul' ? 'fouled' : 'tackled'} him, in cycle ${
        cycle}.`;
  }

  function pass(row) {
    const {unum, receiver, p_complete: chance} = row;
    const verb = row.cross === '1' ? 'crossed' :
        row.through === '1'        ? 'played a through ball' :
                                     'passed';
    return [
      `${unum} ${verb}${receiver ? ` to ${receiver}` : ''}.`,
      chance && `Its chance of arriving was ${percent(chance)}.`,
      fate(row),
    ];
  }

  const touch = verb => row => [`${row.unum} ${verb}.`, fate(row)];

  const completed = ({passer, wall, return_delay: delay, followed}) =>
      [`${passer} gave to ${wall}, ran, and got the ball back.`,
       delay === '0' && `${wall} returned it first time.`,
       delay > 0 && `${wall} took ${count(delay, 'cycle')} over the return.`,
       SEQUELS[followed],
  ];

  const attempted = ({passer, wall, reason, return_on: wasOn, return_on_p: chance, unused}) =>
      [`${passer} gave to ${wall} and ran, but ${REASONS[reason] ?? 'in vain'}.`,
       wasOn === '0' && 'It was not on.',
       wasOn === '1' &&
           `It was on: it comes off ${percent(chance)} of the time, and was worth ${
               goals(unused)} more than what ${wall} did.`,
  ];

  function missed(row, moment, scene) {
    const {passer, wall, taken_out_unums: beaten} = row;
    const past = beaten ? `, leaving their ${beaten.replaceAll(' ', ' and ')} behind` : '';

    return [
      `${passer} could have played a ${row.best_words}${past}.`,
      row.run_wait > 0 && `He would wait ${count(row.run_wait, 'cycle')} before his run.`,
      row.p_success && `It comes off ${percent(row.p_success)} of the time.`,
      `He chose a ${row.did_words}${row.unused ? `, worth ${goals(row.unused)} less` : ''}.`,
      sequel(moment.deed),
      sight(row.wall_in_view, moment, scene, wall),
    ];
  }

  /** `which` is did or best. */
  function choice(row, which) {
    const chance = row[`${which}_p`], verb = row[which] === 'shot' ? 'scores' : 'comes off';
    return `a ${row[`${which}_words`]}${chance ? ` (${verb} ${percent(chance)} of the time)` : ''}`;
  }

  function decision(row, moment, scene) {
    const {deed} = moment;
    if (row.fault === 'strike')
      return [
        `${row.unum} rightly chose a ${row.did_words}, but struck it badly.`,
        sequel(deed),
        `Well struck, it ${row.best === 'shot' ? 'scores' : 'comes off'} ${
            percent(row.best_p)} of the time, not ${percent(row.did_p)}, and is worth ${
            goals(row.regret)} more.`,
      ];
    return [
      `${row.unum} chose ${choice(row, 'did')}.`,
      sequel(deed),
      `Better by ${goals(row.regret)} was ${choice(row, 'best')}.`,
      sight(row.seen, moment, scene, PARTNERED.includes(row.best) ? row.best_unum : undefined),
    ];
  }

  const chain = ({start, end, passes, players, max_threat: threat}) =>
      [`A possession ${STARTS[start] ?? `from a ${words(start)}`},`,
       `with ${count(passes ?? 0, 'pass', 'passes')}${
           players ? ` (${players.replaceAll('>', ', ')})` : ''}.`,
       ENDINGS[end],
       threat && `At its best, the chance of a goal soon was ${percent(threat)}.`,
  ];

  const setPiece = ({kind, delivery, unum, outcome}) =>
      [`${capital(words(kind))}${unum ? ` by ${unum}` : ''}${
           delivery ? `, played ${delivery}` : ''}.`,
       ENDINGS[outcome],
  ];

  const penalty =
      ({unum, outcome}) => [`${unum ?? 'The taker'} ${outcome} his penalty in the shoot-out.`];
  const card = ({unum, outcome}) => [`${unum} got a ${outcome} card.`];
  const disconnect = ({unum}) => [`${unum} lost his connection to the server.`];

  const offside = ({unum}) => [`${unum ?? 'A player'} was called offside.`];
  const substitution = ({unum}) => [`${unum} was replaced by a fresh player.`];
  const caught = ({unum}) => [`The keeper, ${unum}, caught the ball.`];
  const interception =
      ({unum,
        other_unum: passer}) => [`${unum} cut out a pass${passer ? ` from their ${passer}` : ''}.`];

  const tackle = ({unum, outcome}) => [`${unum} tackled${{
    won: ' and won the ball',
    missed: ' and missed',
    foul: ', and the referee called a foul'
  }[outcome] ?? ''}.`];

  const foul = ({unum, offence = 'foul', other_unum: victim}) =>
      [victim ? `${unum} fouled their ${victim}.` :
                `The referee called a ${words(offence)} against ${unum ?? 'the team'}.`];

  const attack = ({type, outcome, peak_threat: threat}) =>
      [`${
           {counter: 'A counter-attack', wing: 'An attack down the wing'}[type] ??
           'An attack through the middle'}.`,
       ENDINGS[outcome],
       threat && `At its best, the chance of a goal soon was ${percent(threat)}.`,
  ];

  const lapse = ({opponent, lapse: kind, cycles, planned_marker: marker}) =>
      [`Their ${opponent} ${
           kind === 'left_free' ? 'stood near goal with nobody within 5 m' :
                                  'was marked by two at once'} for ${count(cycles, 'cycle')}.`,
       marker && `${marker} was best placed to take him.`,
  ];

  const lostRunner = ({
    unum,
    runner,
    wall
  }) => [`${unum} was on their ${runner}, and let him run away in a one-two with ${wall}.`];

  const EPISODE_ENDS = {
    goal: 'with a goal',
    conceded: 'with a goal against',
    caught: 'in the keeper\'s hands',
    lost: 'with the ball lost',
    out: 'with the ball out',
    whistle: 'with a whistle',
    time: 'when time was up',
    reset: 'when the trainer reset it',
  };

  const episode = ({episode: number, outcome, steps, attacking, side, unum}) =>
      [`Episode ${number} ended after ${count(steps, 'cycle')}, ${
           EPISODE_ENDS[outcome] ?? 'unfinished'}.`,
       unum && `${attacking && side !== attacking ? 'Their ' : ''}${unum} touched the ball last.`,
  ];

  const fatigue = ({unum, cause, cycles}) => [`${unum} ran out of ${
      cause === 'capacity' ? 'stamina capacity' :
                             'stamina'}, and played on like that for ${count(cycles, 'cycle')}.`];

  const TELLERS = {
    fatigue,
    episode,
    offside,
    substitution,
    catch: caught,
    interception,
    tackle,
    foul,
    attack,
    lapse,
    lost_runner: lostRunner,
    dribble: touch('ran with the ball'),
    hold: touch('kept the ball at his feet'),
    clear: touch('cleared the ball'),
    shoot_out: penalty,
    card,
    disconnect,
    goal,
    shot,
    pass,
    decision,
    chain,
    set_piece: setPiece,
    onetwo: (row, ...more) => ({completed, attempted, missed})[row.status]?.(row, ...more) ?? [],
    frame: (row, {draw, endsInGoal}) => [draw && endsInGoal && SEQUELS.goal],
  };

  return {
    count,
    percent,

    /** @param {Moment} moment @param {Track=} track @return {string} */
    tell: (moment, track) =>
        TELLERS[moment.kind](moment.row, moment, track?.at(moment.frame)).filter(Boolean).join(' '),
  };
})();
