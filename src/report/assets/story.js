// What happens in a clip, in a few sentences, from the data attributes of its row in the list.
'use strict';

const tellStory = (() => {
  const REASONS = {
    give_lost: 'the give was lost',
    return_lost: 'the return was lost',
    return_not_played: 'the return never came',
    offside: 'the referee called offside',
  };
  const DEEDS = {
    pass: 'passed',
    shot: 'shot',
    dribble: 'dribbled',
    hold: 'held the ball',
    clear: 'cleared',
  };
  const ENDINGS = {
    lost: ', and the ball was lost',
    contested: ', and the ball was contested',
    stoppage: ', and play was stopped',
  };
  const SEQUELS = {
    goal: 'A goal followed.',
    shot: 'A shot followed.',
    loss: 'The ball was lost soon after.',
  };

  function goal({outcome, unum, assist}) {
    if (outcome === 'own_goal') return ['An own goal.'];
    if (!unum) return ['The log does not show who scored.'];
    return [assist ? `${unum} scored after a pass from ${assist}.` : `${unum} scored.`];
  }

  function completed({passer, wall, return_delay: delay, followed}) {
    return [
      `${passer} gave to ${wall}, ran, and got the ball back.`,
      delay === '0' && `${wall} returned it first time.`,
      delay > 0 && `${wall} took ${delay} cycle${delay > 1 ? 's' : ''} over the return.`,
      SEQUELS[followed],
    ];
  }

  function attempted({passer, wall, reason}) {
    return [`${passer} gave to ${wall} and ran, but ${REASONS[reason] ?? 'in vain'}.`];
  }

  function missed(facts) {
    const {passer, wall, did_receiver: receiver, taken_out_unums: beaten} = facts;
    const [deed, ending] = (facts.did ?? '').split('_');
    const past = beaten ? ` past their ${beaten.split(' ').join(' and ')}` : '';
    const odds = facts.p_success ? `, ${Math.round(100 * facts.p_success)}% to succeed` : '';
    const other = `Instead he ${DEEDS[deed] ?? 'played on'}${receiver ? ` to ${receiver}` : ''}`;
    const instead = receiver === wall ? `He gave to ${wall} but did not go` : other;

    return [
      `${passer} could have played a one-two with ${wall}${past}${odds}.`,
      `${instead}${ENDINGS[ending] ?? ''}.`,
      facts.wall_in_view === '0' && 'The wall was not in his view.',
    ];
  }

  const tellers = {goal, completed, attempted, missed};
  return facts => (tellers[facts.kind]?.(facts) ?? []).filter(Boolean).join(' ');
})();
